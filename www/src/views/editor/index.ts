/** The editor: a tree drawn with a field at each leaf, for someone copying a figure from a book. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Drawn, Path } from "../../engine/index.ts";
import { fullName } from "../../figure/caption.ts";
import { withControls } from "../../figure/drawing.ts";
import { blank, pointingAt } from "../../figure/labels.ts";
import { BARE, layOut } from "../../figure/layout.ts";
import type { Point } from "../../figure/scene.ts";
import { treeScene } from "../../figure/tree.ts";
import { redoEdit, selectNode, undoEdit } from "../../model/editor.ts";
import { letterNodes } from "../../model/nodes.ts";
import { setPanel } from "../../model/shell.ts";
import { type Context, innerWidth } from "../../ui/context.ts";
import { button, type Content } from "../../ui/controls.ts";
import { type Draft, MOST_EDITED_NODES, setTree, startTree } from "../../work/editor.ts";
import { type Editing, field, goTo, grow, prune } from "./editing.ts";
import { inspector } from "./inspector.ts";

/** The node that an arrow key leads to. */
function neighbour({ picture: { nodes } }: Editing, node: Drawn, key: string): Path | undefined {
  const level = nodes.filter(({ level }) => level === node.level);
  const along = (step: number) => level[level.indexOf(node) + step]?.id;
  const ways: Record<string, Path | undefined> = {
    ArrowUp: node.parent,
    ArrowDown: node.moves ? `${node.id}0/` : undefined,
    ...(node.moves && { ArrowLeft: along(-1), ArrowRight: along(1) }), // a leaf needs them for its text
  };
  return ways[key];
}

function onNodeKey(editing: Editing, node: Drawn, event: KeyboardEvent): void {
  const { key } = event;
  const leaves = editing.picture.nodes.filter(({ moves }) => !moves);
  const nextLeaf = key === "Enter" && !node.moves && leaves[leaves.indexOf(node) + 1]?.id;
  const target = nextLeaf || neighbour(editing, node, key);
  if (target) goTo(editing, target);
  else if (key === "F2" || key === "Enter")
    editing.context.find<HTMLInputElement>(".inspector input")?.focus();
  else if (key === "Insert" || (key === "+" && node.moves)) goTo(editing, grow(editing));
  else if (key === "Delete" && (node.moves || event.shiftKey)) goTo(editing, prune(editing));
  else return;
  event.preventDefault();
}

function nodeControl(editing: Editing, node: Drawn): Content {
  const { t, dispatch } = editing.context;
  const isSelected = node === editing.selected;
  const select = () => isSelected || dispatch(selectNode(node.id));
  const isTabStop = isSelected || (!editing.selected.moves && !node.level);
  const control = node.moves
    ? html`<button aria-label=${fullName(t, node)} aria-current=${isSelected || nothing} tabindex=${isTabStop ? 0 : -1} @click=${select}></button>`
    : field(editing, node, "value", `${t.leaf} ${node.name}`);
  return html`<span data-node=${node.id} @focusin=${select}
    @keydown=${(event: KeyboardEvent) => onNodeKey(editing, node, event)}>${control}</span>`;
}

function figure(editing: Editing): TemplateResult {
  const { context, selected } = editing;
  const picture = pointingAt(blank(editing.picture), { node: selected.id });
  const needs = { ...BARE, width: innerWidth(context) - 4, leaf: 40, drop: 44 };
  const layout = layOut(context.t, picture, needs);
  const controls = editing.picture.nodes.map((node, index): [Point, Content] => {
    const { x = 0, y = 0 } = layout.placed[index] ?? {};
    return [[x, y], nodeControl(editing, node)];
  });
  return html`<div part="tree" role="group" aria-label=${context.t.tree} .style=${`--leaf:${layout.leaf}px`}>${withControls(
    treeScene(context.t, picture, layout),
    controls,
  )}</div>`;
}

function tools(context: Context, editing?: Editing): TemplateResult {
  const { t, state, dispatch, navigate } = context;
  const letter = () => editing && dispatch(setTree(letterNodes(editing.root), editing.selected.id));
  return html`<div class="row">
    ${button(t.newTree, () => dispatch(startTree))}
    ${button(t.letterNodes, letter, { off: !editing })}
    ${button(t.undo, () => dispatch(undoEdit), { off: !state.editor.undo.length })}
    ${button(t.redo, () => dispatch(redoEdit), { off: !state.editor.redo.length })}
    ${button(t.doneEditing, () => navigate(setPanel("editor", false)), { kind: "primary" })}
    <p class="quiet grows">${t.editorKeys}</p>
  </div>`;
}

export function editor(context: Context, draft: Draft): TemplateResult {
  const { t, state, dispatch } = context;
  if (typeof draft === "string") {
    const why = draft === "large" ? t.tooLargeToEdit(MOST_EDITED_NODES) : t.nothingToEdit;
    return html`<div class="editor"><p>${why}</p>${tools(context)}</div>`;
  }
  const { nodes } = draft.picture;
  // After Undo, the node that was selected may be gone. Its nearest ancestor stands in.
  const selected = nodes.findLast(({ id }) => state.editor.selected.startsWith(id)) as Drawn;
  const editing = { context, selected, ...draft };
  const onKey = (event: KeyboardEvent) => {
    const isUndo = (event.ctrlKey || event.metaKey) && /^Key[YZ]$/.test(event.code);
    if (!isUndo) return;
    event.preventDefault();
    dispatch(event.shiftKey || event.code === "KeyY" ? redoEdit : undoEdit);
  };
  return html`<div class="editor" @keydown=${onKey}>${inspector(editing)} ${figure(editing)} ${tools(context, editing)}</div>`;
}
