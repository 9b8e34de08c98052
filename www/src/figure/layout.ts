/** Where each node of a picture goes. A node's place never depends on the step. */

import type { Drawn, Path, Picture } from "../engine";
import { sizeOf } from "../model/subject";
import type { Text } from "../text";
import { childrenOf, edgeLabels, estimateLabel } from "./labels";
import { LINE, linesOf, widest, widthOf } from "./measure";
import type { Point } from "./scene";

/** Type sizes. */
export const [SMALL, LARGE] = [11, 14];
/** Half the width of an inner node's shape, and of a board. */
export const SHAPE = 21;
const boardHalf = (board: string) => 11 + 4 * sizeOf(board);
/** How far down its edge a label sits. */
export const LABEL_AT = 0.6;
/** Room at the left for the names of the levels. */
const GUTTER = 38;
const GAP = 4;

/** What a figure needs room for, besides its nodes. */
export interface Needs {
  /** The width to fill, if the tree is narrower. */
  width: number;
  /** The least width of a leaf, and of what stands to the right of an inner node. */
  leaf?: number;
  beside?: number;
  /** The size of what stands above an inner node. By default it is the node's window. */
  above?: { width: number; height: number };
  /** The least distance between levels. */
  row?: number;
  /** Whether levels stay that close, and do not spread to fill a pane. */
  isCompact?: boolean;
}

export interface Placed {
  node: Drawn;
  parent?: Placed;
  x: number;
  y: number;
  /** Half the height of its shape. */
  half: number;
  /** Its name and estimate, unless the name is inside its shape, and the labels of its edge. */
  outside: string[];
  onEdge: string[];
  hasNameInside: boolean;
}

export interface Layout {
  width: number;
  height: number;
  /** Parents first, from left to right. */
  placed: Placed[];
  /** The width of a leaf's box, the room beside an inner node, and the height of that above it. */
  leaf: number;
  beside: number;
  above: number;
}

/** How far a subtree reaches to the left and right of its root, in each band from the top. */
type Contour = [left: number, right: number][];

/** The widest number that can come up, which a picture's later steps must have room for. */
function widestValue(t: Text, { nodes }: Picture): string {
  const written = nodes.flatMap(({ moves, board, value, estimate }) =>
    board ? [] : ((moves ? estimate : value) ?? []),
  );
  const hasChance = nodes.some(({ kind, moves }) => moves && kind === "chance");
  const texts = [hasChance ? "−00.00" : nodes[0]?.board ? "−100" : "00", ...written.map(t.value)];
  return texts.reduce((most, text) => (text.length > most.length ? text : most));
}

function measure(t: Text, node: Drawn, areNamesShort: boolean): Omit<Placed, "parent"> {
  const { name, board, moves } = node;
  const hasNameInside = moves > 0 && !board && areNamesShort;
  const outside = [...(hasNameInside ? [] : linesOf(name, SMALL)), estimateLabel(t, node)];
  const onEdge = edgeLabels(node).flatMap((label) => linesOf(label, SMALL));
  const half = board ? boardHalf(board) : moves ? 17 : 13;
  return { node, x: 0, y: 0, half, outside: outside.filter(Boolean), onEdge, hasNameInside };
}

/** Puts each of `row` as close to those before it as they allow, and centres them on 0. */
function pack(row: Contour[]): { places: number[]; contour: Contour } {
  const all: Contour = [];
  const places = row.map((contour) => {
    const needs = contour.map(([left], band) => (all[band]?.[1] ?? -Infinity) + left + GAP);
    const place = all.length ? Math.max(...needs) : 0;
    contour.forEach(([left, right], band) => {
      all[band] = [all[band]?.[0] ?? left - place, right + place];
    });
    return place;
  });
  const middle = (places.at(-1) ?? 0) / 2;
  return {
    places: places.map((place) => place - middle),
    contour: all.map(([left, right]) => [left + middle, right - middle]),
  };
}

