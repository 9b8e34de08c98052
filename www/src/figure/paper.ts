/** A tree laid out for a sheet of paper, with boxes to write in. */

import type { Drawn, Picture } from "../engine/index.ts";
import type { Text } from "../text/index.ts";
import { blank, childrenOf, pointingAt } from "./labels.ts";
import { type Layout, layOut, placesAround, SMALL } from "./layout.ts";
import { box, type Group, type Mark, type Point, type Scene } from "./scene.ts";
import { treeScene } from "./tree.ts";

/** The room for a figure on both A4 and Letter, in CSS pixels. */
const [WIDTH, HEIGHT] = [714, 740];
/** At the least scale, the smallest type is 10 pt. */
const [LEAST_SCALE, MOST_SCALE] = [(10 * 4) / 3 / SMALL + 0.003, 1.7];
const [VALUE, BOUND] = [
  { width: 52, height: 28 },
  { width: 30, height: 26 },
];

export interface Printed {
  scene: Scene;
  scale: number;
}

function layOutForPage(t: Text, picture: Picture, hasWindows: boolean, isAlone: boolean): Layout {
  const above = hasWindows ? { ...BOUND, width: 2 * BOUND.width + 2 } : { width: 0, height: 0 };
  const needs = {
    width: WIDTH / 1.4,
    value: VALUE,
    above,
    isStacked: true,
    drop: 30,
    labelAt: 0.76,
  };
  const tight = layOut(t, picture, needs);
  if (!isAlone) return tight;
  const levels = new Set(picture.nodes.map(({ level }) => level)).size - 1;
  const spare = (HEIGHT / scaleOf(tight) - tight.height) / levels;
  return layOut(t, picture, { ...needs, drop: needs.drop + Math.max(0, Math.min(130, spare)) });
}

function scaleOf({ width, height }: Layout): number {
  return Math.min(MOST_SCALE, WIDTH / width, Math.max(LEAST_SCALE, HEIGHT / height));
}

/** The nodes from `top` down, as far as so many `levels` below it. */
function part(picture: Picture, top: Drawn, levels: number): Picture {
  const isIn = ({ id, level }: Drawn) => id.startsWith(top.id) && level <= top.level + levels;
  return { ...picture, nodes: picture.nodes.filter(isIn) };
}

function boxes(layout: Layout, hasWindows: boolean): Group[] {
  const frame = ([x, y]: Point, { width, height }: typeof VALUE): Mark => ({
    role: "box",
    polygons: [box(x, y, width, height)],
    fill: "paper",
    stroke: "faint",
    width: 0.8,
  });
  return layout.placed.flatMap((placed): Group[] => {
    const { node, x, y } = placed;
    const [under, [, over]] = placesAround(layout, placed);
    const sides = hasWindows && node.kind !== "chance" && !node.window ? [-1, 1] : [];
    const bounds = sides.map((side) => frame([side * (BOUND.width / 2 + 1), over], BOUND));
    return node.moves ? [{ role: "", at: [x, y], marks: [frame(under, VALUE), ...bounds] }] : [];
  });
}

/**
 * The figures of a question or its key. A tree too large to read on one page is printed in parts:
 * as many levels as fit, and then the subtree below each node at which those stop.
 */
export function paperFigures(
  t: Text,
  solved: Picture,
  isKey: boolean,
  hasWindows: boolean,
): Printed[] {
  const nodes = hasWindows
    ? solved.nodes
    : solved.nodes.map((node) => ({ ...node, window: undefined }));
  const picture = isKey ? pointingAt({ ...solved, nodes }, {}) : blank(solved);
  const height = Math.max(...nodes.map(({ level }) => level));

  function from(top: Drawn, levels = Math.min(6, height - top.level)): Printed[] {
    const shown = part(picture, top, levels);
    const layout = layOutForPage(t, shown, hasWindows, shown.nodes.length === nodes.length);
    const scale = scaleOf(layout);
    if (levels > 1 && scale < LEAST_SCALE) return from(top, levels - 1);
    const tree = treeScene(t, shown, layout, hasWindows);
    // The boxes lie over the edges, which come first, and under the values.
    const scene = { ...tree, groups: tree.groups.toSpliced(1, 0, ...boxes(layout, hasWindows)) };
    const stops = shown.nodes.filter((node) => node.moves && !childrenOf(shown, node).length);
    return [{ scene, scale }, ...stops.flatMap((node) => from(node))];
  }
  return from(picture.nodes[0] as Drawn);
}
