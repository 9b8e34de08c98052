/** The work behind Explore: recording a search, picturing one step, and playing on. */

import {
  type Answered,
  attempt,
  find_best_move,
  type Picture,
  Recording,
  type Report,
} from "../engine";
import { goToStep } from "../model/explore";
import { LARGEST_NUMBER } from "../model/settings";
import type { State } from "../model/state";
import { shownSearch } from "../model/study";
import { boardOptions, EMPTY_BOARD, sizeOf, treeOptions } from "../model/subject";
import { type Draft, draftReader } from "./editor";
import { type Figure, figureAt } from "./figure";
import type { Pending } from "./jobs";
import { Memo } from "./memo";
import type { Accepted, AcceptedBoard, AcceptedTree, Reading, SubjectReader } from "./subject";
import type { Tools, Work } from "./work";

const BEAT_MS = 900;
/** A longer list of names is cut short. */
const MOST_NAMES = 500;
/** Minimax on the empty board, or on more nodes than this, is recorded between drawings. */
const LARGE_TREE = 300_000;
/** The most that is recorded of a board's search. It has room for Minimax on the empty 3×3. */
export const MOST_RECORDED = 600_000;

export interface ExploreResults {
  reading: Reading;
  /** While the editor is open, there is nothing else. */
  draft?: Draft;
  /** Missing until the search is recorded. */
  picture?: Picture;
  /** What the computer would play on this board. */
  answer?: Answered;
  /** If the search is too large to record: the deepest that is not. */
  depthThatFits?: number;
  /** While Export is open. */
  figure?: Figure;
  /** At the last step of a tree's search. */
  report?: Report;
}

/** Gives nothing if the search is too large. */
function record(subject: Accepted, prunes: boolean): Recording | undefined {
  if (subject.kind === "tree")
    return Recording.of_tree(subject.parsed, prunes, treeOptions(subject));
  const options = { ...boardOptions(subject), max_nodes: MOST_RECORDED };
  // Counting first is far quicker than recording in vain, and takes no memory.
  const fits =
    sizeOf(subject.text) === 3 || attempt(() => find_best_move(subject.text, prunes, options))[0];
  return fits ? attempt(() => Recording.of_board(subject.text, prunes, options))[0] : undefined;
}

/** A job that tries one more depth each time that it is run, until one is too large. */
function deepestThatFits(subject: AcceptedBoard, prunes: boolean): () => number | undefined {
  let depth = 1;
  return () => {
    const options = { ...boardOptions(subject), depth: depth + 1, max_nodes: MOST_RECORDED };
    const isLast = depth + 1 >= (subject.depth ?? subject.text.length);
    if (isLast || attempt(() => find_best_move(subject.text, prunes, options))[1]) return depth;
    depth++;
    return undefined;
  };
}

function isSlow(subject: Accepted, prunes: boolean): boolean {
  if (subject.kind === "tree") return !prunes && subject.shape.nodes > LARGE_TREE;
  return sizeOf(subject.text) > 3 || (!prunes && subject.text === EMPTY_BOARD);
}

/** `leavesThatFit` tells how many leaves the view has room for side by side. */
export function exploreWork(
  { jobs, thinker, dispatch }: Tools,
  subjects: SubjectReader,
  leavesThatFit: (state: State, width: number) => number,
): Work<ExploreResults> {
  const searches = new Memo<ReturnType<typeof start>>((old) => old.free());
  const pictures = new Memo<Picture>();
  const reports = new Memo<Pending<Report>>();
  const figures = new Memo<Figure>();
  const draftIn = draftReader();
  const beat = new Memo<number>((timer) => clearTimeout(timer));

  function start(subject: Accepted, prunes: boolean) {
    let made: Recording | undefined;
    const recorded = jobs.when(isSlow(subject, prunes), () => {
      made = record(subject, prunes);
      return { recording: made };
    });
    const board = subject.kind === "board" ? subject : undefined;
    return {
      recorded,
      free: () => made?.free(),
      depthThatFits: board && jobs.later(deepestThatFits(board, prunes)),
      // Minimax would play the same.
      answer: board && thinker.about(board.text, "reply", true, boardOptions(board)),
    };
  }

  function pictureOf(recording: Recording, state: State, width: number): Picture {
    const { step } = shownSearch(state);
    const { unfolded } = state.explore;
    const room = leavesThatFit(state, width);
    return pictures.get([recording, step, room, unfolded], () =>
      recording.picture(step === "end" ? LARGEST_NUMBER : step, room, unfolded),
    );
  }

  function figureOf(recording: Recording, { shell, figure: { stage, top } }: State, step: number) {
    const make = () => figureAt(recording, stage, top, step);
    return shell.open.export ? figures.get([recording, stage, top, step], make) : undefined;
  }

  function reportOn(tree: AcceptedTree, prunes: boolean): Report | undefined {
    const report = () => tree.parsed.report(prunes, treeOptions(tree), MOST_NAMES);
    return reports.get([tree, prunes], () => jobs.when(tree.shape.nodes > LARGE_TREE, report))();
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
      const picture = recorded?.recording && pictureOf(recorded.recording, state, width);
      if (picture && state.explore.playing) stepSoon(picture);
      else beat.clear();
      const isOver = picture && picture.step.number === picture.last;
      const report = isOver && accepted?.kind === "tree" ? reportOn(accepted, prunes) : undefined;
      const figure =
        picture && recorded?.recording && figureOf(recorded.recording, state, picture.step.number);
      const depthThatFits = recorded && !picture ? search?.depthThatFits?.() : undefined;
      return {
        reading,
        draft,
        picture,
        answer: picture && search?.answer?.(),
        depthThatFits,
        figure,
        report,
      };
    },
    stop() {
      beat.clear();
      searches.clear();
    },
  };
}
