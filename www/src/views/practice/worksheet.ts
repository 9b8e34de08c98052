/** An exercise's tree, with fields for the student's answers or with the solution. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Answer, Drawn, Mistake, Picture } from "../../engine";
import { fullName } from "../../figure/caption";
import { drawing, withControls } from "../../figure/drawing";
import { blank, pointingAt } from "../../figure/labels";
import { alongEdge, layOut, SHAPE } from "../../figure/layout";
import { outline } from "../../figure/outline";
import type { Point } from "../../figure/scene";
import { treeScene } from "../../figure/tree";
import { check, currentSheet, writeAnswer } from "../../model/practice";
import type { Sheet } from "../../model/state";
import { type Context, innerWidth, isNarrow } from "../../ui/context";
import { button, type Content, icon, valueIn } from "../../ui/controls";

const SCISSORS =
  "M13 3L6 10.5M13 13L6 5.5M6 4a2 2 0 1 0-4 0 2 2 0 0 0 4 0M6 12a2 2 0 1 0-4 0 2 2 0 0 0 4 0";

/** The student's own tree, which keeps nothing of the search but the leaves. */
function unsolved(solved: Picture, { answers }: Sheet): Picture {
  const cuts = Object.keys(answers).filter((id) => answers[id]?.pruned);
  const question = blank(solved);
  const nodes = question.nodes.map(
    (node): Drawn =>
      cuts.some((cut) => node.id.startsWith(cut)) ? { ...node, state: "pruned" } : node,
  );
  return { ...question, nodes };
}

function answerFields({ t, state, dispatch }: Context, picture: Picture) {
  const { answers } = currentSheet(state.practice);
  return (node: Drawn): Content[] => {
    const name = fullName(t, node);
    const answer = answers[node.id] ?? {};
    const write = (change: Partial<Answer>) => dispatch(writeAnswer(node.id, change));
    const input = (field: "value" | "alpha" | "beta", label: string, hint: string) =>
      html`<input aria-label=${`${label}, ${name}`} placeholder=${hint} maxlength="200"
        autocomplete="off" autocapitalize="off" .value=${live(answer[field] ?? "")}
        @input=${(event: Event) => write({ [field]: valueIn(event) })}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && dispatch(check)}>`;
    const scissors = button(icon(SCISSORS), () => write({ pruned: !answer.pruned }), {
      kind: "icon",
      name: t.pruneEdge(name),
      pressed: answer.pruned ?? false,
    });
    const canBeCut = picture.nodes.some(
      ({ id, state }) => id === node.parent && state !== "pruned",
    );
    const isAsked = node.moves > 0 && node.state !== "pruned";
    return [
      canBeCut ? scissors : "",
      isAsked && state.practice.windows && node.kind !== "chance"
        ? [input("alpha", "α", "α"), input("beta", "β", "β")]
        : "",
      isAsked ? input("value", t.valueField, "?") : "",
    ];
  };
}

/** `solved` is the picture of the finished search, and `wrong` the mistake to point at. */
export function worksheet(context: Context, solved: Picture, wrong?: Mistake): TemplateResult {
  const { t } = context;
  const { practice } = context.state;
  const isSolution = practice.showing === "solution";
  const shown = isSolution ? solved : unsolved(solved, currentSheet(practice));
  const picture = pointingAt(shown, { setter: wrong?.node });
  const fields = answerFields(context, picture);
  const width = innerWidth(context) - 4;
  const above = practice.windows ? { width: 96, height: 28 } : undefined;
  const layout = layOut(t, picture, { width, beside: 50, above });
  const scene = treeScene(t, picture, layout, practice.windows);

  const controls = () =>
    layout.placed.flatMap((placed): [Point, Content][] => {
      const { node, x, y, half, onEdge } = placed;
      const [scissors, window, value] = fields(node);
      const share = onEdge.length ? 0.85 : node.moves ? 0.55 : 0.7;
      return [
        [alongEdge(placed, share, window ? layout.above : 0), scissors],
        [[x, y - half - 17], window],
        [[x + SHAPE + 25, y], value],
      ];
    });
  const inline = (node: Drawn): [Content, Content] => [fields(node)[0], fields(node).slice(1)];
  const tree =
    isNarrow(context) || layout.width > width
      ? outline(t, picture, isSolution ? {} : { fields: inline })
      : isSolution
        ? [drawing(scene, "drawing"), outline(t, picture)]
        : withControls(scene, controls());
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree}>${tree}</div>`;
}
