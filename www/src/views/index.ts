/** Joins each view to its work. A new view is one more line in `createScreens`. */

import type { TemplateResult } from "lit-html";
import type { ViewName } from "../model/settings.ts";
import type { Context } from "../ui/context.ts";
import { compareWork } from "../work/compare.ts";
import { exploreWork } from "../work/explore.ts";
import { playWork } from "../work/play.ts";
import { practiceWork } from "../work/practice.ts";
import { programWork } from "../work/program.ts";
import type { SubjectReader } from "../work/subject.ts";
import type { Tools, Work } from "../work/work.ts";
import { compareView } from "./compare/index.ts";
import { exploreView } from "./explore/index.ts";
import { leavesThatFit } from "./explore/pane.ts";
import { playView } from "./play/index.ts";
import { practiceView } from "./practice/index.ts";
import { programView } from "./program/index.ts";
import type { Drawing, View } from "./view.ts";

/** A view together with its work, whatever the type of the results that pass between them. */
export interface Screen {
  /** Brings the work up to date, and gives the drawing of its results. */
  update(context: Context): TemplateResult;
  /** Called once that drawing is in the page. */
  scroll(): void;
  key(code: string): boolean;
  beforePrint(): void;
  /** Another view has been opened. */
  leave(): void;
  stop(): void;
}

function join<Results>(work: Work<Results>, view: View<Results>): Screen {
  let now: Drawing<Results> | undefined;
  let before: Drawing<Results> | undefined;
  return {
    update(context) {
      before = now;
      now = { context, results: work.follow(context.state, context.width) };
      return view.draw(context, now.results);
    },
    scroll: () => now && view.scroll?.(now, before),
    key: (code) => (now && view.key?.(now.context, now.results, code)) ?? false,
    beforePrint: () => now && view.beforePrint?.(now.context, now.results),
    leave() {
      if (!work.outlastsView) work.stop();
      now = before = undefined;
    },
    stop: () => work.stop(),
  };
}

export function createScreens(tools: Tools, subjects: SubjectReader): Record<ViewName, Screen> {
  return {
    play: join(playWork(tools), playView),
    compare: join(compareWork(tools, subjects), compareView),
    explore: join(exploreWork(tools, subjects, leavesThatFit), exploreView),
    practice: join(practiceWork(tools), practiceView),
    program: join(programWork(tools), programView),
  };
}
