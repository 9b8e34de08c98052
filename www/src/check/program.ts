/** Checks one program from start to end. A program that cannot be understood is never called wrong. */

import { type Case, type Cause, explain_calls } from "../engine/index.ts";
import type { Language } from "../sandbox/protocol.ts";
import { adapterFor, PLAIN } from "./adapter.ts";
import { decode, type Encoding, encodings } from "./boards.ts";
import { type Calling, caller, callings, freeCells } from "./calls.ts";
import { type Tried, tryMoves } from "./choices.ts";
import {
  choosers,
  type Dialect,
  type Family,
  familyOf,
  findDialect,
  groupOf,
  isCertain,
  isMostlyRight,
  type Miss,
} from "./dialect.ts";
import { bare } from "./names.ts";
import type { Report, Row } from "./report.ts";
import { CS50, findFunction, findWay, HANDOUT, tryRule } from "./rules.ts";
import { askAll, type Session, spread, wrongMoves } from "./session.ts";

/** The handout's test cases, with O to move. */
const TESTS = ["XX..O....", "OXX.O.X..", "........."];
const TRACED_BOARDS = 8;

const newRow = (name: string, rule: Row["rule"], line?: number): Row => ({
  name,
  rule,
  line,
  state: line ? "waiting" : "missing",
  tried: 0,
  total: 0,
  wrong: 0,
});

/** One check under way. `update` is called whenever the report has more in it. */
interface Check {
  session: Session;
  report: Report;
  update(): void;
}

async function inRow({ update }: Check, row: Row, work: () => Promise<unknown>): Promise<void> {
  row.state = "running";
  update();
  await work();
  if (row.state === "running") row.state = "done";
}

/** The chooser as it was found and, in the handout's style, with pruning too. */
function variants(session: Session, { calling }: Dialect): [string, Calling][] {
  const { name, parameters } = calling.function;
  const flag = parameters.find((each) => /^use|prun/.test(bare(each)));
  const twin = findFunction(session, "find_best_move_alpha_beta");
  if (!flag)
    return twin && twin !== calling.function
      ? [
          [name, calling],
          [twin.name, { ...calling, function: twin }],
        ]
      : [[name, calling]];
  const known = Object.fromEntries(
    calling.sources.map((source, index) => [bare(parameters[index] ?? ""), [source]]),
  );
  return [false, true].flatMap((fixed) =>
    callings(session.survey, calling.function, { ...known, [bare(flag)]: [{ fixed }] })
      .slice(0, 1)
      .map((each): [string, Calling] => [`${name}, ${fixed ? "Alpha-Beta" : "Minimax"}`, each]),
  );
}

/** A program that plays only X is given each test with the marks swapped. */
function testsOf(positions: Case[], { moves }: Tried): Report["tests"] {
  const swapped = (board: string) => board.replace(/[XO]/g, (mark) => (mark === "X" ? "O" : "X"));
  return TESTS.flatMap((test) => {
    const found = [`${test}O`, `${swapped(test)}X`].map((wanted) =>
      positions.findIndex(({ board, player }) => board + player === wanted),
    );
    const at = found.find((index) => index >= 0 && index < moves.length) ?? -1;
    const [position, move] = [positions[at], moves[at]];
    return position ? { position, move, isRight: !wrongMoves([position], [move]).length } : [];
  });
}

async function countCalls(
  session: Session,
  { encoding }: Dialect,
  [name, calling]: [string, Calling],
  positions: Case[],
): Promise<Report["calls"]> {
  const sample = [4, 5, 6].flatMap((free) =>
    spread(
      positions.filter(({ board }) => freeCells(board) === free),
      TRACED_BOARDS / 2,
    ),
  );
  const replies = await askAll(
    session,
    sample.map(caller(session.survey, encoding, calling)),
    "trace",
  );
  const entered = replies.map(({ entered = [] }) =>
    entered
      .map((each) => decode(encoding, each))
      .filter((board, index, all) => board !== all[index - 1]),
  );
  if (!entered.every((boards) => boards.length && boards.every(Boolean))) return undefined;
  const report = explain_calls(
    sample
      .map(({ board, player }, index) => `${board}\t${player}\t${entered[index]?.join(" ")}`)
      .join("\n"),
  );
  return { ...report, name, position: sample[report.parting?.index ?? -1] };
}

/** With no chooser that works, the functions for the rules can still show how boards are written. */
async function encodingByRules(session: Session, family: Family): Promise<Encoding | undefined> {
  const info = findFunction(session, family === "cs50" ? "actions" : "get_available_moves");
  for (const encoding of info ? encodings(session.survey) : []) {
    const { best } = await findWay(
      session,
      encoding,
      "moves",
      info as NonNullable<typeof info>,
      session.cases,
    );
    if (best?.wrong === 0) return encoding;
  }
  return undefined;
}

/** A chooser that gives no move at all is at fault only if the way that it was called is certain. */
function certainDialect(
  family: Family,
  encoding: Encoding | undefined,
  miss?: Miss,
): Dialect | undefined {
  if (!miss || family === "other") return undefined;
  const { failure, board } = miss.reply;
  const isChanged = decode(miss.encoding, board)?.includes(".") === false;
  // An error on every board may be the adapter's own.
  const isBroken = failure?.kind === "error" && encoding && family !== "adapter";
  if (failure?.kind !== "endless" && !isChanged && !isBroken) return undefined;
  const move = {
    form: family === "adapter" ? "from1" : "pair",
    path: ["result"],
    keys: ["0", "1"],
  } as const;
  return {
    encoding: encoding ?? miss.encoding,
    calling: miss.calling,
    move: { ...move, path: [...move.path], keys: [...move.keys] },
    groups: family === "handout" ? ["OX"] : ["XX", "OX"],
    wrong: 1,
  };
}

