/** The work behind Explore: recording a search, picturing one step, and playing on. */

import { type Answered, type Picture, Recording, type Report, reply } from "../engine";
import { goToStep } from "../model/explore";
import { LARGEST_NUMBER } from "../model/settings";
import type { State } from "../model/state";
import { shownSearch } from "../model/study";
import { boardOptions, EMPTY_BOARD, treeOptions } from "../model/subject";
import { type Draft, draftReader } from "./editor";
import type { Pending } from "./jobs";
import { Memo } from "./memo";
import type { Accepted, AcceptedTree, Reading, SubjectReader } from "./subject";
import type { Tools, Work } from "./work";

const BEAT_MS = 900;
/** A longer list of names is cut short. */
const MOST_NAMES = 500;
/** Minimax on the empty board, or on more nodes than this, is recorded between drawings. */
const LARGE_TREE = 300_000;

export interface ExploreResults {
  reading: Reading;
  /** While the editor is open, there is nothing else. */
  draft?: Draft;
  /** Missing until the search is recorded. */
  picture?: Picture;
  /** What the computer would play on this board. */
  answer?: Answered;
  /** At the last step of a tree's search. */
  report?: Report;
}

interface Recorded {
  recording: Recording;
  answer?: Answered;
}

function record(subject: Accepted, prunes: boolean): Recorded {
  if (subject.kind === "tree") {
    return { recording: Recording.of_tree(subject.parsed, prunes, treeOptions(subject)) };
  }
  const options = boardOptions(subject);
  const answer = reply(subject.text, true, options); // minimax would play the same
  return { recording: Recording.of_board(subject.text, prunes, options), answer };
}

function isLarge(subject: Accepted): boolean {
  return subject.kind === "tree" ? subject.shape.nodes > LARGE_TREE : subject.text === EMPTY_BOARD;
}

/** `leavesThatFit` tells how many leaves the view has room for side by side. */
export function exploreWork(
  { jobs, dispatch }: Tools,
  subjects: SubjectReader,
  leavesThatFit: (state: State, width: number) => number,
): Work<ExploreResults> {
  const searches = new Memo<{ recorded: Pending<Recorded>; free(): void }>((old) => old.free());
  const pictures = new Memo<Picture>();
  const reports = new Memo<Pending<Report>>();
  const draftIn = draftReader();
  const beat = new Memo<number>((timer) => clearTimeout(timer));

  function start(subject: Accepted, prunes: boolean) {
    let made: Recorded | undefined;
    const recorded = jobs.when(!prunes && isLarge(subject), () => {
      made = record(subject, prunes);
      return made;
    });
    return { recorded, free: () => made?.recording.free() };
  }

  function pictureOf(recording: Recording, state: State, width: number): Picture {
    const { step } = shownSearch(state);
    const { unfolded } = state.explore;
    const room = leavesThatFit(state, width);
    return pictures.get([recording, step, room, unfolded], () =>
      recording.picture(step === "end" ? LARGEST_NUMBER : step, room, unfolded),
    );
  }

  function reportOn(tree: AcceptedTree, prunes: boolean): Report | undefined {
    const report = () => tree.parsed.report(prunes, treeOptions(tree), MOST_NAMES);
    return reports.get([tree, prunes], () => jobs.when(isLarge(tree), report))();
  }

  function stepSoon({ step, last }: Picture): void {
    const next = goToStep(step.number + 1, last, true);
    beat.get([step.number], () => setTimeout(() => dispatch(next), BEAT_MS));
  }

  return {
    follow(state, width) {
      const reading = subjects.read(state);
      const draft = draftIn(state);
      const accepted = draft ? undefined : reading.accepted;
      const prunes = shownSearch(state).algorithm === "alpha-beta";
      const search = accepted && searches.get([accepted, prunes], () => start(accepted, prunes));
      const recorded = search?.recorded();
      const picture = recorded && pictureOf(recorded.recording, state, width);
      if (picture && state.explore.playing) stepSoon(picture);
      else beat.clear();
      const isOver = picture && picture.step.number === picture.last;
      const report = isOver && accepted?.kind === "tree" ? reportOn(accepted, prunes) : undefined;
      return { reading, draft, picture, answer: recorded?.answer, report };
    },
    stop() {
      beat.clear();
      searches.clear();
    },
  };
}
