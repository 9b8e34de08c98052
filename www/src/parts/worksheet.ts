/** An exercise's tree, with fields for the student's answers or with the solution. */

import { html, type TemplateResult } from "lit-html";
import type { Answer, Drawn, Mistake, Picture } from "../engine";
import type { Lab } from "../lab";
import { fullName } from "../tree/caption";
import { drawing } from "../tree/drawing";
import type { Handlers } from "../tree/labels";
import { layOut } from "../tree/layout";
import { outline } from "../tree/outline";
import { button, icon, valueIn } from "./controls";

interface Sheet {
  showSolution: boolean;
  asksWindows: boolean;
  /** The mistake to point at. */
  wrong?: Mistake;
  edited(): void;
  check(): void;
}

const SCISSORS =
  "M13 3L6 10.5M13 13L6 5.5M6 4a2 2 0 1 0-4 0 2 2 0 0 0 4 0M6 12a2 2 0 1 0-4 0 2 2 0 0 0 4 0";

/** `solved` is the picture of the finished search. */
export function worksheet(
  lab: Lab,
  solved: Picture,
  { showSolution, asksWindows, wrong, edited, check }: Sheet,
): TemplateResult {
  const {
    text: t,
    state: { answers },
  } = lab;

  // The student's own tree keeps nothing of the search but the leaves.
  const nodes: Drawn[] = [];
  for (const node of solved.nodes) {
    const pruned = answers[node.id]?.pruned || nodes[node.parent ?? 0]?.state === "pruned";
    const value = node.below ? undefined : node.value;
    nodes.push({
      ...node,
      state: pruned ? "pruned" : "done",
      value,
      bound: undefined,
      window: undefined,
      chosen: false,
    });
  }
  const step = { ...solved.step, node: -1, setter: wrong?.node };
  const picture = { ...solved, step, nodes: showSolution ? solved.nodes : nodes };

  const fields: Handlers["fields"] = (node) => {
    const { id, parent, below, state } = node;
    const name = fullName(picture, node);
    const write = (change: Partial<Answer>) => {
      answers[id] = { ...answers[id], ...change };
      edited();
    };
    const input = (field: "value" | "alpha" | "beta", label: string, hint: string) =>
      html`<input aria-label=${`${label}, ${name}`} placeholder=${hint} autocomplete="off" autocapitalize="off"
        .value=${answers[id]?.[field] ?? ""} @input=${(event: Event) => write({ [field]: valueIn(event) })}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check()}>`;
    const marked = !!answers[id]?.pruned;
    const asked = below && state !== "pruned";
    return [
      parent !== undefined && nodes[parent]?.state !== "pruned"
        ? button(icon(SCISSORS), () => write({ pruned: !marked }), {
            kind: "icon",
            name: t.pruneEdge(name),
            pressed: marked,
          })
        : "",
      asked && asksWindows ? [input("alpha", "α", "α"), input("beta", "β", "β")] : "",
      asked ? input("value", t.valueField, "?") : "",
    ];
  };

  const on = { fields: showSolution ? undefined : fields };
  const room = Math.min(lab.width, 1500) - 52;
  const layout = layOut(picture, room, 104, asksWindows ? 98 : 84);
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree}>
    ${lab.narrow || layout.width > room ? outline(t, picture, on) : html`${drawing(t, picture, layout, on)}${showSolution ? outline(t, picture) : ""}`}
  </div>`;
}
