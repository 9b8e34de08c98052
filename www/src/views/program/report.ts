/** The report on one program. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Report, type Row, summaryOf } from "../../check/report.ts";
import type { Cause } from "../../engine/index.ts";
import { currentFile, editFile } from "../../model/program.ts";
import { offers } from "../../model/shell.ts";
import { visit } from "../../model/study.ts";
import { GAME_BOARD } from "../../model/subject.ts";
import { PYTHON_FILE } from "../../sandbox/sandbox.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { bar, button, type Content, table, valueIn } from "../../ui/controls.ts";
import type { Checked } from "../../work/program.ts";
import { causeList, failureText, findingCard } from "./finding.ts";

const LINES = ["1-2-3", "4-5-6", "7-8-9", "1-4-7", "2-5-8", "3-6-9", "1-5-9", "3-5-7"];
/** The function that each mistake is usually in. */
const SUSPECTS: Partial<Record<Cause, Row["rule"]>> = {
  missing_line: "winner",
  draw_before_win: "value",
  one_sign: "utility",
};

/** The verdict in a few words. */
export function headline(t: Text, report: Report): string {
  const { passed, wrong } = summaryOf("", report);
  if (wrong) return `✗ ${t.wrongAnswers(t.count(wrong))}`;
  if (report.stage !== "done")
    return report.stage === "starting" && report.language === "python"
      ? t.startingPython
      : t.stages[report.stage];
  const isPartial = report.rows.some(
    ({ state, tried, total }) => state === "done" && tried < total,
  );
  if (report.obstacle?.why === "stopped") return t.obstacles.stopped;
  return passed ? `✓ ${isPartial ? t.rightSoFar : t.allRight}` : t.notJudged;
}

function obstacleText(t: Text, { obstacle }: Report): Content {
  if (!obstacle || obstacle.why === "stopped") return "";
  const detail = "failure" in obstacle && obstacle.failure ? failureText(t, obstacle.failure) : "";
  return html`<p>${t.obstacles[obstacle.why].replace("{file}", PYTHON_FILE)} ${detail && html`<code>${detail}</code>`}</p>`;
}

function result(t: Text, { state, tried, total, wrong }: Row): Content {
  if (state === "running" && !wrong) return bar(tried / (total || 1), "");
  if (wrong) return html`<b class="alarm">✗ ${t.wrongCount(t.count(wrong))}</b>`;
  return state === "done" ? "✓" : t.rowStates[state];
}

function rowTable(t: Text, { rows, tests }: Report): Content {
  const mark = (isRight: boolean) => (isRight ? "✓" : html`<b class="alarm">✗</b>`);
  const functions = rows.map((row) => [
    html`<code>${row.name}</code>`,
    row.tried
      ? row.tried < row.total
        ? `${t.count(row.tried)} / ${t.count(row.total)}`
        : t.count(row.tried)
      : "",
    result(t, row),
  ]);
  const handout = tests.map(({ position, move, isRight }, index) => [
    [t.examples.test1, t.examples.test2, t.examples.test3][index],
    html`<code>${position.board}</code> → ${move ?? "–"}`,
    mark(isRight),
  ]);
  const missed = rows.find((row) => row.missedLines)?.missedLines ?? [];
  const lines = missed.map((isMissed, index) => [
    t.winningLine(LINES[index] ?? ""),
    "",
    mark(!isMissed),
  ]);
  return rows.length
    ? table(t.views.program, [t.function, t.tried, t.result], [...functions, ...handout, ...lines])
    : "";
}

function understanding(t: Text, { dialect }: Report): Content {
  if (!dialect) return "";
  const {
    encoding: { shape, X, O, free },
    move,
    groups,
    calling,
  } = dialect;
  const [x = "", o = "", blank = ""] = [X, O, free[0]].map((each) => JSON.stringify(each));
  const sides = new Set(groups.map((group) => group[0]));
  return html`<p class="quiet">${t.understood(t.shapes[shape], x, o, free[0] === free[1] ? blank : t.ownNumber)}
    ${t.choosesMoves(calling.function.name, sides.size > 1 ? t.bothSides : [...sides].join(), t.moveForms[move.form])}</p>`;
}

