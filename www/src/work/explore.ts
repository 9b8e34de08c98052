/** The work behind Explore: picturing one step of a search, and playing on. */

import { type Answered, type Picture, Recording, type Report } from "../engine/index.ts";
import { goToStep } from "../model/explore.ts";
import { LARGEST_NUMBER } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import { shownSearch } from "../model/study.ts";
import { boardOptions, treeOptions } from "../model/subject.ts";
import { type Draft, draftReader } from "./editor.ts";
import { type Figure, figureAt } from "./figure.ts";
import type { Pending } from "./jobs.ts";
import { Memo } from "./memo.ts";
import { LARGE_TREE, type Recorder, startRecording, type TooLarge } from "./record.ts";
import type { Accepted, AcceptedTree, Reading, SubjectReader } from "./subject.ts";
import type { Tools, Work } from "./work.ts";

const BEAT_MS = 900;
/** A longer list of names is cut short. */
const MOST_NAMES = 500;
/** Show all draws a tree of up to this many leaves. */
export const MOST_LEAVES_SHOWN = 256;

/** One step of a recorded search. */
export interface Moment {
  picture: Picture;
  /** What a screen reader is given. It stays folded when the drawing shows all. */
  spoken: Picture;
  canShowAll: boolean;
  /** What the computer would play on this board. */
  answer?: Answered;
  /** While Export is open. */
  figure?: Figure;
  /** At the last step of a tree's search. */
  report?: Report;
}

export interface ExploreResults {
  reading: Reading;
  /** While the editor is open, there is nothing else. */
  draft?: Draft;
  /** Both are missing until the search is recorded, or found too large to be. */
  moment?: Moment;
  tooLarge?: TooLarge;
}

/** `leavesThatFit` tells how many leaves the view has room for side by side. */
export function exploreWork(
  { jobs, thinker, dispatch }: Tools,
  subjects: SubjectReader,
  leavesThatFit: (state: State, width: number, subject: Accepted) => number,
): Work<ExploreResults> {
  const recorders = new Memo<Recorder>((old) => old.free());
  const sizes = new Memo<boolean>();
  const [fittedPictures, wholePictures] = [new Memo<Picture>(), new Memo<Picture>()];
  const answers = new Memo<Pending<Answered>>();
  const reports = new Memo<Pending<Report>>();
  const figures = new Memo<Figure>();
  const draftIn = draftReader();
  const beat = new Memo<number>((timer) => clearTimeout(timer));

  function reportOn(tree: AcceptedTree, prunes: boolean): Report | undefined {
    const report = () => tree.parsed.report(prunes, treeOptions(tree), MOST_NAMES);
    return reports.get([tree, prunes], () => jobs.when(tree.shape.nodes > LARGE_TREE, report))();
  }

  /** Minimax would play the same as alpha-beta. */
  function answerOn(subject: Accepted): Answered | undefined {
    if (subject.kind === "tree") return undefined;
    return answers.get([subject], () =>
      thinker.about(subject.text, "reply", true, boardOptions(subject)),
    )();
  }

  function momentOf(recording: Recording, subject: Accepted, state: State, width: number): Moment {
    const { step, algorithm } = shownSearch(state);
    const [{ unfolded }, { stage, top }] = [state.explore, state.figure];
    const canShowAll = sizes.get([recording], () => recording.has_room(MOST_LEAVES_SHOWN));
    const showsAll = canShowAll && state.explore.picture === "all";
    const pictureOf = (pictures: Memo<Picture>, room: number) =>
      pictures.get([recording, step, room, unfolded], () =>
        recording.picture(step === "end" ? LARGEST_NUMBER : step, room, unfolded),
      );
    const spoken = pictureOf(fittedPictures, leavesThatFit(state, width, subject));
    const picture = showsAll ? pictureOf(wholePictures, MOST_LEAVES_SHOWN) : spoken;
    const { number } = picture.step;
    const figure = () => figureAt(recording, stage, top, number);
    const isReported = number === picture.last && subject.kind === "tree";
    return {
      picture,
      spoken,
      canShowAll,
      answer: answerOn(subject),
      figure: state.shell.open.export
        ? figures.get([recording, stage, top, number], figure)
        : undefined,
      report: isReported ? reportOn(subject, algorithm === "alpha-beta") : undefined,
    };
  }

  function stepSoon({ step, last }: Picture): void {
    const next = goToStep(step.number + 1, last, true);
    beat.get([step.number], () => setTimeout(() => dispatch(next), BEAT_MS));
  }

  return {
    follow(state, width) {
      const [reading, draft] = [subjects.read(state), draftIn(state)];
      const subject = draft ? undefined : reading.accepted;
      const prunes = shownSearch(state).algorithm === "alpha-beta";
      const outcome =
        subject &&
        recorders.get([subject, prunes], () => startRecording(jobs, subject, prunes)).outcome();
      const isRecorded = outcome instanceof Recording;
      const moment = subject && isRecorded ? momentOf(outcome, subject, state, width) : undefined;
      if (moment && state.explore.playing) stepSoon(moment.picture);
      else beat.clear();
      return { reading, draft, moment, tooLarge: isRecorded ? undefined : outcome };
    },
    stop() {
      beat.clear();
      recorders.clear();
    },
  };
}
