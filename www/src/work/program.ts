/** The work behind Program: running checks, judging pasted lines, and matching a count. */

import { checkAll, type Job } from "../check/queue";
import { type Finding, findingOf, type Report, summaryOf, WAITING } from "../check/report";
import type { Refusal } from "../engine";
import {
  attempt,
  type CountReport,
  check_answers,
  type Mark,
  read_board,
  replay,
  report_count,
  type Verdict,
} from "../engine";
import { readCount } from "../model/program";
import type { Program, SourceFile } from "../model/state";
import type { Pending } from "./jobs";
import { Memo } from "./memo";
import type { Tools, Work } from "./work";

export interface Counting {
  player?: Mark;
  report?: CountReport;
  refusal?: Refusal;
}

/** A report, and whether the file has changed since. */
export interface Checked {
  report: Report;
  isOutdated: boolean;
}

export interface ProgramResults {
  /** By file. */
  checked: (Checked | undefined)[];
  isRunning: boolean;
  lines: { verdict?: Verdict; first?: Finding; refusal?: Refusal };
  counting: Counting;
}

/** A number that was typed under the wrong heading is found under the other, if it is plainly ours. */
function matchCount({ board: text, player: given, count: typed, counted }: Program): Counting {
  const [counting, refusal] = attempt(() => {
    const { board, turn: player } = replay(read_board(text), { player: given }, []);
    const count = readCount(typed);
    if (count === undefined) return { player };
    const report = report_count(board, count, { counted, player });
    const plain = report.matches.length
      ? []
      : report_count(board, count, { player }).matches.filter((each) => !each.departures.length);
    return { player, report: { ...report, matches: [...report.matches, ...plain] } };
  });
  return counting ?? { refusal };
}

export function programWork({
  jobs,
  redraw,
  announce,
  root,
  pageUrl,
}: Tools): Work<ProgramResults> {
  /** The latest check of each file, by its place and name. */
  const latest = new Map<string, Job>();
  const keyOf = ({ name }: SourceFile, index: number) => `${index} ${name}`;
  const runs = new Memo<AbortController>((old) => old.abort());
  const verdicts = new Memo<Pending<ProgramResults["lines"]>>();
  const countings = new Memo<Counting>();
  let lastRequest: Program["request"];

  function start({ files, request }: Program): AbortController {
    const stopper = new AbortController();
    // Stopping the element and starting it again does not run its last request again.
    if (!request || request === lastRequest) return stopper;
    lastRequest = request;
    const chosen = request.files.flatMap((index) => {
      const file = files[index];
      const job = file && { file, report: structuredClone(WAITING) };
      if (job) latest.set(keyOf(file, index), job);
      return job ?? [];
    });
    const onDone = ({ file, report }: Job) => {
      if (report.obstacle?.why !== "stopped")
        announce("minimax-lab-check", summaryOf(file.name, report));
      redraw();
    };
    const site = { within: root, pageUrl: pageUrl(), signal: stopper.signal };
    queueMicrotask(() => checkAll(chosen, site, redraw, onDone).finally(() => stopper.abort()));
    return stopper;
  }

  function judgeLines(lines: string): ProgramResults["lines"] {
    const [verdict, refusal] = lines.trim() ? attempt(() => check_answers(lines)) : [];
    return { verdict, refusal, first: verdict?.first ? findingOf(verdict.first) : undefined };
  }

  return {
    outlastsView: true,
    follow({ program, shell }) {
      const { request, files, lines, board, player, count, counted } = program;
      runs.get([request], () => start(program));
      const checked = files.map((file, index) => {
        const job = latest.get(keyOf(file, index));
        return (
          job && {
            report: job.report,
            isOutdated: job.file.source !== file.source || job.file.adapter !== file.adapter,
          }
        );
      });
      return {
        checked,
        isRunning: checked.some((each) => each && each.report.stage !== "done"),
        lines:
          verdicts.get([lines], () => jobs.when(lines.length > 2000, () => judgeLines(lines)))() ??
          {},
        counting: shell.open.count
          ? countings.get([board, player, count, counted], () => matchCount(program))
          : {},
      };
    },
    stop: () => runs.clear(),
  };
}