/** Causes need a wrong answer to explain, and those that the moves bear out come first. */
function causesOf({ rows }: Report, verdicts: Tried[]): Cause[] {
  const movesAreWrong = rows.some(({ rule, wrong }) => rule === "move" && wrong);
  const ofRows = (areMoves: boolean) =>
    rows
      .filter((row) => (row.rule === "move") === areMoves)
      .flatMap(({ cause, wrong }) => (cause && (wrong || movesAreWrong) ? cause : []));
  const borneOut = verdicts.flatMap(({ verdict }) => verdict?.causes ?? []);
  const others = rows.flatMap(({ cause, wrong }) => (cause && wrong ? cause : []));
  const seen = ofRows(true);
  // A function that looks suspect but gave no wrong answer is named only for want of anything else.
  return [
    ...new Set(
      seen.length
        ? [...seen, ...others]
        : [
            ...borneOut,
            ...others,
            ...(borneOut.length ? [] : ofRows(false).filter((cause) => cause === "one_sign")),
          ],
    ),
  ];
}

export async function checkProgram(
  session: Session,
  language: Language,
  report: Report,
  update: () => void,
): Promise<void> {
  const check = { session, report, update };
  const { survey } = session;
  const family = familyOf(survey);
  if (survey.failure && survey.failure.kind !== "missing") {
    report.obstacle = { why: "failure", failure: survey.failure };
    return;
  }
  let found = await findDialect(session, family === "adapter" ? PLAIN : undefined);
  const byRules =
    found.dialect || family === "adapter" ? undefined : await encodingByRules(session, family);
  if (byRules) found = await findDialect(session, byRules);
  const dialect =
    found.dialect ?? certainDialect(family, family === "adapter" ? PLAIN : byRules, found.miss);
  const encoding = dialect?.encoding ?? byRules;
  const guess = {
    encoding: encoding ?? encodings(survey)[0] ?? PLAIN,
    calling: dialect?.calling ?? found.miss?.calling,
    move: dialect?.move,
    groups: dialect?.groups,
  };
  report.adapter = family === "adapter" ? undefined : adapterFor(language, survey, guess);
  report.dialect = dialect;
  if (!dialect) {
    const failure = found.missing ?? survey.failure ?? found.miss?.reply.failure;
    report.obstacle =
      choosers(survey).length || failure ? { why: "noWay", failure } : { why: "noFunction" };
  }

  const isCovered = (each: Case) => (dialect?.groups ?? ["XX", "OX"]).includes(groupOf(each));
  const positions = session.cases.filter((each) => !each.is_over && isCovered(each));
  const ways = dialect ? variants(session, dialect) : [];
  const moveRows = ways.map(([name, calling]) => ({
    ...newRow(name, "move", calling.function.line),
    total: positions.length,
  }));
  const ruleRows = (family === "adapter" || !encoding ? [] : family === "cs50" ? CS50 : HANDOUT)
    .map(([name, rule]) =>
      newRow(findFunction(session, name)?.name ?? name, rule, findFunction(session, name)?.line),
    )
    .filter(
      (row) => !moveRows.some(({ name }) => name === row.name) && (row.line || family !== "other"),
    );
  report.rows = [...moveRows, ...ruleRows];

  const results: Tried[] = [];
  for (const [index, row] of moveRows.entries()) {
    await inRow(check, row, async () =>
      results.push(
        await tryMoves(
          session,
          dialect as Dialect,
          ways[index]?.[1] as Calling,
          positions,
          row,
          update,
        ),
      ),
    );
    report.verdict = results[0]?.verdict;
    report.tests = results.slice(0, 1).flatMap((tried) => testsOf(positions, tried));
    report.causes = causesOf(report, results);
  }
  const movesAreWrong = moveRows.some((row) => row.wrong);
  const isHealthy = !moveRows.some((row) => row.cause);
  for (const row of ruleRows.filter(({ line }) => line)) {
    const info = findFunction(session, row.name) as NonNullable<ReturnType<typeof findFunction>>;
    const cases = session.cases.filter((each) =>
      row.rule === "value" ? isCovered(each) : each.starter === "X",
    );
    if (row.rule === "value" && !isHealthy) row.state = "unclear";
    else
      await inRow(check, row, () =>
        tryRule(session, encoding as Encoding, info, cases, row, update),
      );
    // Outside the two known styles, and for values, a name may mean something else.
    const isDoubtful =
      (family === "other" || row.rule === "value" || !dialect) &&
      !movesAreWrong &&
      row.cause !== "missing_line";
    if (row.wrong && isDoubtful)
      Object.assign(row, { state: "unclear", tried: 0, wrong: 0, first: undefined });
  }
  report.causes = causesOf(report, results);

  const isGuessed =
    family === "other" || (family === "handout" && (dialect?.calling.function.required ?? 0) > 2);
  // Under wrong marks, the other functions fail too. So they prove a cause only if most moves are right.
  const isExplained =
    results.some(({ verdict }) => verdict?.causes.length) ||
    (report.causes.length > 0 && isMostlyRight(dialect));
  if (movesAreWrong && isGuessed && !isCertain(survey, dialect as Dialect) && !isExplained) {
    report.causes = [];
    report.obstacle = { why: "unsure" };
    for (const row of report.rows.filter(({ wrong }) => wrong))
      Object.assign(row, { state: "unclear", wrong: 0 });
  } else if (dialect && isHealthy && ways.length) {
    report.calls = await countCalls(session, dialect, ways.at(-1) as [string, Calling], positions);
  }
}
