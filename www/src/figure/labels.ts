/** How a node's numbers are written, in the drawing, the outline and the captions alike. */

import type { Drawn, Path, Picture } from "../engine/index.ts";
import type { Text } from "../text/index.ts";

export const SIGNS = { exact: "", at_least: "≥ ", at_most: "≤ " };

/** `13`, `≥ 24`, or nothing yet. */
export function valueLabel(t: Text, { value, bound = "exact" }: Drawn): string {
  return value === undefined ? "" : SIGNS[bound] + t.value(value);
}

export function windowLabel(t: Text, { window, moves }: Drawn): string {
  return window && moves ? `(${t.value(window.alpha)}, ${t.value(window.beta)})` : "";
}

export function estimateLabel(t: Text, { estimate }: Drawn): string {
  return estimate === undefined ? "" : `≈ ${t.value(estimate)}`;
}

/** The move's label and its probability, as far as it has them. */
export function edgeLabels({ edge, probability }: Drawn): string[] {
  return [edge ?? "", probability ?? ""].filter(Boolean);
}

/** How many nodes a fold hides and, if the search skipped some, how many of them it visited. */
export function foldLabel(t: Text, { below, visited = below }: Drawn): string {
  if (visited === undefined) return t.unfold;
  const isPart = below !== undefined && visited < below;
  return t.hidden(isPart ? `${t.count(visited)}/${t.count(below)}` : t.count(visited));
}

const families = new WeakMap<Drawn[], Map<Path | undefined, Drawn[]>>();

export function childrenOf({ nodes }: Picture, { id }: Drawn): Drawn[] {
  if (!families.has(nodes))
    families.set(
      nodes,
      Map.groupBy(nodes, (node) => node.parent),
    );
  return families.get(nodes)?.get(id) ?? [];
}

/** The style classes that a node has both in the drawing and in the outline. */
export function classesOf({ step }: Picture, { id, state, chosen }: Drawn): string {
  const marks = [id === step.node && "current", id === step.setter && "setter", chosen && "chosen"];
  return ["node", state, ...marks].filter(Boolean).join(" ");
}

/** `picture` as its question: nothing of the search is left but the leaves. */
export function blank(picture: Picture): Picture {
  const nodes = picture.nodes.map(
    (node): Drawn => ({
      ...node,
      state: "done",
      value: node.moves ? undefined : node.value,
      bound: undefined,
      window: undefined,
      chosen: false,
      visited: undefined,
    }),
  );
  return pointingAt({ ...picture, nodes }, {});
}

/** `picture` with another node, or none, as the current one and as the one to blame. */
export function pointingAt(
  picture: Picture,
  { node = "", setter }: { node?: Path; setter?: Path },
): Picture {
  return { ...picture, step: { ...picture.step, node, setter } };
}

/** What a tree's nodes and folds do when they are clicked. */
export interface Handlers {
  visit?(id: Path): void;
  unfold?(id: Path): void;
  /** A click on the edge into a node. */
  cut?(id: Path): void;
}
