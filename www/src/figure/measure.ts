/** How much room text takes. */

/** The distance between lines of small text. */
export const LINE = 14;
/** Text is measured in the system font. This leaves room for a wider one, and for bold. */
const SPARE = 1.08;
const [WRAP, MOST_LINES, LONGEST_WORD] = [130, 5, 22];

let pen: CanvasRenderingContext2D | null;

/** Widths at a size of 1. A tree repeats a few labels many times, at every step. */
const widths = new Map<string, number>();
const MOST_WIDTHS = 10_000;

function measure(text: string): number {
  if (!pen) {
    pen = document.createElement("canvas").getContext("2d");
    if (pen) pen.font = "100px system-ui, sans-serif";
  }
  return (pen?.measureText(text).width ?? 0) / 100;
}

export function widthOf(text: string, size: number): number {
  const width = widths.get(text) ?? measure(text);
  if (widths.size > MOST_WIDTHS) widths.clear();
  widths.set(text, width);
  return width * size * SPARE;
}

export function widest(lines: string[], size: number): number {
  return Math.max(0, ...lines.map((line) => widthOf(line, size)));
}

/** A word, or a piece of a long one that parts no letter from its accents. */
const PIECE = new RegExp(`\\s*(?:\\S\\p{M}*){1,${LONGEST_WORD}}`, "gu");

export function wrap(text: string, size: number, room: number): string[] {
  const lines: string[] = [];
  for (const piece of text.match(PIECE) ?? []) {
    const longer = lines.length ? lines.at(-1) + piece.replace(/^\s+/, " ") : "";
    if (longer && widthOf(longer, size) <= room) lines[lines.length - 1] = longer;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** A name or an edge's label as a few short lines. */
export function linesOf(text: string, size: number): string[] {
  const lines = wrap(text, size, WRAP);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}
