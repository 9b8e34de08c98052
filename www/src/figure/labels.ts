/** What nodes are called, and how their numbers are written. */

import type { Drawn, Path, Picture } from "../engine";
import type { Text } from "../text";

const SIGNS = { exact: "", at_least: "≥ ", at_most: "≤ " };

/**
 * A letter for the level, then a number: the move that leads to the node or, where a whole level
 * is in view, its place in that level.
 */
export function nameOf({ whole, nodes }: Picture, { id, level, number }: Drawn): string {
  const letter = String.fromCharCode(65 + (level % 26)).repeat(1 + level / 26);
  const place =
    whole && level > 1
      ? nodes.filter((node) => node.level === level).findIndex((node) => node.id === id) + 1
      : number;
  return letter + (place || "");
}

/** `13`, `≥ 24`, or nothing yet. */
export function valueLabel(t: Text, { value, bound = "exact" }: Drawn): string {
  return value === undefined ? "" : SIGNS[bound] + t.value(value);
}

export function windowLabel(t: Text, { window, moves }: Drawn): string {
  return window && moves ? `(${t.value(window.alpha)}, ${t.value(window.beta)})` : "";
}

/** How many nodes a fold hides and, if the search skipped some, how many of them it visited. */
export function foldLabel(t: Text, { below = 0, visited = below }: Drawn): string {
  return `${visited < below ? `${t.count(visited)}/` : "+"}${t.count(below)}`;
}

export function childrenOf({ nodes }: Picture, { id }: Drawn): Drawn[] {
  return nodes.filter((node) => node.parent === id);
}

/** The style classes that a node has both in the drawing and in the outline. */
export function classesOf({ step }: Picture, { id, state, chosen }: Drawn): string {
  return `node ${state}${id === step.node ? " current" : ""}${id === step.setter ? " setter" : ""}${chosen ? " chosen" : ""}`;
}

/** What a tree's nodes do when they are clicked, or what is put beside them. */
export interface Handlers {
  visit?(node: Drawn): void;
  unfold?(id: Path): void;
  /** Practice's fields for a node: on its edge, before it and after it. */
  fields?(node: Drawn): [edge?: unknown, before?: unknown, after?: unknown];
}
