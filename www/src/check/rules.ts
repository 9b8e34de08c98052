/** Tries a program's other functions: the handout's, and CS50's. The engine judges what they say. */

import { type Case, judge_rule, type Rule, type RuleVerdict } from "../engine/index.ts";
import type { FunctionInfo, Reply, Value } from "../sandbox/protocol.ts";
import { decode, type Encoding } from "./boards.ts";
import { type Calling, caller, callings, freeCells, SMALL, type Source } from "./calls.ts";
import { sweep } from "./choices.ts";
import { formsOf, moveIn } from "./moves.ts";
import { bare } from "./names.ts";
import type { Row } from "./report.ts";
import { askAll, lackIn, type Session, spread } from "./session.ts";

type Names = [name: string, rule: Row["rule"]][];

export const HANDOUT: Names = [
  ["print_board", "print"],
  ["check_winner", "winner"],
  ["is_draw", "draw"],
  ["is_game_over", "over"],
  ["get_available_moves", "moves"],
  ["make_move", "result"],
  ["evaluate", "utility"],
  ["minimax", "value"],
  ["minimax_alpha_beta", "value"],
];
export const CS50: Names = [
  ["actions", "moves"],
  ["result", "result"],
  ["winner", "winner"],
  ["terminal", "over"],
  ["utility", "utility"],
];

const MOVE: Source[] = ["pair", "from0", "from1"];
const PARAMETERS: Record<string, Source[]> = {
  row: ["row"],
  r: ["row"],
  i: ["row"],
  col: ["column"],
  column: ["column"],
  c: ["column"],
  j: ["column"],
  action: MOVE,
  move: MOVE,
  position: MOVE,
  pos: MOVE,
  index: MOVE,
};

function applies(rule: Rule, { is_over }: Case): boolean {
  return rule === "utility"
    ? is_over
    : ["moves", "result", "value"].includes(rule)
      ? !is_over
      : true;
}

const isTrue = (value?: Value) => !!value && `${value}` !== "";
const signOf = (value?: Value) => `${Math.sign(Number(Array.isArray(value) ? Number.NaN : value))}`;

/** The ways to put a reply as the engine expects it for `rule`. */
function phrasings(
  rule: Rule,
  encoding: Encoding,
  sample: Reply[],
): ((reply: Reply, position: Case) => string)[] {
  switch (rule) {
    case "winner":
      return [({ result }) => JSON.stringify(result)];
    case "draw":
    case "over":
      return [({ result }) => `${isTrue(result)}`];
    case "utility":
    case "value":
      return [({ result }) => signOf(result)];
    case "result":
      return [({ result, board }) => decode(encoding, result) ?? decode(encoding, board) ?? ""];
    case "moves": {
      const items = ({ result }: Reply) => (Array.isArray(result) ? result : []);
      return formsOf(sample.flatMap(items)[0], ["result"]).map(
        (form) =>
          (reply, { board }) =>
            items(reply)
              .map((result) => moveIn({ result }, form, encoding, board))
              .sort()
              .join(),
      );
    }
  }
}

/** A function that is told a side is asked about both, and its two answers make one. */
async function askBothSides(
  session: Session,
  call: ReturnType<typeof caller>,
  positions: Case[],
): Promise<Reply[]> {
  const about = (player: Case["player"]) =>
    askAll(
      session,
      positions.map((each) => ({ ...call({ ...each, player }), isSmall: true })),
    );
  const [forX, forO] = [await about("X"), await about("O")];
  return forX.map((reply, index) => ({
    failure: reply.failure ?? forO[index]?.failure,
    result: [isTrue(reply.result), isTrue(forO[index]?.result)],
  }));
}

interface Way {
  calling: Calling;
  phrase(reply: Reply, position: Case): string;
}

function judge(rule: Rule, { phrase }: Way, positions: Case[], replies: Reply[]): RuleVerdict {
  const line = (reply: Reply, index: number) => {
    const position = positions[index] as Case;
    return `${position.board}\t${position.player}\t${reply.failure ? "!" : phrase(reply, position)}`;
  };
  return judge_rule(rule, replies.map(line).join("\n"));
}

