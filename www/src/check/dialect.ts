/** Works out how a program writes boards, sides and moves, by trying each way on a few boards. */

import type { Case } from "../engine/index.ts";
import type { Call, Failure, FunctionInfo, Reply, Survey, Value } from "../sandbox/protocol.ts";
import { type Encoding, encodings } from "./boards.ts";
import { type Calling, caller, callings, freeCells, type Source } from "./calls.ts";
import { type MoveForm, markedIn, moveForms, moveIn } from "./moves.ts";
import { bare } from "./names.ts";
import { askAll, hasHung, lackIn, type Session, spread, wrongMoves } from "./session.ts";

/** A kind of position: who is to move, then who started. */
export type Group = `${Case["player"]}${Case["starter"]}`;
export const groupOf = ({ player, starter }: Case): Group => `${player}${starter}`;

export interface Dialect {
  encoding: Encoding;
  calling: Calling;
  move: MoveForm;
  /** The kinds of position that it is written for. */
  groups: Group[];
  /** The share of the trial boards on which it was wrong. */
  wrong: number;
}

export type Family = "adapter" | "handout" | "cs50" | "other";
export const ADAPTER = "choose_move_for_lab";

/** It may play both sides of games that X starts; or one side, whoever starts or if one does. */
const COVERS: Group[][] = [
  ["XX", "OX"],
  ["OX", "OO"],
  ["XX", "XO"],
  ["OX"],
  ["XO"],
  ["XX"],
  ["OO"],
];
const GROUPS: Group[] = ["XX", "OX", "OO", "XO"];
const [TRIALS, MOST_FUNCTIONS] = [24, 6];
/** A program that ignores the board it is given searches a whole game at every try. */
const PATIENCE_MS = 15_000;
/** Any legal move at all is wrong on about this share of the trial boards. */
const BY_CHANCE = 0.5;

export function familyOf({ functions }: Survey): Family {
  const has = (name: string, parameters?: number) =>
    functions.some(
      (each) => bare(each.name) === name && (parameters ?? each.required) === each.required,
    );
  if (has(bare(ADAPTER))) return "adapter";
  if (has("minimax", 1) && has("actions") && has("player")) return "cs50";
  return has("findbestmove", 1) || has("findbestmove", 2) ? "handout" : "other";
}

/** The functions that might choose a move, the likeliest first. */
export function choosers(survey: Survey): FunctionInfo[] {
  const only = { adapter: bare(ADAPTER), cs50: "minimax", handout: "findbestmove", other: "" }[
    familyOf(survey)
  ];
  const rank = ({ name, isRecursive }: FunctionInfo) =>
    /best|optimal/.test(bare(name))
      ? 0
      : /move|ai|comp|bot|cpu|decis|choose/.test(bare(name))
        ? 1
        : isRecursive
          ? 2
          : 3;
  const candidates = survey.functions.filter((each) =>
    only
      ? bare(each.name) === only
      : each.searches &&
        (each.required || !/^(main|init|play|run|start|game)(game|loop)?$/.test(bare(each.name))),
  );
  return candidates.sort((one, other) => rank(one) - rank(other)).slice(0, MOST_FUNCTIONS);
}

const isLegal = ({ board }: Case, move?: number) => board[(move ?? 0) - 1] === ".";

/** The covers that a program of `family` can have. The handout lets either side start. */
function coversOf(family: Family): Group[][] {
  return COVERS.slice(0, { adapter: 1, cs50: 1, handout: 3, other: COVERS.length }[family]);
}

/** The form and cover under which `replies` are least often wrong. Few of the moves may be illegal. */
function bestReading(family: Family, encoding: Encoding, trials: Case[], replies: Reply[]) {
  let best: Omit<Dialect, "encoding" | "calling"> | undefined;
  for (const move of moveForms(replies)) {
    const moves = trials.map(({ board }, index) =>
      moveIn(replies[index] ?? {}, move, encoding, board),
    );
    for (const groups of coversOf(family)) {
      const indices = trials.flatMap((each, index) =>
        groups.includes(groupOf(each)) ? [index] : [],
      );
      const legal = indices.filter((index) => isLegal(trials[index] as Case, moves[index]));
      if (legal.length < 0.7 * indices.length) continue;
      const mistakes = wrongMoves(
        indices.map((index) => trials[index]),
        indices.map((index) => moves[index]),
      );
      const wrong = mistakes.length / indices.length;
      // A program that puts down X is not a poor player of O.
      const marksRightly = (index: number) =>
        markedIn(replies[index] ?? {}, move, encoding)?.[(moves[index] ?? 0) - 1] ===
        trials[index]?.player;
      if (wrong && move.form === "board" && !legal.every(marksRightly)) continue;
      // A narrower cover must be clearly better, or it would hide a mistake.
      const margin = best && best.groups.length > groups.length ? 0.2 : 0;
      if (wrong + margin < (best?.wrong ?? 2)) best = { move, groups, wrong };
    }
  }
  return best;
}

