/** A picture of a search as a scene. The accent is where the search is, and red is a cut-off. */

import type { Drawn, Fold, Kind, Picture } from "../engine/index.ts";
import type { Text } from "../text/index.ts";
import { miniBoard } from "./board.ts";
import { childrenOf, classesOf, foldLabel, valueLabel, windowLabel } from "./labels.ts";
import {
  alongEdge,
  GUTTER,
  LARGE,
  type Layout,
  PAGER,
  type Placed,
  placesAround,
  SHAPE,
  SMALL,
} from "./layout.ts";
import { LINE, widest, widthOf } from "./measure.ts";
import {
  box,
  type Group,
  type Ink,
  type Label,
  type Mark,
  type Pen,
  type Point,
  type Scene,
  type Shape,
} from "./scene.ts";

const OUTLINES: Record<Kind, Partial<Shape>> = {
  max: {
    polygons: [
      [
        [0, -19],
        [SHAPE, 16],
        [-SHAPE, 16],
      ],
    ],
  },
  min: {
    polygons: [
      [
        [0, 19],
        [SHAPE, -16],
        [-SHAPE, -16],
      ],
    ],
  },
  chance: { circles: [[0, 0, 17]] },
};
/** Where a name sits inside each shape. */
const BASELINES: Record<Kind, number> = { max: 12, min: -3, chance: 4 };

const PENS: Record<Drawn["state"], Pen> = {
  waiting: { stroke: "faint", width: 1, dash: [4, 4] },
  pruned: { stroke: "faint", width: 1.5, dash: [0.1, 4] },
  open: { stroke: "accent", width: 2 },
  done: { stroke: "ink", width: 1.4 },
};
const CURRENT: Pen = { stroke: "accent", fill: "tint", width: 4, dash: undefined };
const SETTER: Pen = { stroke: "alarm", width: 4, dash: [7, 6] };

const isUnread = ({ state }: Drawn) => state === "waiting" || state === "pruned";

/** Small lines of text, centred on the height `y`. */
function lines(
  role: string,
  texts: string[],
  [x, y]: Point,
  ink: Ink,
  anchor?: Label["anchor"],
): Label[] {
  const first = y + 4 - ((texts.length - 1) * LINE) / 2;
  return texts.map((text, index) => ({
    role,
    text,
    at: [x, first + index * LINE],
    size: SMALL,
    ink,
    anchor,
  }));
}

/** The same, with the edges behind them blanked out. */
function backed(role: string, texts: string[], at: Point, ink: Ink): Mark[] {
  if (!texts.length) return [];
  const polygons = [box(...at, widest(texts, SMALL) + 2, texts.length * LINE)];
  return [{ role: "backing", polygons, fill: "paper" }, ...lines(role, texts, at, ink)];
}

/** A number, in smaller type if it would be wider than `room`. */
function figure(role: string, text: string, at: Point, room: number, node: Drawn): Label {
  const size = Math.min(role === "leaf" ? LARGE - 1 : LARGE, (LARGE * room) / widthOf(text, LARGE));
  const [bold, italic] = [node.state === "done", node.state === "open"];
  return { role, text, at, size, ink: isUnread(node) ? "quiet" : "ink", bold, italic };
}

/** A board's name and value share the line under it, unless the value needs all of it. */
function underBoard(t: Text, { node, half, foot }: Placed): Mark[] {
  const [value, baseline] = [valueLabel(t, node), half + 15];
  const room = 2 * half + (node.moves ? 10 : 3);
  const hasName = widthOf(node.name, SMALL) + widthOf(value, LARGE - 2) <= room;
  const left = hasName ? room - widthOf(node.name, SMALL) : room;
  return [
    ...lines("name", hasName ? [node.name] : [], [-half, baseline - 4], "quiet", "start"),
    {
      ...figure("value", value, [room - half - left + (hasName ? 2 : 0), baseline], left, node),
      anchor: "start",
    },
    ...lines(
      "recalled",
      node.recalled && !isUnread(node) ? [t.fromMemory] : [],
      [0, foot + 4],
      "ink",
    ),
  ];
}

function nodeGroup(t: Text, picture: Picture, layout: Layout, placed: Placed): Group {
  const { node, x, y, half, outside, hasNameInside } = placed;
  const { id, board, moves, kind, name } = node;
  const [value, window] = [valueLabel(t, node), windowLabel(t, node)];
  const ink = isUnread(node) ? "quiet" : "ink";
  const shape: Shape = {
    role: "shape",
    ...(moves && !board
      ? OUTLINES[kind]
      : { polygons: [box(0, 0, board ? 2 * half : layout.leaf, 2 * half)] }),
    fill: isUnread(node) ? "paper" : "wash",
    ...PENS[node.state],
    ...(id === picture.step.node && CURRENT),
    ...(id === picture.step.setter && SETTER),
  };
  const [[, valueY], over] = placesAround(layout, placed);
  const windowInk = node.state === "open" ? "accent" : "quiet";
  const marks = [...backed("window", window ? [window] : [], over, windowInk), shape];
  if (board) {
    marks.push(...miniBoard(board, node.number, 2 * half, ink), ...underBoard(t, placed));
  } else if (moves) {
    const { isStacked, value: room } = layout;
    if (isStacked && value)
      marks.push({ role: "backing", polygons: [box(0, valueY, 8, LINE + 2)], fill: "paper" });
    marks.push(
      ...lines("name", hasNameInside ? [name] : [], [0, BASELINES[kind] - 4], ink),
      ...lines("name", outside, [-SHAPE - 1, 0], ink, "end"),
      {
        ...figure("value", value, [isStacked ? 0 : SHAPE, valueY + 5], room.width, node),
        anchor: isStacked ? undefined : "start",
      },
    );
  } else {
    const under: Point = [0, half + 2 + (outside.length * LINE) / 2];
    marks.push(
      figure("leaf", value, [0, 5], layout.leaf, node),
      ...lines("name", outside, under, "quiet"),
    );
  }
  return { role: classesOf(picture, node), at: [x, y], marks, node: id };
}

