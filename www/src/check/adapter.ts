/** A short function that tells the checker how to call a program, filled in as far as it can be. */

import type { Mark } from "../engine/index.ts";
import type { Language, Survey, Value } from "../sandbox/protocol.ts";
import type { Encoding } from "./boards.ts";
import type { Source } from "./calls.ts";
import type { Dialect } from "./dialect.ts";
import type { MoveForm } from "./moves.ts";
import { SYNTAX, type Syntax } from "./syntax.ts";
import { gameVariables } from "./variables.ts";

/** What an adapter is given. */
export const PLAIN: Encoding = { shape: "text", X: "X", O: "O", free: Array(9).fill(".") };

type Guess = Partial<Dialect> & Pick<Dialect, "encoding">;

/** The number from 1 of the cell that `move` names. */
function cellIn(syntax: Syntax, { shape }: Encoding, { form, path, keys = [] }: MoveForm): string {
  const index = (key: string) => `[${/^\d$/.test(key) ? key : syntax.value(key)}]`;
  const [where, ...parts] = path;
  const start =
    where === "changed" ? syntax.global(parts.shift() ?? "") : where === "board" ? "state" : "move";
  const move = start + parts.map(index).join("");
  const [first, second] = keys.map((key) => move + index(key));
  const cell = {
    rows: `[${syntax.row}][i % 3]`,
    flat: "[i]",
    text: "[i]",
    padded: "[i + 1]",
    map: "[i + 1]",
  };
  return {
    pair: `3 * ${first} + ${second} + 1`,
    swapped: `3 * ${second} + ${first} + 1`,
    from0: `${move} + 1`,
    from1: move,
    board: syntax.change(move + cell[shape]),
  }[form];
}

/** The one side that a program plays, if it does not play both. */
function onlySide({ groups, calling }: Guess): Mark | undefined {
  if (!groups) return calling?.sources.includes("mover") ? undefined : "O";
  const [side, ...others] = new Set(groups.map((group) => group[0] as Mark));
  return others.length ? undefined : side;
}

export function adapterFor(language: Language, survey: Survey, guess: Guess): string {
  const syntax = SYNTAX[language];
  const { encoding, calling } = guess;
  const { shape, X, O, free } = encoding;

  // A program that plays one side is shown every board from that side.
  const side = onlySide(guess);
  const mark = (ofX: Value, ofO: Value) =>
    side
      ? syntax.value(side === "X" ? ofX : ofO)
      : syntax.choice(syntax.isX, syntax.value(ofX), syntax.value(ofO));
  const number = `i + ${Number(free[0])}`;
  const numbered = typeof free[0] === "string" ? syntax.text(number) : number;
  const blank = free[0] === free[1] ? syntax.value(free[0] ?? null) : numbered;

  // A class is given an instance. In JavaScript, an object is used as it is.
  const holders = new Set<string>();
  const holder = (name: string) => {
    if (language !== "python" && name in survey.variables && !/^[A-Z]/.test(name)) return name;
    holders.add(name);
    return `the_${name}`;
  };
  const qualified = (name: string, bare: (name: string) => string) =>
    name.includes(".") ? name.replace(/^[^.]+/, holder) : bare(name);
  const written = (source: Source): string => {
    if (typeof source === "object") {
      const { fixed } = source;
      if (typeof fixed !== "string" || !fixed.startsWith("$")) return syntax.value(fixed);
      return fixed === "$board" ? "state" : holder(fixed.slice(1));
    }
    const known: Partial<Record<typeof source, string>> = {
      mover: "own",
      other: "other",
      both: "[own, other]",
      free: syntax.free,
      freeFrom0: syntax.freeFrom(0),
      freeFrom1: syntax.freeFrom(1),
      taken: `9 - (${syntax.free})`,
      isX: mark(true, false),
      isO: mark(false, true),
      sign: mark(1, -1),
    };
    return known[source] ?? "[]";
  };

  const settings = Object.entries(gameVariables(survey, encoding))
    .filter(([name]) => !/button/i.test(name))
    .map(([name, source]) => `${qualified(name, syntax.global)} = ${written(source)}`);
  const call = calling
    ? `${qualified(calling.function.name, String)}(${calling.sources.map(written).join(", ")})`
    : "your_function(state)";
  const move = guess.move ?? {
    form: shape === "rows" ? "pair" : "from0",
    path: ["result"],
    keys: ["0", "1"],
  };
  return syntax.whole([
    syntax.declare("own", mark(X, O)),
    syntax.declare("other", mark(O, X)),
    syntax.declare("cells", syntax.cells(blank)),
    syntax.declare("state", syntax.shapes[shape]),
    ...[...holders].map((name) => syntax.declare(`the_${name}`, syntax.instance(name))),
    ...settings,
    ...(move.path[0] === "result" ? [syntax.declare("move", call)] : syntax.play(call)),
    `return ${cellIn(syntax, encoding, move)}`,
  ]);
}