/** Whether it plainly knows the marks, since it is right far more often than chance. */
export const isMostlyRight = (dialect?: Dialect) => (dialect?.wrong ?? 1) < BY_CHANCE / 2;

/**
 * Whether a wrong move can only be the program's own. That needs a function that is given nothing
 * but the board and the mover, reads no setting or tally that a game would keep up, and is mostly right.
 */
export function isCertain({ variables }: Survey, dialect: Dialect): boolean {
  const { calling, encoding } = dialect;
  const { sources, function: info } = calling;
  const isGiven = (source: Source) =>
    source === "mover" || (typeof source === "object" && `${source.fixed}`.startsWith("$"));
  const isState = ([name, value]: [string, Value]) => {
    const own = name.replace(/.*\./, "");
    const isSetting = /diffic|level|mode|depth|easy|limit/i.test(own);
    const isKeptUp =
      own !== own.toUpperCase() &&
      value !== encoding.X &&
      value !== encoding.O &&
      (["number", "boolean"].includes(typeof value) || `${value}` === "");
    return (
      info.mentions.includes(own) && (isSetting || (isKeptUp && !/board|node|inf|size/i.test(own)))
    );
  };
  return (
    isMostlyRight(dialect) &&
    sources.every(isGiven) &&
    info.parameters.length === sources.length &&
    !Object.entries(variables).some(isState)
  );
}

/** What went wrong when the likeliest way was tried, if no way works. */
export interface Miss {
  calling: Calling;
  encoding: Encoding;
  position: Case;
  reply: Reply;
}

interface Found {
  dialect?: Dialect;
  miss?: Miss;
  /** A module that the likeliest board led to, and the sandbox lacks. */
  missing?: Failure;
}

export async function findDialect(session: Session, known?: Encoding): Promise<Found> {
  const { survey } = session;
  const family = familyOf(survey);
  const telling = GROUPS.map((group) =>
    session.cases.filter((each) => each.is_telling && groupOf(each) === group),
  );
  const trials = telling.flatMap((cases) => spread(cases, TRIALS));
  const firstLook = telling.flatMap((cases) =>
    spread(
      cases.filter(({ board }) => freeCells(board) <= 3),
      2,
    ),
  );
  const ways = choosers(survey).flatMap((each): Calling[] =>
    family === "adapter"
      ? [{ function: each, sources: [{ fixed: "$board" }, "mover"] }]
      : callings(survey, each),
  );

  /** How well one way does on the trials, if it gives moves at all on the first look. */
  async function readingOf(encoding: Encoding, call: (position: Case) => Call, looks: Reply[]) {
    const legalUnder = (form: MoveForm) =>
      firstLook.filter((each, index) =>
        isLegal(each, moveIn(looks[index] ?? {}, form, encoding, each.board)),
      );
    if (!moveForms(looks).some((form) => legalUnder(form).length >= 3)) return undefined;
    const replies = await askAll(session, trials.map(call));
    return bestReading(family, encoding, trials, replies);
  }

  const found: Found = {};
  let hangs = 0;
  const end = performance.now() + PATIENCE_MS;
  for (const encoding of known ? [known] : encodings(survey)) {
    for (const calling of ways) {
      const { dialect } = found;
      const works = dialect !== undefined && dialect.wrong < BY_CHANCE;
      // Once a shape works, only other marks are worth trying.
      if (
        works &&
        (encoding.shape !== dialect.encoding.shape || encoding.free !== dialect.encoding.free)
      )
        break;
      if (!works && performance.now() > end) return found;

      const call = caller(survey, encoding, calling);
      const looks = await askAll(session, firstLook.map(call));
      const [reply = {}] = looks;
      found.miss ??= { calling, encoding, position: firstLook[0] as Case, reply };
      if (encoding === found.miss.encoding) found.missing ??= lackIn(looks);
      if (hasHung(reply) && ++hangs > 1) return found;

      const reading = await readingOf(encoding, call, looks);
      // Less likely marks must be far better, or they would be picked for hiding a mistake.
      const toBeat = dialect ? dialect.wrong / (dialect.encoding === encoding ? 1 : 8) : 2;
      if (reading && reading.wrong < toBeat) found.dialect = { encoding, calling, ...reading };
      if (found.dialect?.wrong === 0) return found;
    }
  }
  return found;
}