/** How far down its edge a cut is drawn: below any label. */
export const cutShare = ({ onEdge, node }: Placed) =>
  onEdge.length ? 0.88 : node.moves ? 0.5 : 0.84;

/** Two strokes across an edge, at `at`, that sever it. */
function cut([x, y]: Point, [towardsX, towardsY]: Point): Mark[] {
  const angle = Math.atan2(towardsY - y, towardsX - x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = ([along, across]: Point): Point => [
    x + along * cos - across * sin,
    y + along * sin + across * cos,
  ];
  const strokes: Point[][] = [
    [
      [-4, 6],
      [-1, -6],
    ],
    [
      [1, 6],
      [4, -6],
    ],
  ];
  return [
    { role: "backing", polygons: [box(0, 0, 5, 8).map(turned)], fill: "paper" },
    {
      role: "cut",
      lines: strokes.map((stroke) => stroke.map(turned)),
      stroke: "alarm",
      width: 2.2,
    },
  ];
}

/** The edge into a node, and what is written over it. A folded tree's edges turn corners. */
function edge({ whole }: Picture, placed: Placed, clear: number, labelAt: number): [Shape, Mark[]] {
  const { node, parent, x, y, half, onEdge } = placed;
  const [from, to] = [alongEdge(placed, 0, clear), alongEdge(placed, 1, whole ? clear : 0)];
  const bend = y - half - 25 - onEdge.length * LINE;
  const route: Point[] = whole ? [from, to] : [from, [from[0], bend], [x, bend], to];
  // A stem runs through the room for a value that stands under its node.
  if (parent && !parent.node.board) route.unshift([parent.x, parent.y + parent.half]);
  const role = `edge ${node.state}${node.chosen ? " chosen" : ""}`;
  const label: Point = whole
    ? alongEdge(placed, labelAt, clear)
    : [x, bend + 4 + (onEdge.length * LINE) / 2];
  const isSevered = node.state === "pruned" && parent?.node.state !== "pruned";
  const cutAt: Point = whole ? alongEdge(placed, cutShare(placed), clear) : [x, y - half - 11];
  return [
    { role, lines: [route], ...PENS[node.state], ...(node.chosen && { width: 4 }) },
    [
      ...backed("label", onEdge, label, isUnread(node) ? "quiet" : "ink"),
      ...(isSevered ? cut(cutAt, to) : []),
    ],
  ];
}

function fold(text: string, id: string, at: Point): Group {
  return { role: "fold", at, marks: backed("", [text], [0, 0], "accent"), fold: id };
}

function folds(
  t: Text,
  picture: Picture,
  { width, row }: Layout,
  { node, x, y, foot }: Placed,
): Group[] {
  const page = (page: Fold | undefined, text: (count: string) => string, side: number) =>
    page
      ? [
          fold(text(t.count(page.count)), page.id, [
            side < 0 ? GUTTER + PAGER / 2 : width - PAGER / 2,
            y + row,
          ]),
        ]
      : [];
  const isFolded = !picture.whole && node.moves > 0 && !childrenOf(picture, node).length;
  return [
    ...(isFolded ? [fold(foldLabel(t, node), node.id, [x, y + foot + 7])] : []),
    ...page(node.earlier, t.earlier, -1),
    ...page(node.later, t.more, 1),
  ];
}

/** The kind of each level, where all its inner nodes agree. */
function levelNames(t: Text, placed: Placed[]): Label[] {
  const inner = placed.filter(({ node }) => node.moves);
  return [...Map.groupBy(inner, ({ y }) => y)].flatMap(([y, level]) => {
    const [kind, ...others] = new Set(level.map(({ node }) => node.kind));
    if (!kind || others.length) return [];
    return lines("tag", [kind === "chance" ? "EXP" : t.kinds[kind]], [5, y], "quiet", "start");
  });
}

/** With `isClearAbove`, edges stop short of every inner node, to leave room for fields. */
export function treeScene(t: Text, picture: Picture, layout: Layout, isClearAbove = false): Scene {
  const { width, height, placed } = layout;
  const clear = ({ node }: Placed) =>
    node.moves && (node.window || (isClearAbove && node.kind !== "chance"))
      ? layout.above.height + 3
      : 0;
  // The edges that matter most are drawn last, since a folded tree's edges overlap.
  const weight = ({ node }: Placed) =>
    node.state === "open" ? 3 : node.chosen ? 2 : +(node.state === "done");
  const edges = placed
    .filter(({ parent }) => parent)
    .sort((one, other) => weight(one) - weight(other))
    .map((each) => edge(picture, each, clear(each), layout.labelAt));
  const marks = [
    ...(layout.hasGutter ? levelNames(t, placed) : []),
    ...edges.map(([line]) => line),
    ...edges.flatMap(([, over]) => over),
  ];
  const { above } = picture;
  const groups: Group[] = [
    { role: "", at: [0, 0], marks },
    ...placed.map((each) => nodeGroup(t, picture, layout, each)),
    ...placed.flatMap((each) => folds(t, picture, layout, each)),
    ...(above ? [fold(t.levelsAbove(above.count), above.id, [placed[0]?.x ?? 0, 14])] : []),
  ];
  return { width, height, groups };
}
