/** Where each node of a picture goes. A node's place never depends on the step. */

import type { Drawn, Path, Picture } from "../engine/index.ts";
import { sizeOf } from "../model/subject.ts";
import type { Text } from "../text/index.ts";
import { childrenOf, edgeLabels, estimateLabel } from "./labels.ts";
import { LINE, linesOf, widest, widthOf } from "./measure.ts";
import type { Point } from "./scene.ts";

/** Type sizes. */
export const [SMALL, LARGE] = [11, 14];
/** Half the width of an inner node's shape. */
export const SHAPE = 21;
/** Room at the left for the names of the levels. */
export const GUTTER = 38;
const GAP = 4;
/** Room beside a row for the note of its siblings that are left out. */
export const PAGER = 64;

export interface Size {
  width: number;
  height: number;
}

/** What a figure needs room for, besides its nodes. */
export interface Needs {
  /** The width to spread towards, if the tree is narrower. */
  width: number;
  /** The least width of a leaf. */
  leaf?: number;
  /** The size of an inner node's value, and of what stands above it: by default its window. */
  value?: Size;
  above?: Size;
  /** Whether values stand under their nodes and not beside them, which makes a narrower tree. */
  isStacked?: boolean;
  /** The height that an edge takes. By default, levels spread to fill a pane. */
  drop?: number;
  /** How far down its edge a label sits. The lower, the narrower the tree. */
  labelAt?: number;
  /** Whether the levels' kinds are left unnamed, for want of room. */
  hasNoGutter?: boolean;
}

export interface Placed {
  node: Drawn;
  parent?: Placed;
  x: number;
  y: number;
  /** Half the height of its shape, and how far below its centre its edges start. */
  half: number;
  foot: number;
  /** Its name and estimate, unless the name is inside its shape, and the labels of its edge. */
  outside: string[];
  onEdge: string[];
  hasNameInside: boolean;
}

export interface Layout extends Size {
  /** Parents first, from left to right. */
  placed: Placed[];
  /** The width of a leaf's box. */
  leaf: number;
  value: Size;
  above: Size;
  isStacked: boolean;
  labelAt: number;
  hasGutter: boolean;
  /** The distance between levels. */
  row: number;
}

/** How far a subtree reaches to the left and right of its root, in each band from the top. */
type Contour = [left: number, right: number][];

/** The widest number that can come up, which a picture's later steps must have room for. */
function widestValue(t: Text, { nodes }: Picture): string {
  const written = nodes.flatMap(({ moves, board, value, estimate }) =>
    board ? [] : ((moves ? estimate : value) ?? []),
  );
  const hasChance = nodes.some(({ kind, moves }) => moves && kind === "chance");
  const texts = [hasChance ? "−00.00" : nodes[0]?.board ? "−10" : "00", ...written.map(t.value)];
  return texts.reduce((most, text) => (text.length > most.length ? text : most));
}

