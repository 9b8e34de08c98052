/** A small picture of a board. */

import { box, type Ink, type Point, type Scene, type Shape } from "./scene.ts";

/** The grid and marks of `board`, `side` wide around the origin, with the cell `played` shaded. */
export function miniBoard(board: string, played: number, side: number, ink: Ink = "ink"): Shape[] {
  const size = Math.sqrt(board.length);
  const [cell, edge] = [side / size, side / 2];
  const centre = (index: number): Point => [
    ((index % size) + 0.5) * cell - edge,
    (Math.floor(index / size) + 0.5) * cell - edge,
  ];
  const cellsOf = (mark: string) =>
    [...board].flatMap((each, index) => (each === mark ? [centre(index)] : []));
  const rules = Array.from({ length: size - 1 }, (_, index) => (index + 1) * cell - edge);
  const arm = cell * 0.25;
  return [
    {
      role: "played",
      polygons: played ? [box(...centre(played - 1), cell, cell)] : [],
      fill: "rule",
    },
    {
      role: "grid",
      lines: rules.flatMap((at): Point[][] => [
        [
          [at, -edge],
          [at, edge],
        ],
        [
          [-edge, at],
          [edge, at],
        ],
      ]),
      stroke: "faint",
      width: 0.5,
    },
    {
      role: "marks",
      lines: cellsOf("X").flatMap(([x, y]) =>
        [arm, -arm].map((rise): Point[] => [
          [x - arm, y - rise],
          [x + arm, y + rise],
        ]),
      ),
      circles: cellsOf("O").map(([x, y]) => [x, y, cell * 0.28]),
      stroke: ink,
      width: Math.max(0.9, cell / 10),
    },
  ];
}

/** A board on its own. */
export function boardScene(board: string, played = 0): Scene {
  const frame: Shape = {
    role: "frame",
    polygons: [box(0, 0, 46, 46)],
    stroke: "faint",
    width: 0.8,
  };
  return {
    width: 48,
    height: 48,
    groups: [{ role: "", at: [24, 24], marks: [...miniBoard(board, played, 46), frame] }],
  };
}
