/** An exercise's tree, with fields for the student's answers or with the solution. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Answer, Drawn, Mistake, Picture } from "../../engine";
import { fullName } from "../../figure/caption";
import { drawing } from "../../figure/drawing";
import type { Handlers } from "../../figure/labels";
import { layOut } from "../../figure/layout";
import { outline } from "../../figure/outline";
import { check, currentSheet, writeAnswer } from "../../model/practice";
import type { Sheet } from "../../model/state";
import { type Context, isNarrow } from "../../ui/context";
import { button, icon, valueIn } from "../../ui/controls";

const SCISSORS =
  "M13 3L6 10.5M13 13L6 5.5M6 4a2 2 0 1 0-4 0 2 2 0 0 0 4 0M6 12a2 2 0 1 0-4 0 2 2 0 0 0 4 0";

/** The student's own tree, which keeps nothing of the search but the leaves. */
function unsolved(solved: Drawn[], { answers }: Sheet): Drawn[] {
  const cuts = Object.keys(answers).filter((id) => answers[id]?.pruned);
  return solved.map((node) => ({
    ...node,
    state: cuts.some((cut) => node.id.startsWith(cut)) ? "pruned" : "done",
    value: node.moves ? undefined : node.value,
    bound: undefined,
    window: undefined,
    chosen: false,
  }));
}

function answerFields({ t, state, dispatch }: Context, picture: Picture): Handlers["fields"] {
  const { answers } = currentSheet(state.practice);
  return (node) => {
    const name = fullName(picture, node);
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
      isAsked && state.practice.windows ? [input("alpha", "α", "α"), input("beta", "β", "β")] : "",
      isAsked ? input("value", t.valueField, "?") : "",
    ];
  };
}

/** `solved` is the picture of the finished search, and `wrong` the mistake to point at. */
export function worksheet(context: Context, solved: Picture, wrong?: Mistake): TemplateResult {
  const { t, width } = context;
  const { practice } = context.state;
  const isSolution = practice.showing === "solution";
  const picture = {
    ...solved,
    step: { ...solved.step, node: "", setter: wrong?.node },
    nodes: isSolution ? solved.nodes : unsolved(solved.nodes, currentSheet(practice)),
  };
  const on = { fields: isSolution ? undefined : answerFields(context, picture) };
  const room = Math.min(width, 1500) - 52;
  const layout = layOut(picture, room, 104, practice.windows ? 98 : 84);
  const tree =
    isNarrow(context) || layout.width > room
      ? outline(t, picture, on)
      : html`${drawing(t, picture, layout, on)}${isSolution ? outline(t, picture) : ""}`;
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree}>${tree}</div>`;
}