function callsText({ t, state, navigate }: Context, { calls, verdict }: Report): Content {
  const slow = verdict?.slow_wins ? html`<p>${t.slowWins(t.count(verdict.slow_wins))}</p>` : "";
  if (!calls) return slow;
  const { name, prunes, convention, parting, position } = calls;
  const departures = convention?.departures
    .filter((each) => each !== "minimax")
    .map((each) => t.departures[each][0]);
  const see = () =>
    position &&
    parting &&
    navigate(
      visit({
        subject: { ...GAME_BOARD, text: position.board, player: position.player },
        algorithm: prunes ? "alpha-beta" : "minimax",
        step: parting.step,
      }),
    );
  // A bug changes the number of calls too, so then only a match shows whether it prunes.
  const isKnown = convention || !verdict?.wrong;
  return html`<p>${isKnown ? (prunes ? t.itPrunes : t.itNeverPrunes)(name) : ""}
    ${departures ? t.callsFollow(departures.join("; ") || t.ourCounts) : t.callsFollowNothing}
    ${parting && offers(state, "explore") ? button(`${t.seeParting} ›`, see, { kind: "link" }) : ""}</p>${slow}`;
}

const needsAdapter = ({ obstacle }: Report) =>
  ["noWay", "noFunction", "unsure"].includes(obstacle?.why ?? "");

/** It is the next step for a program that was not understood, and a last resort for a wrong one. */
function offerAdapter({ t, state, dispatch }: Context, report: Report): Content {
  const { adapter, stage } = report;
  if (!adapter || stage !== "done" || currentFile(state.program).adapter !== undefined) return "";
  const look = needsAdapter(report) ? {} : { kind: "link" as const };
  return html`<p>${button(t.useAdapter, () => dispatch(editFile({ adapter })), look)}</p>`;
}

function adapterField({ t, state, dispatch }: Context): Content {
  const { adapter } = currentFile(state.program);
  if (adapter === undefined) return "";
  return html`<label class="field"><span>${t.adapter}</span>
    <textarea rows="9" wrap="off" spellcheck="false" .value=${live(adapter)}
      @input=${(event: Event) => dispatch(editFile({ adapter: valueIn(event) }))}></textarea></label>
    ${button(t.dropAdapter, () => dispatch(editFile({ adapter: undefined })), { kind: "link" })}`;
}

export function reportOn(context: Context, { report, isOutdated }: Checked): TemplateResult {
  const { t } = context;
  const { rows, causes } = report;
  const where = (cause: Cause) => {
    const row = rows.find(({ rule, line }) => line && rule === (SUSPECTS[cause] ?? "move"));
    return row && `${row.name.split(",")[0]} (${t.lineNumber(row.line ?? 0)})`;
  };
  const failed = rows.filter(({ first, wrong }) => first && wrong);
  // A program that is not judged still gets the board that looked wrong, to try by hand.
  const doubted =
    report.obstacle?.why === "unsure" ? rows.filter(({ first }) => first).slice(0, 1) : [];
  const shown = [...failed, ...doubted]
    .filter((row, index, all) => index === all.findIndex(({ rule }) => rule === row.rule))
    .slice(0, 3);
  return html`<p part="status" role="status">${isOutdated ? t.reportOutdated : headline(t, report)}</p>
    ${obstacleText(t, report)} ${needsAdapter(report) ? offerAdapter(context, report) : ""} ${adapterField(context)}
    <div ?inert=${isOutdated}>
      ${causeList(t, causes, where)}
      ${shown.map(({ name, rule, first }) => first && findingCard(context, name, rule, first))}
      ${callsText(context, report)} ${understanding(t, report)}
      ${failed.length ? offerAdapter(context, report) : ""} ${rowTable(t, report)}
    </div>`;
}
