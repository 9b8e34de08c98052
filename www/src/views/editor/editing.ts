/** What the editor's picture and its row of fields share. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Drawn, Path, Picture } from "../../engine/index.ts";
import { setTyping } from "../../model/editor.ts";
import { addChild, type Node, nodeAt, parentOf, removeNode } from "../../model/nodes.ts";
import type { Field } from "../../model/state.ts";
import type { Context } from "../../ui/context.ts";
import { valueIn } from "../../ui/controls.ts";
import { MOST_EDITED_NODES, setTree, typeInto } from "../../work/editor.ts";

export interface Editing {
  context: Context;
  root: Node;
  picture: Picture;
  selected: Drawn;
}

/** Moves focus, and with it the selection, to a node in the picture. */
export function goTo({ context }: Editing, node: Path): void {
  context.find(`[data-node="${node}"] > *`)?.focus();
}

export const canGrow = ({ picture }: Editing) => picture.nodes.length < MOST_EDITED_NODES;

/** Adds a child to the selected node, and gives the node that is selected then. */
export function grow(editing: Editing): Path {
  const { context, root, selected } = editing;
  if (canGrow(editing)) context.dispatch(setTree(addChild(root, selected.id), selected.id));
  return selected.id;
}

export function canPrune({ root, selected }: Editing): boolean {
  return selected.level > (root.children?.length === 1 ? 1 : 0);
}

/** Removes the selected node, and gives the node that is selected then. */
export function prune(editing: Editing): Path {
  const { context, root, selected } = editing;
  if (!canPrune(editing)) return selected.id;
  context.dispatch(setTree(removeNode(root, selected.id), parentOf(selected.id)));
  return parentOf(selected.id);
}

/** A text field for one part of `node`. Focus selects its text, so that typing replaces it. */
export function field(
  { context, root }: Editing,
  node: Drawn,
  name: Field,
  label: string,
  hint = "",
): TemplateResult {
  const { state, dispatch } = context;
  const { typing } = state.editor;
  const own = typing?.node === node.id && typing.field === name ? typing : undefined;
  // A field also loses focus by being removed, in the middle of a drawing.
  // Refused text stays in view, with its message, until something else is typed.
  const leave = () => own && !own.refusal && queueMicrotask(() => dispatch(setTyping(undefined)));
  return html`<input aria-label=${label} placeholder=${hint} autocomplete="off" autocapitalize="off" spellcheck="false"
    aria-invalid=${own?.refusal !== undefined} .value=${live(own?.text ?? `${nodeAt(root, node.id)?.[name] ?? ""}`)}
    @focus=${(event: Event) => (event.target as HTMLInputElement).select()} @blur=${leave}
    @input=${(event: Event) => dispatch(typeInto(root, node.id, name, valueIn(event)))}>`;
}
