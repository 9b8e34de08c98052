/** The fields and buttons for the node that is selected in the editor. */

import { html, type TemplateResult } from "lit-html";
import { selectNode, setTyping } from "../../model/editor.ts";
import { levelOrder, setKind } from "../../model/nodes.ts";
import type { Field } from "../../model/state.ts";
import { button, choices, labelled } from "../../ui/controls.ts";
import { setTree } from "../../work/editor.ts";
import { canGrow, canPrune, type Editing, field, goTo, grow, prune } from "./editing.ts";

export function inspector(editing: Editing): TemplateResult {
  const { context, root, selected } = editing;
  const { t, state, dispatch } = context;
  const { id, moves, kind, name, level, probability } = selected;
  const input = (part: Field, label: string, hint?: string) =>
    html`<label class="field"><span>${label}</span>${field(editing, selected, part, label, hint)}</label>`;

  /** Enter goes on to the same field of the next node, and Escape back to the picture. */
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") goTo(editing, id);
    if (event.key !== "Enter" || !(event.target as Element).matches("input:not([type])")) return;
    const paths = levelOrder(root);
    dispatch((state) =>
      selectNode(paths[paths.indexOf(id) + 1] ?? "/")(setTyping(undefined)(state)),
    );
    (event.target as HTMLInputElement).select();
  };
  const refusal = state.editor.typing?.refusal;
  const kinds = choices(t.kind, labelled(t.kinds), kind, (kind) =>
    dispatch(setTree(setKind(root, id, kind), id)),
  );
  return html`<div class="row inspector" role="group" aria-label=${t.selectedNode(name)} @keydown=${onKey}>
    ${button(t.addChild, () => grow(editing), { off: !canGrow(editing) })}
    ${button(t.removeNode, () => prune(editing), { off: !canPrune(editing) })}
    ${input("name", t.name, name)} ${input("value", moves ? t.estimate : t.valueField)}
    ${level ? input("edge", t.edgeLabel) : ""} ${probability ? input("p", t.probability, probability) : ""}
    ${moves ? kinds : ""}
    <span class="refusal" role="alert">${refusal ? t.refusal({ ...refusal, place: null }) : ""}</span>
  </div>`;
}
