/** Worksheets and their keys, laid out for the page and not for the window. */

import { html, type TemplateResult } from "lit-html";
import { plainSvg } from "../../figure/export/svg.ts";
import { paperFigures } from "../../figure/paper.ts";
import { asksForWindows, noteHelp } from "../../model/practice.ts";
import { readCount } from "../../model/program.ts";
import { nextSeed } from "../../model/settings.ts";
import type { Context } from "../../ui/context.ts";
import { optionsInForce } from "../../ui/options.ts";
import { isStaged, stage } from "../../ui/print.ts";
import { type Solved, solveVariant } from "../../work/exercise.ts";
import { instructions } from "./instructions.ts";

export const MOST_VARIANTS = 100;

export function readVariants(typed: string): number | undefined {
  const count = readCount(typed);
  return count && count <= MOST_VARIANTS ? count : undefined;
}

interface Page {
  solved: Solved;
  seed: number;
  isKey: boolean;
  /** Its number in a class set. */
  variant?: number;
}

function page(
  { t, state: { practice } }: Context,
  { solved, seed, isKey, variant }: Page,
): TemplateResult {
  const { kind, tree, level } = practice.exercise;
  const { root, order, levels, depth } = solved.subject;
  const title = [
    isKey && t.answerKey,
    t.exerciseKinds[kind],
    variant ? t.variant(variant) : tree === undefined && t.exerciseNumber(`${level}-${seed}`),
  ];
  const figures = paperFigures(t, solved.picture, isKey, asksForWindows(practice));
  return html`<h1 lang=${t.lang}>${title.filter(Boolean).join(" · ")}</h1>
    ${isKey ? "" : html`<p class="student">${t.name} <i></i> ${t.studentId} <i></i></p>`}
    <p lang=${t.lang}>${variant ? `${t.exerciseNumber(`${level}-${seed}`)}. ` : ""}${instructions(t, practice, solved, "paper")} ${figures.length > 1 ? t.printedInParts : ""}</p>
    ${optionsInForce(t, { root, order, levels, depth })}
    ${figures.map(({ scene, scale }) => plainSvg(scene, scale))}`;
}

/** Readies the exercise on screen for the next printout: its key, if the solution is in view. */
export function stageSheet(context: Context, solved: Solved): void {
  const { exercise, showing } = context.state.practice;
  if (isStaged()) return;
  stage(context.document)(
    page(context, { solved, seed: exercise.seed, isKey: showing === "solution" }),
  );
}

export function printSheet(context: Context, solved: Solved): void {
  stageSheet(context, solved);
  context.document.defaultView?.print();
}

/** So many variants from this seed on, and then their keys. They are made between drawings. */
export async function printClassSet(context: Context, count: number): Promise<void> {
  const { practice } = context.state;
  const [questions, keys]: [TemplateResult[], TemplateResult[]] = [[], []];
  const pause = () => new Promise((next) => setTimeout(next));
  for (
    let variant = 1, { seed } = practice.exercise;
    variant <= count;
    variant++, seed = nextSeed(seed)
  ) {
    const solved = solveVariant(practice, seed);
    questions.push(page(context, { solved, seed, variant, isKey: false }));
    keys.push(page(context, { solved, seed, variant, isKey: true }));
    await pause();
  }
  context.dispatch(noteHelp);
  const add = stage(context.document);
  for (const sheet of [...questions, ...keys]) {
    add(sheet);
    await pause();
  }
  if (isStaged()) context.document.defaultView?.print();
}
