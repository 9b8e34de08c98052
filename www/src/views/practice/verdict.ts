/** What Check and Hint say. */

import { html } from "lit-html";
import type { Drawn, Mistake, Path, Picture } from "../../engine/index.ts";
import { caption, currentNode, fullName, sumText } from "../../figure/caption.ts";
import { childrenOf } from "../../figure/labels.ts";
import { currentSheet, prunes, seeStep } from "../../model/practice.ts";
import { offers } from "../../model/shell.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { button, type Content } from "../../ui/controls.ts";
import { CUTOFFS } from "../../ui/options.ts";
import type { Solved } from "../../work/exercise.ts";
import type { Verdict } from "../../work/practice.ts";

/** The names of the node that was got wrong and of its parent, and who moves at the node. */
function placeOf(t: Text, picture: Picture, mistake: Mistake) {
  const byId = (id?: Path) => picture.nodes.find((node) => node.id === id);
  const node = byId(mistake.node) ?? currentNode(picture);
  const [name, parent] = [fullName(t, node), fullName(t, byId(node.parent))];
  return { node, name, parent, kind: node.kind };
}

/** Only where to look. */
function hint({ t, state }: Context, picture: Picture, mistake: Mistake): string {
  const { name, parent, kind } = placeOf(t, picture, mistake);
  switch (mistake.kind) {
    case "missing_prune":
    case "extra_prune":
      return t.hintPrune(name, parent, CUTOFFS[state.practice.cutoff]);
    case "alpha":
    case "beta":
      return t.hintWindow(name);
    default:
      return kind === "chance" ? t.hintMean(name) : t.hintValue(name, kind === "max");
  }
}

/** How a node's value follows from the children that it visited. */
function fromChildren(t: Text, picture: Picture, node: Drawn): string {
  if (node.kind === "chance" && picture.sum) return t.isTheSum(sumText(t, picture.sum));
  const children = childrenOf(picture, node);
  const values = children.flatMap(({ state, value = 0 }) =>
    state === "done" ? t.value(value) : [],
  );
  const isPart = values.length < children.length;
  const value = t.value(node.value ?? 0);
  return values.length > 1
    ? t.isTheBest(t.allOf(values), value, node.kind === "max", isPart)
    : t.isTheOnly(value, isPart);
}

/** What went wrong, with the search's own numbers. A field with no answer is only pointed at. */
function explain({ t, state }: Context, picture: Picture, mistake: Mistake): string {
  const { node, name, parent } = placeOf(t, picture, mistake);
  const { kind } = mistake;
  const field = kind === "alpha" || kind === "beta" ? kind : "value";
  const symbol = { value: "", alpha: "α", beta: "β" }[field];
  const typed =
    currentSheet(state.practice).answers[mistake.node]?.[field]?.trim().slice(0, 20) ?? "";
  if (mistake.is_unanswered) return t.unanswered(name, symbol, typed);
  const withStep = (opening: string) => `${opening} ${caption(t, picture)}`;
  switch (kind) {
    case "extra_prune": {
      const window = `α = ${t.value(picture.step.alpha)}, β = ${t.value(picture.step.beta)}`;
      return t.extraPrune(name, parent, window, CUTOFFS[state.practice.cutoff]);
    }
    case "missing_prune":
      return withStep(t.missingPrune(name));
    case "sign":
      return withStep(t.wrongSign(name));
    case "alpha":
    case "beta":
      return withStep(t.wrongAnswer(name, symbol, typed));
    case "fail_hard":
      return `${t.failHard(name, typed)} ${fromChildren(t, picture, node)}`;
    case "value":
      return `${t.wrongAnswer(name, symbol, typed)} ${fromChildren(t, picture, node)}`;
  }
}

export function verdictText(
  context: Context,
  { subject }: Solved,
  { marks, wrong }: Verdict,
): Content {
  const { t, state, navigate } = context;
  const { practice } = state;
  if (!wrong) return html`<b>✓ ${t.allCorrect(marks.total)}</b>`;
  const { mistake, picture } = wrong;
  if (practice.showing === "hint")
    return html`<b>${t.hint}:</b> ${hint(context, picture, mistake)}`;
  const algorithm = prunes(practice) ? "alpha-beta" : "minimax";
  const explore = () => navigate(seeStep({ subject, algorithm, step: mistake.step }));
  const leadsOn = practice.solution && offers(state, "explore") && !mistake.is_unanswered;
  const opening = mistake.is_unanswered ? t.notFinished : t.firstMistake;
  return html`<b>${opening(marks.score, marks.total)}:</b> ${explain(context, picture, mistake)}
    ${leadsOn ? button(`${t.seeStep} ›`, explore, { kind: "link" }) : ""}`;
}
