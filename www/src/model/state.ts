/** All that one Minimax Lab knows. It is plain data, and is never changed in place. */

import type {
  Answer,
  Cutoff,
  Heuristic,
  Mark,
  Memory,
  Order,
  Path,
  Refusal,
  Scoring,
  Turn,
} from "../engine/index.ts";
import type { Algorithm, Level, Step, ViewName, Word } from "./settings.ts";
import {
  type BoardSubject,
  GAME_BOARD,
  HANDOUT_TREE,
  type Kind,
  type Subject,
  type TreeSubject,
} from "./subject.ts";

export interface State {
  readonly shell: Shell;
  readonly play: Play;
  readonly study: Study;
  readonly compare: Compare;
  readonly explore: Explore;
  readonly editor: Editor;
  readonly figure: FigureChoice;
  readonly practice: Practice;
  readonly program: Program;
  /** The areas that the board or tree of the attributes has gone to. */
  readonly receivers: readonly Receiver[];
  /** The settings that were left out, until the user moves on. */
  readonly rejected: readonly Rejected[];
}

/** Everything that happens is an action: a function from one state to the next. */
export type Action = (state: State) => State;

export type Receiver = "play" | "study" | "practice";

export type Rejected = { readonly name: string } & (
  | { readonly why: "unknown" }
  | { readonly why: "value"; readonly value: string; readonly expected: string }
  | { readonly why: "refused"; readonly refusal: Refusal }
);

export type Panel =
  | "share"
  | "glossary"
  | "playOptions"
  | "sourceOptions"
  | "editor"
  | "longText"
  | "count"
  | "adapter"
  | "lines"
  | "export"
  | "classSet"
  | "growth"
  | "guide";

export interface Shell {
  readonly view?: ViewName;
  readonly views?: readonly ViewName[];
  readonly lang?: Word<"lang">;
  readonly theme: Word<"theme">;
  readonly open: Readonly<Partial<Record<Panel, boolean>>>;
  /** What Share changes in its link: it offers no other view, and withholds an exercise's solution. */
  readonly sharesAlone?: boolean;
  readonly sharesNoSolution?: boolean;
  /** Which of Share's texts was last copied, and whether the host allowed it. */
  readonly copied?: { readonly text: string; readonly worked: boolean };
}

/** A game, with all that decides the computer's moves and their figures. */
export interface Game {
  /** The starting position as typed, if it is not empty. */
  readonly board?: string;
  /** The side of the board, if it starts empty; and the marks in a row that win, if fewer. */
  readonly size?: number;
  readonly line?: number;
  readonly human: Mark;
  /** Who starts, if anybody has said. `player` goes with a board, and comes before `first`. */
  readonly first?: Mark;
  readonly player?: Mark;
  readonly moves: readonly number[];
  readonly algorithm: Algorithm;
  readonly depth?: number;
  readonly scoring: Scoring;
  readonly cutoff: Cutoff;
  /** With none, these suit the board: see `techniquesFor`. */
  readonly order?: Order;
  readonly heuristic?: Heuristic;
  readonly memory?: Memory;
}

export interface Play {
  readonly game: Game;
  /** Games that a restart put aside, the latest last. */
  readonly earlier: readonly Game[];
  readonly showScores: boolean;
  readonly typed: string;
  /** A cell whose key was pressed out of turn. It is played after the computer's move. */
  readonly queued?: number;
  /** Why the last move was not played. */
  readonly refusal?: Refusal | "wait";
}

/** A search, and how far through it Explore is. */
export interface Search {
  readonly subject: Subject;
  readonly algorithm: Algorithm;
  readonly step: Step;
}

/** One subject of each kind, or fewer. */
export interface Subjects {
  readonly board?: BoardSubject;
  readonly tree?: TreeSubject;
}

/** What Compare and Explore share. */
export interface Study {
  /** Which of the two below is shown. With none, the view and the game decide. */
  readonly kind?: Kind;
  /** A kind that was only looked at, and not chosen, is let go when the game moves on. */
  readonly kindChosen: boolean;
  readonly board: BoardSubject;
  readonly tree: TreeSubject;
  /** What the user last typed or clicked, and what the link or attributes last gave. */
  readonly own: Subjects;
  readonly given: Subjects;
  readonly algorithm: Algorithm;
  readonly step: Step;
  /** A search that another view linked to. Explore shows it in front of all the above. */
  readonly visit?: Search;
}

export interface Compare {
  readonly growthBranching: number;
  /** Whether the user has stopped the searches of a larger board. */
  readonly isStopped: boolean;
}

export interface Explore {
  readonly playing: boolean;
  /** The node whose fold the user has opened. */
  readonly unfolded?: Path;
  /** With none, the tree fills its pane. */
  readonly zoom?: number;
  /** The tree is folded to fit, drawn whole, or listed. */
  readonly picture: Word<"picture">;
  /** Whether the pseudocode is shown. */
  readonly code: boolean;
  readonly isPresenting: boolean;
}

export type Stage = "question" | "step" | "solution";

