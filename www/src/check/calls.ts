/** The ways in which a program's function might expect to be called. */

import type { Case, Mark } from "../engine/index.ts";
import type { Argument, Call, FunctionInfo, Survey } from "../sandbox/protocol.ts";
import { boardVariables, type Encoding, encode } from "./boards.ts";

/** What an argument is: fixed, or else one of these, which follow from the position. */
export type Source =
  | { fixed: Argument }
  | "mover"
  | "other"
  | "free"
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

/** A name without its class, case and underscores, so that `findBestMove` is `find_best_move`. */
export const bare = (name: string) => name.replace(/.*\.|_/g, "").toLowerCase();

export const freeCells = (board: string) => board.split(".").length - 1;

const SIDE = /player|turn|mark|symbol|letter|sign|side|colou?r|piece|^(ai|p|me|who|comp\w*|bot)$/;
const OPPONENT = /human|opp|enemy|other|user|^hu/;
const OWN_SIDE =
  /^(ai|comp|bot|cpu|machine|my)|^(letter|mark|symbol|sign)$|turn|^current(player)?$|^tomove$/;

/** What a parameter may want, by its name. `isFirst` is for one that would otherwise be unknown. */
function sourcesFor(survey: Survey, parameter: string, isFirst: boolean): Source[] {
  const name = bare(parameter);
  if (/^use|prun/.test(name)) return fixed(false);
  if (/^(alpha|alfa|a)$/.test(name)) return fixed(-1e6);
  if (/^beta$/.test(name) || (name === "b" && !isFirst)) return fixed(1e6);
  if (/depth|level|^(d|ply)$/.test(name)) return [...fixed(0, 9), "free"];
  if (/max|^is|minimi/.test(name)) return [...fixed(true, false), "isX", "isO", "mover"];
  if (OPPONENT.test(name)) return ["other"];
  if (SIDE.test(name) && !/board/.test(name))
    return ["mover", ...fixed(true, false), "other", "sign", ...playerObjects(survey)];
  return isFirst || /board|state|grid|game/.test(name) ? boardSources(survey) : [];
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
  const lists = info.parameters
    .slice(0, needed)
    .reduce<Source[][]>(
      (lists, name, index) =>
        lists.flatMap((list) =>
          (known[bare(name)] ?? sourcesFor(survey, name, index === 0)).map((source) => [
            ...list,
            source,
          ]),
        ),
      [[]],
    );
  return lists.slice(0, MOST_CALLINGS).map((sources) => ({ function: info, sources }));
}

/** Makes the calls of one calling, under one encoding. */
export function caller(
  survey: Survey,
  encoding: Encoding,
  { function: { name }, sources }: Calling,
): (position: Case) => Call {
  const variables: Record<string, Source> = {};
  for (const [variable, value] of Object.entries(survey.variables)) {
    // Sides that the game would have asked for, and whose turn it is.
    const isTurn =
      /turn|current|tomove/.test(bare(variable)) && (value === encoding.X || value === encoding.O);
    if (value !== null && value !== "" && !isTurn) continue;
    if (OWN_SIDE.test(bare(variable))) variables[variable] = "mover";
    else if (OPPONENT.test(bare(variable)) || /^player/.test(bare(variable)))
      variables[variable] = "other";
  }
  for (const variable of boardVariables(survey)) variables[variable] = { fixed: "$board" };

  return ({ board, player }) => {
    const cell = board.indexOf(".");
    const [row, column] = [Math.floor(cell / 3), cell % 3];
    const other: Mark = player === "X" ? "O" : "X";
    const values = {
      mover: encoding[player],
      other: encoding[other],
      free: freeCells(board),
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
      isSmall: freeCells(board) <= SMALL,
    };
  };
}
