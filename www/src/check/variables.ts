/** The state that a program's game would have set up, had it been played to a position. */

import type { Survey, Value } from "../sandbox/protocol.ts";
import { boardVariables, type Encoding, firstNumber } from "./boards.ts";
import type { Source } from "./calls.ts";
import { bare, LISTS_MOVES, OPPONENT, OWN_SIDE, strongest } from "./names.ts";

/** What a game would have put in the variables: the sides, whose turn it is, tallies and the board. */
export function gameVariables(survey: Survey, { X, O, free }: Encoding): Record<string, Source> {
  const all = Object.entries(survey.variables);
  const boards = boardVariables(survey).map((variable) => [variable, { fixed: "$board" }]);
  const hasOpponent = all.some(([variable]) => OPPONENT.test(bare(variable)));
  const hasOwnSide = all.some(([variable]) => /^(ai|agent|comp|bot|cpu)/.test(bare(variable)));
  const [setting] = strongest(survey);
  function sourceOf(name: string, value: Value): Source | undefined {
    if (value === 0 && /^(num)?(marked|filled|moves?(count|made|played)|moves$)/.test(name))
      return "taken";
    const first = firstNumber(value);
    if (first !== undefined && LISTS_MOVES.test(name)) return first ? "freeFrom1" : "freeFrom0";
    // Nine numbers in order are a new board only if that is how its free cells are written.
    if (first === free[0] && firstNumber(free) === first && !boards.length)
      return { fixed: "$board" };
    if (setting && /diffic/.test(name) && (value === null || typeof value === "string"))
      return { fixed: setting };
    if (value === 9 && /empty|remaining|left|free/.test(name)) return "free";
    const isTurn = /turn|current|tomove/.test(name) && (value === X || value === O);
    if (value !== null && value !== "" && !isTurn) return undefined;
    if (OWN_SIDE.test(name)) return "mover";
    if (name === "player" && hasOpponent && !hasOwnSide) return "mover";
    return OPPONENT.test(name) || /^player|^choice$/.test(name) ? "other" : undefined;
  }
  const sources = all.map(([variable, value]) => [variable, sourceOf(bare(variable), value)]);
  return Object.fromEntries([...sources.filter(([, source]) => source), ...boards]);
}

/** The functions that start a new game, and that no search calls. */
export function restartsOf({ functions }: Survey): string[] {
  const searches = functions.filter(
    ({ name, isRecursive }) => isRecursive && !/move|turn|click|play/.test(bare(name)),
  );
  const inSearch = searches.flatMap(({ mentions }) => mentions.map(bare));
  return functions
    .filter(({ name, required }) => !required && !inSearch.includes(bare(name)))
    .map(({ name }) => name)
    .filter((name) =>
      /^(reset|restart|new|replay|play|start)(game|board|again)?$/.test(bare(name)),
    );
}
