/** A figure as plain shapes and text, which the screen, paper and each export draw alike. */

import type { Path } from "../engine/index.ts";

export type Ink =
  "ink" | "quiet" | "faint" | "rule" | "wash" | "paper" | "accent" | "tint" | "alarm";
export type Point = readonly [x: number, y: number];

export interface Pen {
  stroke?: Ink;
  fill?: Ink;
  width?: number;
  dash?: readonly [on: number, off: number];
}

export interface Shape extends Pen {
  /** What it is, as class names. */
  role: string;
  lines?: Point[][];
  polygons?: Point[][];
  circles?: (readonly [x: number, y: number, radius: number])[];
}

export interface Label {
  role: string;
  text: string;
  /** On its baseline. */
  at: Point;
  size: number;
  ink: Ink;
  anchor?: "start" | "end";
  bold?: boolean;
  italic?: boolean;
}

export type Mark = Shape | Label;

/** Marks that belong together, placed around `at`. */
export interface Group {
  role: string;
  at: Point;
  marks: Mark[];
  /** The node that it shows, the node whose edge it follows, or the fold that it opens. */
  node?: Path;
  edge?: Path;
  fold?: Path;
}

export interface Scene {
  width: number;
  height: number;
  groups: Group[];
}

export const isLabel = (mark: Mark): mark is Label => "text" in mark;

/** The corners of a rectangle around `x`, `y`. */
export function box(x: number, y: number, width: number, height: number): Point[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
