/** A picture as an indented list, for narrow screens and screen readers. */

import { html, type TemplateResult } from "lit-html";
import type { Drawn, Fold, Path, Picture } from "../engine/index.ts";
import type { Text } from "../text/index.ts";
import { button, type Content } from "../ui/controls.ts";
import { boardScene } from "./board.ts";
import { drawing } from "./drawing.ts";
import {
  childrenOf,
  classesOf,
  edgeLabels,
  estimateLabel,
  foldLabel,
  type Handlers,
  valueLabel,
  windowLabel,
} from "./labels.ts";

export const SYMBOLS = { max: "▲", min: "▼", chance: "●" };

export interface OutlineHandlers extends Handlers {
  /** Controls to put before a node and after it. */
  fields?(node: Drawn): [before: Content, after: Content];
}

/** With no handlers it is text alone, to be read out in place of the drawing. */
export function outline(t: Text, picture: Picture, on?: OutlineHandlers): TemplateResult {
  const opener = (label: string, id: Path) =>
    on?.unfold ? button(label, () => on.unfold?.(id), { kind: "link" }) : label;
  const page = (fold: Fold | undefined, label: (count: string) => string) =>
    fold ? html`<li>${opener(label(t.count(fold.count)), fold.id)}</li>` : "";

  function item(node: Drawn): TemplateResult {
    const { name, board, moves, kind, state } = node;
    const children = childrenOf(picture, node);
    const [value, window] = [valueLabel(t, node), windowLabel(t, node)];
    const way = edgeLabels(node)
      .map((label) => `${label} → `)
      .join("");
    const notes = [
      estimateLabel(t, node),
      window,
      node.recalled && state !== "waiting" && `↺ ${t.fromMemory}`,
    ]
      .filter(Boolean)
      .join(" ");
    const facts = [
      moves || node.recalled ? t.kinds[kind] : t.leaf,
      board && `${t.board} ${board}`,
      !on?.fields && t.states[state],
    ];
    const spoken = `, ${facts.filter(Boolean).join(", ")}`;
    const folded = moves && !children.length ? opener(foldLabel(t, node), node.id) : "";
    const [before, after] = on?.fields?.(node) ?? [];
    const label: Content = html`<i aria-hidden="true">${moves ? SYMBOLS[kind] : "□"}</i> <span class="name">${way && html`<small>${way}</small>`}${name}</span>
      ${board ? drawing(boardScene(board, node.number), "mini") : ""}
      <b>${value}</b> <small>${notes}${state === "pruned" && !on?.fields ? t.states.pruned : ""}</small><span class="unseen">${spoken}</span>`;
    const row = on?.visit ? button(label, () => on.visit?.(node.id)) : html`<span>${label}</span>`;
    return html`<li>${on ? html`<div class=${classesOf(picture, node)} data-id=${node.id}>${before}${row}${folded}${after}</div>` : `${way}${name} ${value} ${notes}${spoken} ${folded}`}
      ${children.length ? html`<ul>${page(node.earlier, t.earlier)}${children.map(item)}${page(node.later, t.more)}</ul>` : ""}</li>`;
  }

  const { above, nodes } = picture;
  return html`<ul class=${on ? "outline" : "unseen"}>
    ${page(above, () => t.levelsAbove(above?.count ?? 0))}${nodes.slice(0, 1).map(item)}</ul>`;
}
