/** How each language writes the parts of an adapter. */

import type { Language, Value } from "../sandbox/protocol.ts";
import { ADAPTER } from "./dialect.ts";

const REMARK = 'board is like "XX..O....", and player is "X" or "O". Return a cell from 1 to 9.';

const PYTHON = {
  value: (value: Value) =>
    ({ null: "None", true: "True", false: "False" })[JSON.stringify(value)] ??
    JSON.stringify(value),
  choice: (test: string, yes: string, no: string) => `${yes} if ${test} else ${no}`,
  cells: (blank: string) =>
    `[${blank} if mark == "." else own if mark == player else other for i, mark in enumerate(board)]`,
  shapes: {
    rows: "[cells[0:3], cells[3:6], cells[6:9]]",
    flat: "cells[:]",
    padded: '["#", *cells]',
    map: "dict(enumerate(cells, 1))",
    text: '"".join(cells)',
  },
  isX: 'player == "X"',
  free: 'board.count(".")',
  freeFrom: (first: number) => `[i + ${first} for i in range(9) if board[i] == "."]`,
  text: (number: string) => `str(${number})`,
  declare: (name: string, value: string) => `${name} = ${value}`,
  instance: (kind: string) => `instance_of(${kind})`,
  global: (name: string) => `globals()["${name}"]`,
  change: (cell: string) => `next(i + 1 for i in range(9) if ${cell} != cells[i])`,
  row: "i // 3",
  /** A program that plays its own move may exit when that ends the game. */
  play: (call: string) => ["try:", `    ${call}`, "except SystemExit:", "    pass"],
  whole: (lines: string[]) =>
    `def ${ADAPTER}(board, player):\n    ${[`# ${REMARK}`, ...lines].join("\n    ")}\n`,
};

export type Syntax = typeof PYTHON;

const JAVASCRIPT: Syntax = {
  value: (value) => JSON.stringify(value),
  choice: (test, yes, no) => `${test} ? ${yes} : ${no}`,
  cells: (blank) =>
    `[...text].map((mark, i) => (mark === "." ? ${blank} : mark === side ? own : other))`,
  shapes: {
    rows: "[0, 3, 6].map((i) => cells.slice(i, i + 3))",
    flat: "[...cells]",
    padded: '["#", ...cells]',
    map: "Object.fromEntries(cells.map((cell, i) => [i + 1, cell]))",
    text: 'cells.join("")',
  },
  isX: 'side === "X"',
  free: 'text.split(".").length - 1',
  freeFrom: (first) => `[...text].flatMap((mark, i) => (mark === "." ? i + ${first} : []))`,
  text: (number) => `String(${number})`,
  declare: (name, value) => `const ${name} = ${value}`,
  instance: (kind) => `new ${kind}()`,
  global: (name) => name,
  change: (cell) => `cells.findIndex((cell, i) => ${cell} !== cell) + 1`,
  row: "Math.floor(i / 3)",
  play: (call) => [call],
  // Its parameters must not hide the program's own `board` and `player`.
  whole: (lines) =>
    `function ${ADAPTER}(text, side) {\n  // ${REMARK.replace("board", "text").replace("player", "side")}\n${lines.map((line) => `  ${line};\n`).join("")}}\n`,
};

export const SYNTAX: Record<Language, Syntax> = { python: PYTHON, javascript: JAVASCRIPT };
