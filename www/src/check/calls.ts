/** The ways in which a program's function might expect to be called. */

import type { Case, Mark } from "../engine/index.ts";
import type { Argument, Call, FunctionInfo, Survey } from "../sandbox/protocol.ts";
import { boardVariables, type Encoding, encode } from "./boards.ts";
import { bare, OPPONENT, SETTING, SIDE, strongest } from "./names.ts";
import { gameVariables, restartsOf } from "./variables.ts";

/** What an argument is: fixed, or else one of these, which follow from the position. */
export type Source =
  | { fixed: Argument }
  | "mover"
  | "other"
  | "free"
  | "taken"
  | "both"
  | "freeFrom0"
  | "freeFrom1"
  | "isX"
  | "isO"
  | "sign"
  | "row"
  | "column"
  | "pair"
  | "from0"
  | "from1";

export interface Calling {
  function: FunctionInfo;
  sources: Source[];
}

/** A board is small if it has no more free cells than this. */
export const SMALL = 4;
const MOST_CALLINGS = 24;
const fixed = (...values: Argument[]): Source[] => values.map((value) => ({ fixed: value }));

export const freeCells = (board: string) => board.split(".").length - 1;

/** What a parameter may want, by its name. `isFirst` is for one that would otherwise be unknown. */
function sourcesFor(survey: Survey, parameter: string, isFirst: boolean): Source[] {
  const name = bare(parameter);
  if (/^use|prun/.test(name)) return fixed(false);
  if (/^(alpha|alfa|a)$/.test(name)) return fixed(-1e6);
  if (/^beta$/.test(name) || (name === "b" && !isFirst)) return fixed(1e6);
  if (SETTING.test(name)) return fixed(...strongest(survey), 3, 9);
  if (/depth|level|^(d|ply)$/.test(name)) return [...fixed(0, 9), "free"];
  if (/max|^is|minimi/.test(name)) return [...fixed(true, false), "isX", "isO", "mover"];
  if (/^(players|marks|symbols)$/.test(name)) return ["both"];
  if (OPPONENT.test(name)) return ["other"];
  if (SIDE.test(name) && !/board/.test(name))
    return ["mover", "other", ...fixed(true, false), "sign", ...playerObjects(survey)];
  if (/size|^(n|dim\w*)$/.test(name)) return fixed(3);
  if (/board|state|grid|game/.test(name)) return boardSources(survey);
  // A name in another language, perhaps.
  return isFirst ? [...boardSources(survey), "mover"] : ["mover", "other", ...fixed(3, 0, true)];
}

/** Objects that hold a mark, which is set to the mover's. */
function playerObjects({ variables }: Survey): Source[] {
  return fixed(
    ...Object.keys(variables).flatMap((name) =>
      /\.(letter|mark|symbol|sign)$/.test(name) ? `$${name.replace(/\..*/, "")}` : [],
    ),
  );
}

/** The board itself, or an object that holds it. */
function boardSources(survey: Survey): Source[] {
  const holders = boardVariables(survey).flatMap((name) => /^(.+)\./.exec(name)?.[1] ?? []);
  return fixed("$board", ...new Set(holders.map((holder) => `$${holder}`)));
}

/** Each way to fill the parameters that `info` needs, the likeliest first. */
export function callings(
  survey: Survey,
  info: FunctionInfo,
  known: Record<string, Source[]> = {},
): Calling[] {
  const needed = Math.max(
    info.required,
    ...info.parameters.map((name, index) => (bare(name) in known ? index + 1 : 0)),
  );
  // A way is as unlikely as the places of its choices, added up.
  let ways = [{ sources: [] as Source[], doubt: 0 }];
  for (const [index, name] of info.parameters.slice(0, needed).entries()) {
    const choices = known[bare(name)] ?? sourcesFor(survey, name, index === 0);
    ways = ways
      .flatMap(({ sources, doubt }) =>
        choices.map((source, place) => ({ sources: [...sources, source], doubt: doubt + place })),
      )
      .sort((one, other) => one.doubt - other.doubt)
      .slice(0, MOST_CALLINGS);
  }
  return ways.map(({ sources }) => ({ function: info, sources }));
}

/** Makes the calls of one calling, under one encoding. */
export function caller(
  survey: Survey,
  encoding: Encoding,
  { function: { name }, sources }: Calling,
): (position: Case) => Call {
  const variables = gameVariables(survey, encoding);
  const restarts = restartsOf(survey).filter((each) => each !== name);
  return ({ board, player }) => {
    const cell = board.indexOf(".");
    const [row, column] = [Math.floor(cell / 3), cell % 3];
    const other: Mark = player === "X" ? "O" : "X";
    const freeFrom = (first: number) =>
      [...board].flatMap((mark, at) => (mark === "." ? at + first : []));
    const values = {
      mover: encoding[player],
      other: encoding[other],
      free: freeCells(board),
      both: [encoding[player], encoding[other]],
      freeFrom0: freeFrom(0),
      freeFrom1: freeFrom(1),
      taken: 9 - freeCells(board),
      isX: player === "X",
      isO: player === "O",
      sign: player === "X" ? 1 : -1,
      row,
      column,
      pair: [row, column],
      from0: cell,
      from1: cell + 1,
    };
    const value = (source: Source) => (typeof source === "string" ? values[source] : source.fixed);
    return {
      name,
      arguments: sources.map(value),
      board: encode(encoding, board),
      variables: Object.fromEntries(
        Object.entries(variables).map(([name, source]) => [name, value(source)]),
      ),
      restarts,
      isSmall: freeCells(board) <= SMALL,
    };
  };
}