const isToldSide = (rule: Rule, { sources }: Calling) =>
  rule === "winner" && sources.includes("mover");

function ask(
  session: Session,
  encoding: Encoding,
  rule: Rule,
  calling: Calling,
  positions: Case[],
) {
  const call = caller(session.survey, encoding, calling);
  if (isToldSide(rule, calling)) return askBothSides(session, call, positions);
  return askAll(
    session,
    positions.map((each) => ({ ...call(each), isSmall: true })),
  );
}

/** The way to call `info` and read its answers under which it is least often wrong, if any makes sense. */
export async function findWay(
  session: Session,
  encoding: Encoding,
  rule: Rule,
  info: FunctionInfo,
  cases: Case[],
) {
  const trials = spread(
    cases.filter((each) => applies(rule, each) && freeCells(each.board) < SMALL),
    90,
  );
  let best: (Way & RuleVerdict) | undefined;
  let cause: RuleVerdict["cause"];
  for (const calling of callings(session.survey, info, rule === "result" ? PARAMETERS : {})) {
    const replies = await ask(session, encoding, rule, calling, trials);
    for (const phrase of phrasings(rule, encoding, replies)) {
      const verdict = judge(rule, { calling, phrase }, trials, replies);
      cause ??= verdict.cause;
      const isSound =
        verdict.is_understood &&
        replies.filter(({ failure }) => failure).length < trials.length / 2;
      if (isSound && verdict.wrong < (best?.wrong ?? Infinity))
        best = { calling, phrase, ...verdict };
    }
    if (best?.wrong === 0 || replies.at(-1)?.failure?.kind === "endless") break;
  }
  return { best, cause };
}

export async function tryRule(
  session: Session,
  encoding: Encoding,
  info: FunctionInfo,
  cases: Case[],
  row: Row,
  onProgress: () => void,
): Promise<void> {
  const { rule } = row;
  if (rule === "print" || rule === "move" || !rule)
    return tryPrinting(session, encoding, info, cases, row);
  const { best: way, cause } = await findWay(session, encoding, rule, info, cases);
  if (!way) return void Object.assign(row, { state: "unclear", cause });

  const positions = cases.filter((each) => applies(rule, each));
  const replies: Reply[] = [];
  row.total = positions.length;
  if (rule === "value") {
    await sweep(
      session,
      { positions, call: caller(session.survey, encoding, way.calling), mayRemember: () => true },
      (_, slice) => {
        row.tried = replies.push(...slice);
        onProgress();
        return slice.some(({ failure }) => failure) ? positions.length : row.tried;
      },
    );
  } else {
    row.tried = replies.push(...(await ask(session, encoding, rule, way.calling, positions)));
  }
  const verdict = judge(rule, way, positions, replies);
  const failed = replies.flatMap(({ failure }, index) => (failure ? [index] : []));
  const [at = failed[0], truth] = verdict.first ?? [];
  const { result, failure, board: left } = replies[at ?? -1] ?? {};
  const said = JSON.stringify(rule === "result" && !decode(encoding, result) ? left : result);
  const first = at === undefined ? undefined : { ...(positions[at] as Case), said, failure, truth };
  const wrong = Math.max(verdict.wrong, failed.length);
  Object.assign(
    row,
    verdict.is_understood && !lackIn(replies)
      ? {
          wrong,
          first,
          cause: verdict.cause,
          missedLines: rule === "winner" ? verdict.missed_lines : undefined,
        }
      : { state: "unclear", tried: 0 },
  );
}

/** Nothing that it prints is judged, so it only has to run. */
async function tryPrinting(
  session: Session,
  encoding: Encoding,
  info: FunctionInfo,
  cases: Case[],
  row: Row,
): Promise<void> {
  const [calling] = callings(session.survey, info);
  const positions = calling ? spread(cases, 50) : [];
  const replies = calling
    ? await askAll(session, positions.map(caller(session.survey, encoding, calling)))
    : [];
  if (!calling || replies.some(({ failure }) => failure)) row.state = "unclear";
  else row.tried = row.total = replies.length;
}

export const findFunction = ({ survey }: Session, name: string) =>
  survey.functions.find((each) => bare(each.name) === bare(name));
