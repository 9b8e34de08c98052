/** The work behind Program: running checks, judging pasted lines, and matching a count. */

import { checkAll, type Job } from "../check/queue.ts";
import { type Finding, findingOf, type Report, summaryOf, WAITING } from "../check/report.ts";
import type { Refusal } from "../engine/index.ts";
import {
  attempt,
  type CountReport,
  type Mark,
  read_board,
  replay,
  type Verdict,
} from "../engine/index.ts";
import { readCount } from "../model/program.ts";
import type { Program, SourceFile } from "../model/state.ts";
import { Memo } from "./memo.ts";
import type { Thinker } from "./thinker.ts";
import type { Tools, Work } from "./work.ts";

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

function matchCount(thinker: Thinker, program: Program): () => Counting {
  const { board: text, player: given, count: typed, counted } = program;
  const [round, refusal] = attempt(() => replay(read_board(text), { player: given }, []));
  const [player, count] = [round?.turn, readCount(typed)];
  if (!round || count === undefined) return () => ({ player, refusal });
  const { ask } = thinker.aside("report_count", round.board, count, { counted, player });
  return () => {
    const { result: report, refusal } = ask();
    return { player, report, refusal };
  };
}

function judgeLines(thinker: Thinker, lines: string): () => ProgramResults["lines"] {
  if (!lines.trim()) return () => ({});
  const { ask } = thinker.aside("check_answers", lines);
  return () => {
    const { result: verdict, refusal } = ask();
    return { verdict, refusal, first: verdict?.first ? findingOf(verdict.first) : undefined };
  };
}

export function programWork({
  thinker,
  redraw,
  announce,
  root,
  pageUrl,
}: Tools): Work<ProgramResults> {
  /** The latest check of each file, by its place and name. */
  const latest = new Map<string, Job>();
  const keyOf = ({ name }: SourceFile, index: number) => `${index} ${name}`;
  const runs = new Memo<AbortController>((old) => old.abort());
  const verdicts = new Memo<() => ProgramResults["lines"]>();
  const countings = new Memo<() => Counting>();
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
        lines: verdicts.get([lines], () => judgeLines(thinker, lines))(),
        counting: shell.open.count
          ? countings.get([board, player, count, counted], () => matchCount(thinker, program))()
          : {},
      };
    },
    stop: () => runs.clear(),
  };
}
