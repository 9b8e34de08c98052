/** Checks files one after another. One bad file never stops the rest. */

import type { SourceFile } from "../model/state.ts";
import { Forbidden, type Frame, Stopped, TimedOut } from "../sandbox/frame.ts";
import type { Language } from "../sandbox/protocol.ts";
import { NoPython, Sandbox, type Site, startFrame } from "../sandbox/sandbox.ts";
import { checkProgram } from "./program.ts";
import type { Obstacle, Report } from "./report.ts";
import { Lacking, startSession } from "./session.ts";

/** By a file's name or, for pasted text, by how it defines its functions. */
export function languageOf({ name, source }: SourceFile): Language | undefined {
  if (/\.(py|ipynb)$/i.test(name)) return "python";
  if (/\.[mc]?js$/i.test(name)) return "javascript";
  if (/^\s*def \w+\(/m.test(source)) return "python";
  return /\bfunction\b|=>|^\s*class \w+ \{/m.test(source) && !/^\s*(#include|public )/m.test(source)
    ? "javascript"
    : undefined;
}

function obstacleOf(error: unknown): Obstacle {
  if (error instanceof Stopped) return { why: "stopped" };
  if (error instanceof Forbidden) return { why: "forbidden" };
  if (error instanceof Lacking) return { why: "noWay", failure: error.failure };
  if (error instanceof NoPython) return { why: "noPython" };
  // A program can also break the harness that it shares a sandbox with.
  return { why: error instanceof TimedOut ? "neverLoads" : "unreadable" };
}

export interface Job {
  file: SourceFile;
  report: Report;
}

export async function checkAll(
  jobs: Job[],
  site: Site,
  update: () => void,
  onDone: (job: Job) => void,
): Promise<void> {
  /** Python for the next file starts while this one is checked. */
  let spare: Promise<Frame> | undefined;
  for (const [index, job] of jobs.entries()) {
    const { file, report } = job;
    const language = file.problem ? undefined : languageOf(file);
    const newFrame = async () => {
      const ready = language === "python" ? spare : undefined;
      if (ready) spare = undefined;
      const frame = await (ready ?? startFrame(language as Language, site));
      if (!spare && jobs.slice(index + 1).some((next) => languageOf(next.file) === "python")) {
        spare = startFrame("python", site);
        spare.catch(() => {}); // it is reported when it is needed
      }
      return frame;
    };
    const sandbox = new Sandbox(`${file.source}\n\n${file.adapter ?? ""}`, newFrame);
    try {
      if (site.signal.aborted) throw new Stopped();
      Object.assign(report, { language, stage: "starting" });
      update();
      if (language) {
        const session = await startSession(sandbox);
        report.stage = "checking";
        await checkProgram(session, language, report, update);
      } else {
        report.obstacle = { why: file.problem ?? "otherLanguage" };
      }
    } catch (error) {
      // A program that is only slow keeps what it has earned.
      if (!(error instanceof TimedOut && report.verdict)) report.obstacle = obstacleOf(error);
    }
    sandbox.close();
    report.stage = "done";
    onDone(job);
  }
}