/** What Export saves. Practice has a stage of its own, since its solution is a help. */
export interface FigureChoice {
  readonly stage: Stage;
  readonly top: Path;
  readonly isTransparent: boolean;
}

/** What can be typed into the editor. */
export type Field = "name" | "edge" | "p" | "value";

export interface Editor {
  readonly selected: Path;
  /** The tree before each change, and before each Undo, the latest last. */
  readonly undo: readonly TreeSubject[];
  readonly redo: readonly TreeSubject[];
  /** The field being typed in. Its text may be on the way to a number, and not yet in the tree. */
  readonly typing?: {
    readonly node: Path;
    readonly field: Field;
    readonly text: string;
    readonly refusal?: Refusal;
    /** Whether any of it has reached the tree. */
    readonly hasChanged: boolean;
  };
}

/** A generated exercise or, if it has a `tree`, somebody's own. */
export interface Exercise {
  readonly kind: Word<"exercise">;
  readonly level: Level;
  readonly seed: number;
  readonly tree?: string;
  readonly branching: number;
  readonly root: Turn;
  readonly levels?: string;
  readonly depth?: number;
  readonly order: Order;
}

/** What the student has done on one exercise. */
export interface Sheet {
  readonly exercise: Exercise;
  /** By node. */
  readonly answers: Readonly<Record<Path, Partial<Answer>>>;
  readonly helped: boolean;
}

export interface Practice {
  readonly exercise: Exercise;
  readonly cutoff: Cutoff;
  /** Whether α and β are asked for too. */
  readonly windows: boolean;
  /** Whether Solution, Hint and the ways into Explore are offered. */
  readonly solution: boolean;
  /** Whether the link or attributes named the level. */
  readonly isLevelSet: boolean;
  /** The user's own exercise, while a generated one is open. */
  readonly own?: Exercise;
  /** How many variants a class set has, as typed. */
  readonly variants: string;
  /** What Export saves. */
  readonly stage: Exclude<Stage, "step">;
  /** The latest last. */
  readonly sheets: readonly Sheet[];
  /** What is shown about the answers as they now stand. */
  readonly showing?: "check" | "hint" | "solution";
  /** How often Check was pressed. Each press is reported to the host page. */
  readonly checks: number;
}

export interface SourceFile {
  readonly name: string;
  readonly source: string;
  /** Code that is added after the source, to say how to call it. */
  readonly adapter?: string;
  /** Why it has no source. */
  readonly problem?: "tooLarge" | "otherLanguage" | "unreadable";
}

export interface Program {
  /** One for a student, or many for a class. There is always the one that is open. */
  readonly files: readonly SourceFile[];
  readonly current: number;
  /** The files as they were before an example or other files took their place. */
  readonly before?: readonly SourceFile[];
  /** The latest request to check some of the files. Nothing else runs code. */
  readonly request?: { readonly files: readonly number[] };
  /** How many files were left out, for being over the limit. */
  readonly leftOut?: number;
  /** What a program in another language printed, and which language's loop is shown. */
  readonly lines: string;
  readonly loop: "C++" | "Java" | "Python";
  /** Match my count: the board and its mover, the number typed, and what it counts. */
  readonly board: string;
  readonly player?: Mark;
  readonly count: string;
  readonly counted: "positions" | "prunes";
}

export const INITIAL: State = {
  shell: { theme: "auto", open: {} },
  play: {
    game: {
      human: "X",
      moves: [],
      algorithm: "alpha-beta",
      scoring: "flat",
      cutoff: "equal",
    },
    earlier: [],
    showScores: false,
    typed: "",
  },
  study: {
    kindChosen: false,
    board: GAME_BOARD,
    tree: HANDOUT_TREE,
    own: {},
    given: {},
    algorithm: "alpha-beta",
    step: 0,
  },
  compare: { growthBranching: 3, isStopped: false },
  explore: { playing: false, picture: "fit", code: true, isPresenting: false },
  figure: { stage: "step", top: "/", isTransparent: false },
  editor: { selected: "/", undo: [], redo: [] },
  practice: {
    exercise: {
      kind: "alpha-beta",
      level: 1,
      seed: 1,
      branching: 2,
      root: "max",
      order: "natural",
    },
    cutoff: "equal",
    windows: false,
    solution: true,
    isLevelSet: false,
    variants: "30",
    stage: "question",
    sheets: [],
    checks: 0,
  },
  program: {
    files: [{ name: "", source: "" }],
    current: 0,
    lines: "",
    loop: "C++",
    board: ".........",
    count: "",
    counted: "positions",
  },
  receivers: [],
  rejected: [],
};

type Area = Exclude<keyof State, "receivers" | "rejected">;

/** `state` with `changes` made to one area. */
export function update<Name extends Area>(
  state: State,
  area: Name,
  changes: Partial<State[Name]>,
): State {
  return { ...state, [area]: { ...state[area], ...changes } };
}

/** Drops the messages about earlier input, since the user has now done something else. */
export function moveOn(state: State): State {
  return update({ ...state, rejected: [] }, "play", { refusal: undefined });
}
