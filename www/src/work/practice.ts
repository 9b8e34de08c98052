/** The work behind Practice: setting an exercise, marking it, and reporting each Check. */

import type { Refusal } from "../engine";
import { attempt, exercise, type Level, type Marks, type Picture, Recording } from "../engine";
import { currentSheet, exerciseSubject } from "../model/practice";
import { LARGEST_NUMBER } from "../model/settings";
import type { Practice } from "../model/state";
import { type TreeSubject, treeOptions } from "../model/subject";
import { Memo } from "./memo";
import { parseTree } from "./subject";
import type { Tools, Work } from "./work";

export interface Verdict {
  marks: Marks;
  /** The search at the first mistake. */
  atMistake?: Picture;
}

export interface Solved {
  subject: TreeSubject;
  /** The finished search. */
  picture: Picture;
}

export interface PracticeResults {
  solved?: Solved;
  refusal?: Refusal;
  /** After Check or Hint. */
  verdict?: Verdict;
}

type Prepared = Solved & { recording: Recording };

const wholePicture = (recording: Recording, step: number) =>
  recording.picture(step, LARGEST_NUMBER);

function prepare(practice: Practice): Prepared {
  const { tree, level, seed, root } = practice.exercise;
  const subject = exerciseSubject(practice, tree ?? exercise(`${level}` as Level, seed, root));
  const { parsed } = parseTree(subject);
  const [recording, tooLong] = attempt(() => Recording.of_tree(parsed, true, treeOptions(subject)));
  parsed.free();
  if (tooLong) throw tooLong;
  const [, tooLarge] = attempt(() => recording.mark({}, false)); // to work by hand
  if (tooLarge) {
    recording.free();
    throw tooLarge;
  }
  return { subject, recording, picture: wholePicture(recording, LARGEST_NUMBER) };
}

function mark({ recording }: Prepared, practice: Practice): Verdict {
  const marks = recording.mark(currentSheet(practice).answers, practice.windows);
  const [first] = marks.mistakes;
  return { marks, atMistake: first && wholePicture(recording, first.step) };
}

/** The `detail` of a `minimax-lab-result` event. */
function resultOf(practice: Practice, { source }: TreeSubject, { score, total }: Marks) {
  const { tree, level, seed } = practice.exercise;
  const origin = tree === undefined ? { level, seed } : { level: null, seed: null };
  const { helped } = currentSheet(practice);
  const { cutoff } = practice;
  return { correct: score === total, score, total, helped, tree: source, cutoff, ...origin };
}

export function practiceWork({ announce }: Tools): Work<PracticeResults> {
  const prepared = new Memo<ReturnType<typeof attempt<Prepared>>>(([old]) => old?.recording.free());
  /** The checks seen so far. A verdict that was kept over a reload is not reported again. */
  let checks: number | undefined;

  return {
    follow({ practice }) {
      const { exercise, cutoff, showing } = practice;
      const [solved, refusal] = prepared.get([exercise, cutoff], () =>
        attempt(() => prepare(practice)),
      );
      const isMarked = showing === "check" || showing === "hint";
      const verdict = solved && isMarked ? mark(solved, practice) : undefined;
      if (solved && verdict && practice.checks > (checks ?? practice.checks)) {
        announce("minimax-lab-result", resultOf(practice, solved.subject, verdict.marks));
      }
      checks = practice.checks;
      return { solved, refusal, verdict };
    },
    stop() {
      prepared.clear();
      checks = undefined;
    },
  };
}
