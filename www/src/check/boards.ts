/** The ways in which programs write a board, and which of them a program seems to use. */

import type { Mark } from "../engine/index.ts";
import type { Survey, Value } from "../sandbox/protocol.ts";

export interface Encoding {
  /** Three rows; nine cells; ten with the first unused; a map from 1; or a string. */
  shape: "rows" | "flat" | "padded" | "map" | "text";
  X: Value;
  O: Value;
  /** What each of the nine cells holds when it is free. */
  free: Value[];
}

const SHAPES = ["rows", "flat", "padded", "map", "text"] as const;
const nine = (make: (index: number) => Value) =>
  Array.from({ length: 9 }, (_, index) => make(index));

export function encode({ shape, free, ...marks }: Encoding, board: string): Value {
  const cells = nine(
    (index) => (board[index] === "." ? free[index] : marks[board[index] as Mark]) ?? null,
  );
  switch (shape) {
    case "rows":
      return [cells.slice(0, 3), cells.slice(3, 6), cells.slice(6)];
    case "flat":
      return cells;
    case "padded":
      return [free[0] === free[1] ? (free[0] ?? null) : "#", ...cells];
    case "map":
      return Object.fromEntries(cells.map((cell, index) => [index + 1, cell]));
    case "text":
      return cells.join("");
  }
}

/** The nine cells of `value` and their shape, if it could be a board. */
function cellsOf(value: Value | undefined): [Value[], Encoding["shape"]] | undefined {
  if (typeof value === "string")
    return value.length === 9 && new Set(value).size <= 3 ? [[...value], "text"] : undefined;
  if (typeof value !== "object" || !value) return undefined;
  const items = Object.values(value);
  const cells = items.length === 3 ? items.flat() : items.slice(-9);
  if (cells.length !== 9 || cells.some((cell) => typeof cell === "object" && cell))
    return undefined;
  if (!Array.isArray(value)) return "9" in value && items.length === 9 ? [cells, "map"] : undefined;
  const shape = ({ 3: "rows", 9: "flat", 10: "padded" } as const)[items.length];
  return shape && [cells, shape];
}

/** `value` as nine characters, if it is a board. */
export function decode({ X, O }: Encoding, value: Value | undefined): string | undefined {
  return cellsOf(value)?.[0]
    .map((cell) => (cell === X ? "X" : cell === O ? "O" : "."))
    .join("");
}

/** 0 or 1, if `value` is the nine numbers from there in order. */
export const firstNumber = (value?: Value) =>
  [0, 1].find((first) => `${value}` === `${nine((index) => index + first)}`);

/** The variables that hold the game's board, or will once a game starts. */
export function boardVariables({ variables }: Survey): string[] {
  const isNamed = (name: string) =>
    /board|^(\w+\.)?(grid|state|game|cells|squares|field|b|table|matrix|current_?state|game_?state)$/i.test(
      name,
    );
  const isUnset = (value?: Value) => !value || `${value}` === "";
  const isBlank = (value?: Value) => {
    const [cell, ...others] = new Set(cellsOf(value)?.[0].map((cell) => `${cell}`.trim()));
    return cell !== undefined && !others.length && !cell.startsWith("<"); // which is an object
  };
  return Object.entries(variables).flatMap(([name, value]) => {
    const isNamedSo =
      isNamed(name) && !/size|len|row|col|width/i.test(name) && (cellsOf(value) || isUnset(value));
    return isNamedSo || (isBlank(value) && typeof value === "object") ? name : [];
  });
}

/** Every encoding that is worth trying, the likeliest first. */
export function encodings(survey: Survey): Encoding[] {
  const { strings, variables, newBoards } = survey;
  const seen = [...boardVariables(survey).map((name) => variables[name]), ...newBoards].flatMap(
    (each) => [cellsOf(each) ?? []].filter((found) => found.length),
  ) as [Value[], Encoding["shape"]][];
  const isMark = (cell: Value) => /^[xo]$/i.test(`${cell}`);
  const seenFree = seen.map(([cells]) => {
    const free = cells.filter((cell) => !isMark(cell));
    return free.length === 9 && new Set(free).size === 9
      ? free
      : nine(() => free.find((cell) => !cell) ?? free[0] ?? null);
  });
  const named = (pattern: RegExp) =>
    Object.entries(variables).flatMap(([name, value]) =>
      pattern.test(name.replace(/.*\./, "")) && ["string", "number"].includes(typeof value)
        ? [value]
        : [],
    );
  const usualFree = [
    ...named(/^(empty|blank)/i),
    ...[" ", "", "-", "_", ".", "*", "0"].filter((each) => strings.includes(each)),
    ...strings.filter((each) => /^(none|empty|blank|[e#?]|[ _-]{2,3})$/i.test(each)),
    null,
    0,
    -1,
  ].map((free) => nine(() => free));
  const counted = [
    nine((index) => index),
    nine((index) => index + 1),
    nine((index) => `${index + 1}`),
  ];

  const letters = [
    ["X", "O"],
    ["x", "o"],
    ["X", "0"],
    ["X", "o"],
    ["x", "O"],
    ["1", "2"],
  ].filter((pair) => pair.every((each) => strings.includes(each)));
  // Marks of the program's own, such as emoji, where it gives just two to its sides.
  const own = [
    ...new Set(named(/^([xo]|ai|bot|comp(uter)?|human|[xo]?_?(player|opponent)_?[xo12]?)$/i)),
  ];
  const usual = [...letters, [1, -1], [1, 2], [1, 0]];
  const isNew = own.length === 2 && !usual.some((pair) => pair.every((mark) => own.includes(mark)));
  const sides = isNew ? [...usual, own] : usual;
  // Where a free cell is 0, the marks are likelier to be numbers than letters.
  const sidesBeside = (free: Value[]) =>
    free.every((cell) => cell === 0) ? [...sides.slice(letters.length), ...letters] : sides;
  const shapes = new Set([...seen.map(([, shape]) => shape), ...SHAPES]);
  const frees = new Map(
    [...seenFree, ...usualFree, ...counted].map((free) => [JSON.stringify(free), free]),
  );
  const all = [...shapes].flatMap((shape) =>
    [...frees.values()].flatMap((free) =>
      sidesBeside(free).map(([X = null, O = null]): Encoding => ({ shape, X, O, free })),
    ),
  );
  const fitsText = ({ X, free }: Encoding) =>
    typeof X === "string" && free.every((cell) => typeof cell === "string" && cell.length === 1);
  return all.filter(
    (each) =>
      !each.free.includes(each.X) &&
      !each.free.includes(each.O) &&
      (each.shape !== "text" || fitsText(each)),
  );
}
