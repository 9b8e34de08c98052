/** A picture as an indented list, for narrow screens and screen readers. */

import { html, type TemplateResult } from "lit-html";
import type { Drawn, Fold, Path, Picture } from "../engine";
import type { Text } from "../text";
import { miniBoard } from "../ui/board";
import { button, type Content } from "../ui/controls";
import { TURNS } from "../ui/options";
import {
  childrenOf,
  classesOf,
  foldLabel,
  type Handlers,
  nameOf,
  valueLabel,
  windowLabel,
} from "./labels";

const SHAPES = { max: "▲", min: "▼" };

/** With no handlers it is text alone, to be read out in place of the drawing. */
export function outline(t: Text, picture: Picture, on?: Handlers): TemplateResult {
  const opener = (label: string, id: Path) =>
    on?.unfold ? button(label, () => on.unfold?.(id), { kind: "link" }) : label;
  const page = (fold: Fold | undefined, label: (count: string) => string) =>
    fold ? html`<li>${opener(label(t.count(fold.count)), fold.id)}</li>` : "";

  function item(node: Drawn): TemplateResult {
    const { board, moves, turn, state } = node;
    const children = childrenOf(picture, node);
    const [name, value, window] = [
      nameOf(picture, node),
      valueLabel(t, node),
      windowLabel(t, node),
    ];
    const facts = [
      moves ? TURNS[turn] : t.leaf,
      board && `${t.board} ${board}`,
      !on?.fields && t.states[state],
    ];
    const spoken = `, ${facts.filter(Boolean).join(", ")}`;
    const folded = moves && !children.length ? opener(foldLabel(t, node), node.id) : "";
    const [onEdge, before, after] = on?.fields?.(node) ?? [];
    const label: Content = html`<i aria-hidden="true">${moves ? SHAPES[turn] : "□"}</i> ${name}
      ${board ? html`<svg class="mini" viewBox="0 0 30 30" aria-hidden="true">${miniBoard(board, node.number)}</svg>` : ""}
      <b>${value}</b> <small>${window}${state === "pruned" && !on?.fields ? t.states.pruned : ""}</small><span class="unseen">${spoken}</span>`;
    const row = on?.visit ? button(label, () => on.visit?.(node)) : html`<span>${label}</span>`;
    return html`<li>${on ? html`<div class=${classesOf(picture, node)} data-id=${node.id}>${onEdge}${row}${folded}${before}${after}</div>` : `${name} ${value} ${window}${spoken} ${folded}`}
      ${children.length ? html`<ul>${page(node.earlier, t.earlier)}${children.map(item)}${page(node.later, t.more)}</ul>` : ""}</li>`;
  }

  const { above, nodes } = picture;
  return html`<ul class=${on ? "outline" : "unseen"}>
    ${page(above, () => t.levelsAbove(above?.count ?? 0))}${nodes.slice(0, 1).map(item)}</ul>`;
}
