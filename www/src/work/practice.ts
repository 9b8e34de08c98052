/** The work behind Practice: setting an exercise, marking it, and reporting each Check. */

import {
  attempt,
  type Marks,
  type Mistake,
  type Picture,
  type Recording,
  type Refusal,
} from "../engine/index.ts";
import { asksForWindows, currentSheet, exerciseSubject, wasHelped } from "../model/practice.ts";
import type { Practice } from "../model/state.ts";
import type { TreeSubject } from "../model/subject.ts";
import { type Candidate, candidatesOf } from "./candidates.ts";
import { type Draft, draftReader } from "./editor.ts";
import { type Solved, solve, wholePicture } from "./exercise.ts";
import { type Figure, figureAt } from "./figure.ts";
import { Memo } from "./memo.ts";
import type { Tools, Work } from "./work.ts";

export interface Verdict {
  marks: Marks;
  /** The mistake to point at, and the search at that moment. */
  wrong?: { mistake: Mistake; picture: Picture };
}

export interface PracticeResults {
  solved?: Solved;
  refusal?: Refusal;
  candidates: Candidate[];
  /** While the editor is open, and while Export is. */
  draft?: Draft;
  figure?: Figure;
  /** After Check or Hint. */
  verdict?: Verdict;
}

/** The first, unless explaining it would give away a field that is still empty. */
function toPointAt([first, ...rest]: Mistake[]): Mistake | undefined {
  if (!first || first.is_unanswered) return first;
  const parent = first.node.replace(/\d+\/$/, "");
  const isGivenAway = ({ kind, node }: Mistake) =>
    first.kind === "alpha"
      ? kind === "beta" && node === first.node
      : first.kind === "missing_prune" && node === parent;
  return rest.find((each) => each.is_unanswered && isGivenAway(each)) ?? first;
}

function mark(recording: Recording, practice: Practice): Verdict {
  const marks = recording.mark(currentSheet(practice).answers, asksForWindows(practice));
  const mistake = toPointAt(marks.mistakes);
  return { marks, wrong: mistake && { mistake, picture: wholePicture(recording, mistake.step) } };
}

/** The `detail` of a `minimax-lab-result` event. */
function resultOf(practice: Practice, { source }: TreeSubject, { score, total }: Marks) {
  const { kind, tree, level, seed } = practice.exercise;
  return {
    correct: score === total,
    score,
    total,
    helped: wasHelped(practice),
    exercise: kind,
    windows: asksForWindows(practice),
    tree: source,
    cutoff: practice.cutoff,
    ...(tree === undefined ? { level, seed } : { level: null, seed: null }),
  };
}

function prepare(practice: Practice) {
  const [solved, refusal] = attempt(() => solve(practice));
  return { solved, refusal, candidates: candidatesOf(exerciseSubject(practice, ""), refusal) };
}

export function practiceWork({ announce }: Tools): Work<PracticeResults> {
  const prepared = new Memo<ReturnType<typeof prepare>>((old) => old.solved?.recording.free());
  const draftIn = draftReader();
  /** The checks seen so far. A verdict that was kept over a reload is not reported again. */
  let checks: number | undefined;

  return {
    follow(state) {
      const { practice, shell } = state;
      const { exercise, cutoff, showing, stage } = practice;
      const results = prepared.get([exercise, cutoff], () => prepare(practice));
      const { solved } = results;
      const isMarked = showing === "check" || showing === "hint";
      const verdict = solved && isMarked ? mark(solved.recording, practice) : undefined;
      if (solved && verdict && practice.checks > (checks ?? practice.checks)) {
        announce("minimax-lab-result", resultOf(practice, solved.subject, verdict.marks));
      }
      checks = practice.checks;
      const figure =
        solved && shell.open.export
          ? figureAt(solved.recording, stage, state.figure.top)
          : undefined;
      return { ...results, verdict, figure, draft: draftIn(state) };
    },
    stop() {
      prepared.clear();
      checks = undefined;
    },
  };
}
