/** A scene as PNG. It is painted directly, since a host may forbid loading an SVG as an image. */

import { pathOf } from "../drawing.ts";
import { isLabel, type Mark, type Scene } from "../scene.ts";
import { COLOURS } from "./colours.ts";

/** Sharp on a slide, as far as the size of a canvas allows. */
const [SCALE, LONGEST_SIDE, MOST_PIXELS] = [3, 16_000, 16_000_000];

function paint(pen: CanvasRenderingContext2D, mark: Mark): void {
  if (isLabel(mark)) {
    const { text, at, size, ink, anchor = "center", bold, italic } = mark;
    pen.font = `${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px sans-serif`;
    pen.textAlign = anchor;
    pen.fillStyle = COLOURS[ink];
    pen.fillText(text, ...at);
    return;
  }
  const { fill, stroke, width = 1, dash = [] } = mark;
  const path = new Path2D(pathOf(mark));
  pen.fillStyle = fill ? COLOURS[fill] : "transparent";
  pen.strokeStyle = stroke ? COLOURS[stroke] : "transparent";
  pen.lineWidth = width;
  pen.setLineDash([...dash]);
  pen.fill(path);
  pen.stroke(path);
}

export function toPng({ width, height, groups }: Scene): Promise<Blob | null> {
  const scale = Math.min(
    SCALE,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * scale,
    height: height * scale,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.lineCap = pen.lineJoin = "round";
  for (const {
    at: [x, y],
    marks,
  } of groups) {
    pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
    for (const mark of marks) paint(pen, mark);
  }
  return new Promise((done) => canvas.toBlob(done));
}