export function layOut(t: Text, picture: Picture, needs: Needs): Layout {
  const { nodes, whole } = picture;
  const value = widestValue(t, picture);
  const leaves = nodes.filter((node) => !node.moves && !node.board);
  const leafTexts = leaves.map((node) => t.value(node.value ?? 0));
  const leaf = Math.max(needs.leaf ?? 25, widest(leafTexts, LARGE - 1) + 6);
  const beside = needs.beside ?? widthOf(`≥ ${value}`, LARGE);
  const above = needs.above ?? { width: widthOf(`(${value}, +∞)`, SMALL) + 4, height: 17 };

  const areNamesShort = nodes.every(({ name, moves }) => !moves || widthOf(name, SMALL) <= 25);
  const byId = new Map<Path | undefined, Placed>();
  for (const node of nodes)
    byId.set(node.id, { ...measure(t, node, areNamesShort), parent: byId.get(node.parent) });
  const placed = [...byId.values()];
  const [root] = placed as [Placed];
  const bottom = Math.max(...nodes.map((node) => node.level));

  /** Each level has two bands: one above the node, and one beside it. */
  function ownContour({ node, outside, onEdge, half }: Placed): Contour {
    const [name, label] = [widest(outside, SMALL), widest(onEdge, SMALL) / LABEL_AT];
    const over = Math.max(label, node.moves ? above.width : 0) / 2;
    const fold = whole || !node.moves ? 0 : 46;
    if (node.board)
      return [
        [over, over],
        [Math.max(half, fold), half + Math.max(name, beside)],
      ];
    if (node.moves)
      return [
        [over, over],
        [Math.max(SHAPE + name, fold), SHAPE + beside],
      ];
    const side = Math.max(leaf, name) / 2;
    return [
      [Math.max(over, side), Math.max(over, side)],
      [side, side],
    ];
  }

  /** Sets each child's `x` from its parent's. A folded tree's rows are each centred alone. */
  function arrange(parent: Placed): Contour {
    const own = ownContour(parent);
    const children = childrenOf(picture, parent.node).flatMap(({ id }) => byId.get(id) ?? []);
    const { places, contour } = pack(children.map(arrange));
    children.forEach((child, index) => {
      child.x = places[index] ?? 0;
    });
    if (!whole) {
      rows.push(...contour);
      return own;
    }
    // Nothing passes under a leaf, where its name is.
    const under = children.length ? contour : Array(2 * (bottom - parent.node.level)).fill(own[1]);
    return [...own, ...under];
  }

  const rows: Contour = [];
  const reach = [...arrange(root), ...rows];
  const [left, right] = [0, 1].map((side) => Math.max(...reach.map((band) => band[side] ?? 0))) as [
    number,
    number,
  ];
  const free = needs.width - GUTTER - 2 * GAP;
  const stretch = Math.max(1, Math.min(whole ? 2 : 1.2, free / (left + right)));
  const centre = GUTTER + GAP + Math.max(0, free - (left + right) * stretch) / 2 + left * stretch;

  const most = (count: (each: Placed) => number) => Math.max(0, ...placed.map(count));
  const labels = LINE * most(({ onEdge }) => onEdge.length);
  const names = LINE * most(({ outside }) => outside.length - 1);
  const levels = bottom - root.node.level;
  const usual = needs.isCompact ? 0 : whole ? Math.min(110, 300 / levels) : 100;
  const row = Math.max(
    usual,
    (needs.row ?? Math.max(59, 2 * root.half + 37) + above.height) + labels * 1.5 + names,
  );
  const top = root.half + above.height + 10 + names / 2 + (picture.above ? 24 : 0);
  for (const each of placed) {
    each.x = (whole && each.parent ? each.parent.x : centre) + each.x * stretch;
    each.y = top + row * (each.node.level - root.node.level);
  }
  return {
    width: Math.max(needs.width, GUTTER + 2 * GAP + left + right),
    height: top + levels * row + names + Math.max(23, root.half) + (whole ? 13 : 27),
    placed,
    leaf: Math.min(leaf + 9, (leaf + GAP) * stretch - GAP),
    beside,
    above: above.height,
  };
}

/** The point `share` of the way along the edge into a node, which ends `clear` above its shape. */
export function alongEdge({ x, y, half, parent }: Placed, share: number, clear: number): Point {
  const [fromX, fromY] = parent ? [parent.x, parent.y + parent.half] : [x, y];
  return [fromX + (x - fromX) * share, fromY + (y - half - clear - fromY) * share];
}
