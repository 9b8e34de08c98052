/** The growth plot as a scene: leaves read against depth, on a log scale. */

import type { GrowthPoint, Series } from "../engine/index.ts";
import type { Text } from "../text/index.ts";
import { widthOf } from "./measure.ts";
import {
  box,
  type Group,
  type Label,
  type Mark,
  type Point,
  type Scene,
  type Shape,
} from "./scene.ts";

const POWERS = [0, 1, 2, 3, 4, 5, 6];
const [LEFT, BOTTOM, DECADE, SIZE] = [72, 282, 41, 12];

/** Each series has a shape of its own. */
const MARKERS: Record<Series, (x: number, y: number) => Partial<Shape>> = {
  minimax: (x, y) => ({ polygons: [box(x, y, 10, 10)], stroke: "ink" }),
  worst: (x, y) => ({
    lines: [4, -4].map((rise) => [
      [x - 4, y - rise],
      [x + 4, y + rise],
    ]),
  }),
  random: (x, y) => ({ circles: [[x, y, 4]] }),
  best: (x, y) => ({
    polygons: [
      [
        [x, y - 5],
        [x + 5, y],
        [x, y + 5],
        [x - 5, y],
      ],
    ],
    fill: "accent",
  }),
};
export const SERIES = Object.keys(MARKERS) as Series[];

const marker = (series: Series, [x, y]: Point): Shape => ({
  role: series,
  stroke: "accent",
  width: 1.6,
  ...MARKERS[series](x, y),
});

const curve = (role: "most" | "fewest", points: Point[]): Shape => ({
  role,
  lines: points.length > 1 ? [points] : [],
  stroke: "faint",
  width: 1.6,
  dash: role === "fewest" ? [3, 4] : undefined,
});

const label = (text: string, at: Point, anchor?: Label["anchor"], size = SIZE): Label => ({
  role: "",
  text,
  at,
  size,
  ink: "ink",
  anchor,
});

/** A key and its name, every second part of which is raised, and the width that they take. */
function entry(key: Shape, parts: string[]): [Mark[], number] {
  let left = 16;
  const labels = parts.map((text, index) => {
    const [size, baseline] = index % 2 ? [SIZE - 2, -1] : [SIZE, 4];
    const made = label(
      text.trim(),
      [left + (text.startsWith(" ") ? 3 : 0), baseline],
      "start",
      size,
    );
    left += widthOf(text, size);
    return made;
  });
  return [[key, ...labels], left + 24];
}

function legend(t: Text, width: number): Group[] {
  const stroke: Point[] = [
    [-10, 0],
    [10, 0],
  ];
  const entries = [
    ...SERIES.map((series) => entry(marker(series, [0, 0]), [t.series[series]])),
    entry(curve("most", stroke), ["b", "d"]),
    entry(curve("fewest", stroke), ["b", "⌈d/2⌉", " + b", "⌊d/2⌋", " − 1"]),
  ];
  let [x, y] = [14, BOTTOM + 58];
  return entries.map(([marks, room]) => {
    if (x + room - 24 > width) [x, y] = [14, y + 22];
    x += room;
    return { role: "", at: [x - room, y], marks };
  });
}

export function growthScene(
  t: Text,
  points: GrowthPoint[],
  branching: number,
  width: number,
): Scene {
  const deepest = Math.floor((POWERS.length - 1) / Math.log10(branching));
  const depths = Array.from({ length: deepest }, (_, index) => index + 1);
  const x = (depth: number) => LEFT + ((width - LEFT) * (depth - 0.5)) / deepest;
  const y = (leaves: number) => BOTTOM - DECADE * Math.log10(leaves);
  const full = points.filter(({ series }) => series === "minimax");
  const marks: Mark[] = [
    label(`${t.leaves}, b = ${branching}`, [6, 16], "start"),
    {
      role: "rule",
      lines: POWERS.map((power) => [
        [LEFT, y(10 ** power)],
        [width, y(10 ** power)],
      ]),
      stroke: "rule",
      width: 1,
    },
    ...POWERS.map((power) => label(t.count(10 ** power), [LEFT - 6, y(10 ** power) + 4], "end")),
    ...depths
      .filter((depth) => width / deepest > 24 || depth % 2 === 0)
      .map((depth) => label(`${depth}`, [x(depth), BOTTOM + 17])),
    label(`${t.depth} d`, [(width + LEFT) / 2, BOTTOM + 34]),
    ...(["most", "fewest"] as const).map((bound) =>
      curve(
        bound,
        full.map((point) => [x(point.depth), y(point[bound])]),
      ),
    ),
    ...points.map(({ series, depth, leaves }) => marker(series, [x(depth), y(leaves)])),
  ];
  const keys = legend(t, width);
  return {
    width,
    height: (keys.at(-1)?.at[1] ?? 0) + 14,
    groups: [{ role: "", at: [0, 0], marks }, ...keys],
  };
}
