/** The board or tree that Compare and Explore work on. */

import {
  attempt,
  type EngineError,
  ParsedTree,
  random_tree,
  read_board,
  replay,
  type TreeShape,
} from "./engine";
import type { Lab } from "./lab";
import { memo } from "./memo";
import { entries, pick, type Settings, treeOptions } from "./settings";
import { currentView } from "./state";

export const EMPTY_BOARD = ".........";
export const HANDOUT_TREE = "[13, 8, 24, -5, 23, 15, -14, -20]";

/** Settings that the engine has accepted, with a clean `board` and its `player`, or a `tree`. */
export type Subject = Settings &
  (
    | { board: string; parsed?: undefined; shape?: undefined }
    | { board?: undefined; tree: string; parsed: ParsedTree; shape: TreeShape }
  );

/** A refusal, and the setting to blame for it. */
export type Fault = [name: string, error: EngineError];

export interface Reading {
  /** What the user asked for. With no board or tree of their own, it is the game in progress. */
  asked: Settings;
  isTree: boolean;
  /** The last subject that could be read. */
  subject?: Subject;
  fault?: Fault;
}

/** The game in progress, or its last position that had a move. */
export function gameInProgress({ play }: Lab["state"]): Settings {
  const [round] = attempt(() =>
    replay(play.board ?? EMPTY_BOARD, play.player ?? play.first, play.moves ?? ""),
  );
  const last = round?.history.at(-1);
  if (round?.turn) return { board: round.board, player: round.turn };
  return { board: last?.before ?? EMPTY_BOARD, player: last?.player };
}

export function subjectReader(lab: Lab): () => Reading {
  const reading = memo<Reading>();
  let lastGood: Subject | undefined;
  return () => {
    const { state } = lab;
    let asked = state.subject;
    const isRandom = asked.seed ?? asked.height;
    if ((asked.board ?? asked.tree ?? isRandom) === undefined) {
      const wantsTree = currentView(state) === "explore" && !state.play.moves;
      const usual = wantsTree ? { tree: HANDOUT_TREE } : gameInProgress(state);
      asked = { ...usual, ...Object.fromEntries(entries(asked)) };
    }
    const { tree, step: _, ...rest } = asked;
    return reading([tree, JSON.stringify(rest)], () => {
      const isTree = tree !== undefined || asked.board === undefined;
      const [subject, fault] = isTree ? readTree({ ...rest, tree }) : readBoard(rest);
      if (subject) lastGood?.parsed?.free();
      lastGood = subject ?? lastGood;
      return { asked: { ...rest, tree }, isTree, subject: lastGood, fault };
    });
  };
}

function readBoard(asked: Settings): [Subject?, Fault?] {
  const [round, error] = attempt(() => replay(read_board(asked.board ?? ""), asked.player, ""));
  return error
    ? [undefined, ["board", error]]
    : [{ ...asked, board: round.board, player: round.turn }];
}

function readTree(asked: Settings): [Subject?, Fault?] {
  const { seed = 1, branching = 2, height = 3 } = asked;
  const [subject, error] = attempt(() => {
    const tree = asked.tree ?? random_tree(+seed, +branching, +height);
    const parsed = ParsedTree.read(tree, treeOptions(asked));
    return { ...asked, board: undefined, tree, parsed, shape: parsed.shape() };
  });
  if (!error) return [subject];
  const option = error.code === "shallow_depth" ? "depth" : error.code === "boards_only" && "order";
  if (option) return [readTree({ ...asked, [option]: undefined })[0], [option, error]];
  return [undefined, [asked.tree === undefined ? "branching, height" : "tree", error]];
}

/** The settings that bring `reading` back. */
export function subjectLink({ asked, isTree }: Reading): Settings {
  const names = isTree
    ? `root branching ${asked.tree ? "tree" : "seed height"}`
    : "board player scoring";
  return pick(asked, `${names} depth cutoff order`);
}
