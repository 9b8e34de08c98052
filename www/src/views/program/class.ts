/** A class: a row for each file, and the same as CSV. */

import { html, type TemplateResult } from "lit-html";
import { summaryOf } from "../../check/report.ts";
import { setProgram } from "../../model/program.ts";
import type { Context } from "../../ui/context.ts";
import { button, table } from "../../ui/controls.ts";
import { download } from "../../ui/download.ts";
import type { ProgramResults } from "../../work/program.ts";
import { headline } from "./report.ts";

/** The byte order mark makes Excel read UTF-8, and the apostrophe keeps text from being a formula. */
function csv(rows: (string | number | boolean)[][]): string {
  const cell = (value: string | number | boolean) =>
    typeof value === "string"
      ? `"${value.replace(/^\s*[=+\-@]|^[\t\r]/, "'$&").replaceAll('"', '""')}"`
      : value;
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

export function classTable(
  { t, state, dispatch }: Context,
  { checked, isRunning }: ProgramResults,
): TemplateResult {
  const { files, current } = state.program;
  const summaries = files.map(({ name }, index) => {
    const { report, isOutdated } = checked[index] ?? {};
    if (!report || isOutdated)
      return {
        file: name,
        passed: false,
        tried: 0,
        wrong: 0,
        causes: [],
        verdict: t.notChecked,
        note: "",
      };
    const first = report.rows.find((row) => row.wrong)?.first?.board;
    return {
      ...summaryOf(name, report),
      verdict: headline(t, report),
      note: first ?? (report.obstacle ? t.obstacles[report.obstacle.why] : ""),
    };
  });
  const rows = summaries.map(({ file, tried, causes, verdict }, index) => [
    button(file, () => dispatch(setProgram({ current: index })), {
      kind: "link",
      pressed: index === current,
    }),
    verdict,
    causes.slice(0, 1).map((cause) => t.causes[cause][0]),
    tried ? t.count(tried) : "",
  ]);
  const save = () => {
    const lines = summaries.map(({ file, passed, tried, wrong, causes, verdict, note }) => [
      file,
      passed,
      tried,
      wrong,
      causes.join(" "),
      verdict,
      note,
    ]);
    download(
      "minimax-lab-class.csv",
      csv([["file", "passed", "tried", "wrong", "causes", "result", "note"], ...lines]),
      "text/csv",
    );
  };
  return html`<div class="class">
    <div class="row"><h2 class="grows">${t.classSummary(summaries.filter((each) => each.passed).length, files.length)}</h2>
      ${button(t.saveCsv, save, { off: isRunning })}</div>
    ${table(t.file, [t.file, t.result, t.likelyCause, t.tried], rows)}</div>`;
}
