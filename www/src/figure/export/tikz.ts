/** A scene as a LaTeX document, whose picture can be pasted into any other that loads TikZ. */

import { rounded } from "../drawing.ts";
import { isLabel, type Label, type Point, type Scene, type Shape } from "../scene.ts";
import { COLOURS } from "./colours.ts";

/** Points to a pixel. */
const UNIT = 0.75;

/** What stands for each character that TeX would obey, join to the next, or lack. */
const ESCAPES: Record<string, string> = {
  ...Object.fromEntries([..."#$%&_{}"].map((sign) => [sign, `\\${sign}`])),
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': '\\texttt{"}',
  "`": "\\textasciigrave{}",
  "-": "-{}",
  "'": "'{}",
  "“": "``",
  "”": "''",
  "…": "\\dots{}",
  "\u00a0": "~",
  "−": "$-$",
  "×": "$\\times$",
  "≈": "$\\approx$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "∞": "$\\infty$",
  α: "$\\alpha$",
  β: "$\\beta$",
  "‹": "\\textless{}",
  "›": "\\textgreater{}",
  "↑": "$\\uparrow$",
  "→": "$\\to$",
  "⌈": "$\\lceil$",
  "⌉": "$\\rceil$",
  "⌊": "$\\lfloor$",
  "⌋": "$\\rfloor$",
};

const escaped = (text: string) => [...text].map((each) => ESCAPES[each] ?? each).join("");
const point = (at: readonly number[]) => `(${at.map(rounded)})`;
const points = (size: number) => `${rounded(size * UNIT)}pt`;

function label({ text, at, size, ink, anchor, bold, italic }: Label, moved: (at: Point) => string) {
  const side = anchor ? { start: " west", end: " east" }[anchor] : "";
  const style = (bold ? "\\bfseries " : "") + (italic ? "\\slshape " : "");
  const options = `anchor=base${side},text=${ink},scale=${rounded((size * UNIT) / 10)}`;
  return text && `\\node[${options}] at ${moved(at)} {${style}${escaped(text)}};`;
}

function shape(mark: Shape, moved: (at: Point) => string): string {
  const { lines = [], polygons = [], circles = [], fill, stroke, width = 1, dash } = mark;
  const path = [
    ...lines.map((line) => line.map(moved).join("--")),
    ...polygons.map((corners) => `${corners.map(moved).join("--")}--cycle`),
    ...circles.map(([x, y, radius]) => `${moved([x, y])} circle[radius=${points(radius)}]`),
  ];
  const options = [
    fill && `fill=${fill}`,
    stroke && `draw=${stroke},line width=${points(width)}`,
    dash && `dash pattern=on ${points(dash[0])} off ${points(dash[1])}`,
  ];
  return path.length ? `\\path[${options.filter(Boolean)}] ${path.join(" ")};` : "";
}

/** Thai, and any other script that pdfLaTeX lacks, needs a font of the system's. */
const SYSTEM_FONT = `% Compile with XeLaTeX. Name a font that has every letter used.
\\usepackage{fontspec}
\\IfFontExistsTF{Loma}{\\setsansfont{Loma}}{\\IfFontExistsTF{Tahoma}{\\setsansfont{Tahoma}}{}}`;

export function toTikz({ width, height, groups }: Scene): string {
  const commands = groups.flatMap(({ at: [left, top], marks }) => {
    const moved = ([x, y]: Point) => point([left + x, top + y]);
    return marks.map((mark) => (isLabel(mark) ? label(mark, moved) : shape(mark, moved)));
  });
  const colours = Object.entries(COLOURS).map(
    ([ink, hex]) => `\\definecolor{${ink}}{HTML}{${hex.slice(1).toUpperCase()}}`,
  );
  const lines = [
    "\\documentclass[tikz]{standalone}",
    /[^\0-\u00ff]/.test(commands.join("")) ? SYSTEM_FONT : "",
    "\\begin{document}",
    `\\begin{tikzpicture}[x=${UNIT}pt,y=-${UNIT}pt,line cap=round,line join=round,inner sep=0pt,font=\\sffamily\\fontsize{10}{12}\\selectfont]`,
    ...colours,
    `\\useasboundingbox (0,0) rectangle ${point([width, height])};`,
    ...commands,
    "\\end{tikzpicture}",
    "\\end{document}",
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
