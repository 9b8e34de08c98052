/** What Check and Hint say. */

import { html } from "lit-html";
import type { Mistake, Path, Picture } from "../../engine";
import { caption, currentNode, fullName } from "../../figure/caption";
import { currentSheet } from "../../model/practice";
import { offers } from "../../model/shell";
import { visit } from "../../model/study";
import type { Text } from "../../text";
import type { Context } from "../../ui/context";
import { button, type Content } from "../../ui/controls";
import { CUTOFFS } from "../../ui/options";
import type { Solved, Verdict } from "../../work/practice";

/** The names of the node that was got wrong and of its parent, and who moves at the node. */
function placeOf(t: Text, picture: Picture, mistake: Mistake) {
  const byId = (id?: Path) => picture.nodes.find((node) => node.id === id);
  const node = byId(mistake.node) ?? currentNode(picture);
  const [name, parent] = [fullName(t, node), fullName(t, byId(node.parent))];
  return { name, parent, kind: node.kind };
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

/** What went wrong, with the search's own numbers. */
function explain({ t, state }: Context, picture: Picture, mistake: Mistake): string {
  const { name, parent } = placeOf(t, picture, mistake);
  const answer = currentSheet(state.practice).answers[mistake.node];
  const typed = (field: "value" | "alpha" | "beta") => answer?.[field]?.trim().slice(0, 20) ?? "";
  const withStep = (opening: string) => `${opening} ${caption(t, picture)}`;
  switch (mistake.kind) {
    case "extra_prune": {
      const window = `α = ${t.value(picture.step.alpha)}, β = ${t.value(picture.step.beta)}`;
      return t.extraPrune(name, parent, window, CUTOFFS[state.practice.cutoff]);
    }
    case "missing_prune":
      return withStep(t.missingPrune(name));
    case "fail_hard":
      return withStep(t.failHard(name, typed("value")));
    case "sign":
      return withStep(t.wrongSign(name));
    case "alpha":
      return withStep(t.wrongAnswer(name, "α", typed("alpha")));
    case "beta":
      return withStep(t.wrongAnswer(name, "β", typed("beta")));
    case "value":
      return withStep(t.wrongAnswer(name, "", typed("value")));
  }
}

export function verdictText(context: Context, { subject }: Solved, verdict: Verdict): Content {
  const { t, state, navigate } = context;
  const { marks, atMistake } = verdict;
  const [first] = marks.mistakes;
  if (!first || !atMistake) return html`<b>✓ ${t.allCorrect(marks.total)}</b>`;
  if (state.practice.showing === "hint") {
    return html`<b>${t.hint}:</b> ${hint(context, atMistake, first)}`;
  }
  const seeStep = () => navigate(visit({ subject, algorithm: "alpha-beta", step: first.step }));
  return html`<b>${t.firstMistake(marks.score, marks.total)}:</b> ${explain(context, atMistake, first)}
    ${offers(state, "explore") ? button(`${t.seeStep} ›`, seeStep, { kind: "link" }) : ""}`;
}
