/** A short function that tells the checker how to call a program, filled in as far as it can be. */

import type { Language, Value } from "../sandbox/protocol.ts";
import type { Encoding } from "./boards.ts";
import type { Calling, Source } from "./calls.ts";
import { ADAPTER } from "./dialect.ts";
import type { MoveForm } from "./moves.ts";

/** What an adapter is given. */
export const PLAIN: Encoding = { shape: "text", X: "X", O: "O", free: Array(9).fill(".") };

interface Guess {
  encoding: Encoding;
  calling?: Calling;
  move?: MoveForm;
}

export function adapterFor(language: Language, { encoding, calling, move }: Guess): string {
  const isPython = language === "python";
  const written = (value?: Value) => {
    const text = JSON.stringify(value ?? null);
    return isPython ? ({ null: "None", true: "True", false: "False" }[text] ?? text) : text;
  };
  const { shape, X, O, free } = encoding;
  const blank = free[0] === free[1] ? written(free[0]) : `i + ${Number(free[0])}`;
  const rows = isPython
    ? "[cells[0:3], cells[3:6], cells[6:9]]"
    : "[0, 3, 6].map((i) => cells.slice(i, i + 3))";
  const argument = (source: Source | undefined, index: number) => {
    if (source === "mover") return "marks[player]";
    if (typeof source !== "object") return calling?.function.parameters[index];
    return `${source.fixed}`.startsWith("$") ? "state" : written(source.fixed);
  };
  const name = calling?.function.name.replace(".", "().") ?? "your_function";
  const call = `${!isPython && name.includes("().") ? "new " : ""}${name}(${calling?.sources.map(argument).join(", ") ?? "state"})`;
  const part = (path: string[]) =>
    `move${path.map((key) => `[${/^\d$/.test(key) ? key : written(key)}]`).join("")}`;
  const [path, [row = "0", column = "1"] = []] = [move?.path.slice(1) ?? [], move?.keys];
  const isIndex = move ? move.form.startsWith("from") : shape !== "rows";
  const cell = isIndex
    ? part(path) + (move?.form === "from1" ? "" : " + 1")
    : `3 * ${part([...path, row])} + ${part([...path, column])} + 1`;
  const remark = 'board is like "XX..O....", and player is "X" or "O". Return a cell from 1 to 9.';
  const marks = `marks = {"X": ${written(X)}, "O": ${written(O)}}`;
  const state = `state = ${shape === "rows" ? rows : "cells"}`;
  if (isPython) {
    const lines = [
      `# ${remark}`,
      marks,
      `cells = [marks.get(mark, ${blank}) for i, mark in enumerate(board)]`,
      state,
      `move = ${call}`,
      `return ${cell}`,
    ];
    return `def ${ADAPTER}(board, player):\n    ${lines.join("\n    ")}\n`;
  }
  const lines = [
    marks,
    `cells = [...board].map((mark, i) => marks[mark] ?? ${blank})`,
    state,
    `move = ${call}`,
  ];
  return `function ${ADAPTER}(board, player) {\n  // ${remark}\n${lines.map((line) => `  const ${line};\n`).join("")}  return ${cell};\n}\n`;
}
