/** The ways in which programs give back a move. */

import type { Reply, Value } from "../sandbox/protocol.ts";
import { decode, type Encoding } from "./boards.ts";

export interface MoveForm {
  /** How the move is written. `board` is a board with the move made. */
  form: "pair" | "swapped" | "from0" | "from1" | "board";
  /** Where it is in a reply. */
  path: string[];
  /** The keys of a pair's two numbers. */
  keys?: string[];
}

/** The keys that a row and a column can have. */
const PAIRS = [
  [/^0$/, /^1$/],
  [/^1$/, /^2$/],
  [/row|^[irx]$/i, /col|^[jcy]$/i],
];

const partAt = (value: unknown, path: string[]) =>
  path.reduce((part, key) => (part as Record<string, unknown> | null)?.[key], value) as
    | Value
    | undefined;

/** The board that `reply` gives, if that is its form. */
export const markedIn = (reply: Reply, { path }: MoveForm, encoding: Encoding) =>
  decode(encoding, partAt(reply, path));

/** The cell, from 1, that `reply` names for `board`. It may be taken. */
export function moveIn(
  reply: Reply,
  { form, path, keys = [] }: MoveForm,
  encoding: Encoding,
  board: string,
): number | undefined {
  const value = partAt(reply, path);
  const within = (part: unknown, most: number) =>
    /^\d$/.test(`${part}`) && typeof part !== "object" && Number(part) <= most
      ? Number(part)
      : Number.NaN;
  const [first = 0, second = 0] = keys.map((key) => within(partAt(value, [key]), 2));
  const marked = () => {
    const cells = [...(decode(encoding, value) ?? board)].flatMap((mark, index) =>
      mark === board[index] ? [] : [index + 1],
    );
    return cells.length === 1 ? cells[0] : undefined;
  };
  const cell = {
    pair: () => 3 * first + second + 1,
    swapped: () => 3 * second + first + 1,
    from0: () => within(value, 8) + 1,
    from1: () => within(value, 9),
    board: marked,
  }[form]();
  return cell || undefined;
}

/** Every form that some part of `value`, at `path` in a reply, could have. */
export function formsOf(value: Value | undefined, path: string[]): MoveForm[] {
  if (typeof value !== "object")
    return [
      { form: "from0", path },
      { form: "from1", path },
      { form: "board", path },
    ];
  if (!value) return [];
  if (Object.keys(value).length >= 9) return [{ form: "board", path }];
  const pairs = PAIRS.map((pair) =>
    pair.flatMap((pattern) => Object.keys(value).find((key) => pattern.test(key)) ?? []),
  ).filter((keys) => keys.length === 2);
  const parts = path.length < 3 ? Object.entries(value) : [];
  return [
    ...(["pair", "swapped"] as const).flatMap((form) =>
      pairs.map((keys) => ({ form, path, keys })),
    ),
    { form: "board", path },
    ...parts.flatMap(([key, part]) => formsOf(part, [...path, key])),
  ];
}

/** Every form that any of `replies` could have, with results before side effects. */
export function moveForms(replies: Reply[]): MoveForm[] {
  const forms = [
    ...replies.flatMap(({ result }) => formsOf(result, ["result"])),
    { form: "board" as const, path: ["board"] },
    ...replies.flatMap(({ changed = {} }) =>
      Object.entries(changed).flatMap(([name, value]) => formsOf(value, ["changed", name])),
    ),
  ];
  return [...new Map(forms.map((each) => [JSON.stringify(each), each])).values()];
}