function measure(
  t: Text,
  node: Drawn,
  areNamesShort: boolean,
  under: number,
): Omit<Placed, "parent"> {
  const { name, board, moves } = node;
  const hasNameInside = moves > 0 && !board && areNamesShort;
  const outside = [...(hasNameInside ? [] : linesOf(name, SMALL)), estimateLabel(t, node)];
  const onEdge = edgeLabels(node).flatMap((label) => linesOf(label, SMALL));
  const half = board ? 11 + 4 * sizeOf(board) : moves ? 17 : 13;
  const foot = half + (board || moves ? under : 0);
  return { node, x: 0, y: 0, half, foot, outside: outside.filter(Boolean), onEdge, hasNameInside };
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

type Sizes = Pick<Layout, "leaf" | "value" | "above" | "isStacked" | "labelAt">;

function sizesFor(t: Text, picture: Picture, needs: Needs): Sizes {
  const widestText = widestValue(t, picture);
  const leaves = picture.nodes.filter((node) => !node.moves && !node.board);
  const written = widest(
    leaves.map((node) => t.value(node.value ?? 0)),
    LARGE - 1,
  );
  const isOfBoards = picture.nodes[0]?.board !== undefined;
  return {
    leaf: Math.max(needs.leaf ?? 25, written + 4),
    value: needs.value ?? { width: widthOf(`≥ ${widestText}`, LARGE), height: 17 },
    above: needs.above ?? { width: widthOf(`(${widestText}, +∞)`, SMALL), height: 17 },
    labelAt: needs.labelAt ?? 0.6,
    // A board is wide enough already.
    isStacked: isOfBoards || (needs.isStacked ?? false),
  };
}

/** Each level has two bands: one above the node, and one beside it. */
function ownContour(
  { node, outside, onEdge, half }: Placed,
  sizes: Sizes,
  isFolded: boolean,
): Contour {
  const { leaf, value, above, isStacked } = sizes;
  const [name, label] = [widest(outside, SMALL), widest(onEdge, SMALL) / sizes.labelAt];
  const over = Math.max(label, node.moves ? above.width : 0) / 2;
  const fold = isFolded && node.moves ? 40 : 0;
  const bands = (top: number, left: number, right: number): Contour => [
    [top, top],
    [Math.max(left, fold), Math.max(right, fold)],
  ];
  if (node.board) return bands(over, half + 1, half + (node.moves ? 10 : 3));
  if (node.moves && isStacked) {
    return bands(over, Math.max(SHAPE + name, value.width / 2), Math.max(SHAPE, value.width / 2));
  }
  if (node.moves) return bands(over, SHAPE + name, SHAPE + value.width);
  const side = Math.max(leaf, name) / 2;
  return bands(Math.max(over, side), side, side);
}

/**
 * Sets each node's `x` from its parent's, and gives how far the tree reaches to each side. A folded
 * tree's rows are each centred alone.
 */
function arrange(picture: Picture, byId: Map<Path | undefined, Placed>, sizes: Sizes): number[] {
  const bottom = Math.max(...picture.nodes.map((node) => node.level));
  const rows: Contour = [];
  function below(parent: Placed): Contour {
    const own = ownContour(parent, sizes, !picture.whole);
    const children = childrenOf(picture, parent.node).flatMap(({ id }) => byId.get(id) ?? []);
    const { places, contour } = pack(children.map(below));
    children.forEach((child, index) => {
      child.x = places[index] ?? 0;
    });
    if (!picture.whole) {
      rows.push(...contour);
      return own;
    }
    // Nothing passes under a leaf, where its name is.
    const under = children.length ? contour : Array(2 * (bottom - parent.node.level)).fill(own[1]);
    return [...own, ...under];
  }
  const reach = [...below(byId.get(picture.nodes[0]?.id) as Placed), ...rows];
  return [0, 1].map((side) => Math.max(...reach.map((band) => band[side] ?? 0)));
}

export function layOut(t: Text, picture: Picture, needs: Needs): Layout {
  const { nodes, whole } = picture;
  const sizes = sizesFor(t, picture, needs);
  const under = sizes.isStacked ? sizes.value.height + 3 : 0;
  const areNamesShort = nodes.every(({ name, moves }) => !moves || widthOf(name, SMALL) <= 25);
  const byId = new Map<Path | undefined, Placed>();
  for (const node of nodes) {
    byId.set(node.id, { ...measure(t, node, areNamesShort, under), parent: byId.get(node.parent) });
  }
  const placed = [...byId.values()];
  const [root] = placed as [Placed];

  const [reachLeft = 0, reachRight = 0] = arrange(picture, byId, sizes);
  const left = reachLeft + (nodes.some(({ earlier }) => earlier) ? PAGER : 0);
  const right = reachRight + (nodes.some(({ later }) => later) ? PAGER : 0);
  const gutter = needs.hasNoGutter ? 0 : GUTTER;
  const stretch = Math.max(
    1,
    Math.min(whole ? 2 : 1.2, (needs.width - gutter - 2 * GAP) / (left + right)),
  );
  const centre = gutter + GAP + left * stretch;

  const most = (count: (each: Placed) => number) => Math.max(0, ...placed.map(count));
  const labels = LINE * most(({ onEdge }) => onEdge.length);
  const names = LINE * most(({ outside }) => outside.length - 1);
  const levels = most(({ node }) => node.level) - root.node.level;
  const tall = root.half + root.foot + sizes.above.height + labels * 1.5 + names;
  const spread = needs.drop || !whole ? 0 : Math.min(110, 300 / levels);
  const row = Math.max(spread, tall + (needs.drop ?? (whole ? 25 : 30)));
  const top = root.half + sizes.above.height + 8 + names / 2 + (picture.above ? 24 : 0);
  for (const each of placed) {
    each.x = (whole && each.parent ? each.parent.x : centre) + each.x * stretch;
    each.y = top + row * (each.node.level - root.node.level);
  }
  // Under a node there may be a leaf's name, or the note of a fold.
  const lowest = most(({ y, foot, node }) => y + foot + (node.board && whole ? 18 : 23));
  return {
    ...sizes,
    width: centre + right * stretch + GAP,
    height: lowest + names,
    placed,
    leaf: Math.min(sizes.leaf + 9, (sizes.leaf + GAP) * stretch - GAP),
    hasGutter: gutter > 0,
    row,
  };
}

/** With values beside their nodes if that fits the width needed, and otherwise under them. */
export function layOutToFit(t: Text, picture: Picture, needs: Needs): Layout {
  const beside = layOut(t, picture, needs);
  const fits = beside.isStacked || beside.width <= needs.width + 1;
  return fits ? beside : layOut(t, picture, { ...needs, isStacked: true });
}

/** The centres of the room for a node's value, and of the room above it. */
export function placesAround(
  { value, above, isStacked }: Layout,
  { half }: Placed,
): [Point, Point] {
  return [
    isStacked ? [0, half + 3 + value.height / 2] : [SHAPE + value.width / 2, 0],
    [0, -half - 3 - above.height / 2],
  ];
}

/** The point `share` of the way along the edge into a node, which ends `clear` above its shape. */
export function alongEdge({ x, y, half, parent }: Placed, share: number, clear: number): Point {
  const [fromX, fromY] = parent ? [parent.x, parent.y + parent.foot] : [x, y];
  return [fromX + (x - fromX) * share, fromY + (y - half - clear - fromY) * share];
}

/** For a tree that is drawn only for its shape, with no values or windows. */
export const BARE = { value: { width: 0, height: 0 }, above: { width: 0, height: 0 } };
