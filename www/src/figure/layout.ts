/** Where each node of a picture goes. A node's place never depends on the step. */

import type { Drawn, Path, Picture } from "../engine";
import { childrenOf } from "./labels";

/** Room at the left for the names of the levels, and above the root for its window. */
export const [GUTTER, TOP] = [38, 44];
/** The least width of a numbered leaf, and of a node with its labels. */
export const [LEAF, NODE] = [28, 84];
const CHARACTER = 7;

export interface Layout {
  width: number;
  height: number;
  x(node: Drawn): number;
  y(node: Drawn): number;
  /** The width of a leaf's square. */
  leaf: number;
}

/** Lays `picture` out to fill `room` pixels if it can, with at least `slot` by `row` for each node. */
export function layOut(picture: Picture, room: number, slot = NODE, row = 78): Layout {
  const { nodes, whole, above } = picture;
  const [root] = nodes as [Drawn];
  const longest = Math.max(2, ...nodes.map((node) => `${node.value ?? 0}`.length));
  const leaf = Math.max(LEAF - 3, longest * CHARACTER + 4);
  const wide = Math.max(slot, (longest * 2 + 6) * CHARACTER);
  const centres = new Map<Path, number>();

  /** Gives each subtree a strip of its own, starting at `left`, and returns where that ends. */
  function placeWhole(node: Drawn, left: number): number {
    const children = childrenOf(picture, node);
    const least = node.moves || node.board ? wide : leaf + 3;
    const needed = children.reduce((edge, child) => placeWhole(child, edge), left) - left;
    const spare = Math.max(0, least - needed);
    if (spare) spread(node, left, least / needed);
    const [first, last] = [children[0], children.at(-1)].map(
      (child) => child && centres.get(child.id),
    );
    centres.set(node.id, first && last ? (first + last) / 2 : left + least / 2);
    return left + needed + spare;
  }

  function spread({ id }: Drawn, left: number, factor: number): void {
    for (const [other, centre] of centres) {
      if (other.startsWith(id)) centres.set(other, left + (centre - left) * factor);
    }
  }

  /** Each level is one row of siblings, centred. */
  function placeFolded(): number {
    const rows = nodes.map((node) => childrenOf(picture, node));
    const width = wide * Math.max(1, ...rows.map((row) => row.length));
    for (const row of [[root], ...rows]) {
      row.forEach((node, index) => {
        centres.set(node.id, width / 2 + wide * (index - row.length / 2 + 0.4));
      });
    }
    return width;
  }

  const natural = whole ? placeWhole(root, 0) : placeFolded();
  const free = room - GUTTER - 4;
  const stretch = whole ? Math.max(1, Math.min(2, free / natural)) : 1;
  const margin = GUTTER + Math.max(0, free - natural * stretch) / 2;
  const levels = Math.max(...nodes.map((node) => node.level)) - root.level;
  const rowHeight = whole ? Math.max(row, Math.min(120, 314 / levels)) : 100;
  const top = Math.max(TOP, row / 1.8) + (above ? 24 : 0);
  return {
    width: Math.max(room, GUTTER + natural + 4),
    height: top + levels * rowHeight + (whole ? 32 : 46),
    x: (node) => margin + stretch * (centres.get(node.id) ?? 0),
    y: (node) => top + rowHeight * (node.level - root.level),
    leaf: Math.min(leaf + 9, (leaf + 3) * stretch - 3),
  };
}
