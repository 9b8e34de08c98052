/** What is searched: a board or a tree, each with all the options that decide its result. */

import type {
  BoardOptions,
  Cutoff,
  Heuristic,
  Mark,
  Memory,
  Order,
  Scoring,
  TreeOptions,
  Turn,
} from "../engine/index.ts";

export const emptyBoard = (size = 3) => ".".repeat(size * size);
export const EMPTY_BOARD = emptyBoard();

/** The side of a clean board. */
export const sizeOf = (board: string) => Math.sqrt(board.length);

/** A board's side, and how many marks in a row win on it. */
export interface Rules {
  readonly size: number;
  readonly line: number;
}

/** The boards on offer. */
export const BOARDS: readonly Rules[] = [
  { size: 3, line: 3 },
  { size: 4, line: 4 },
  { size: 5, line: 4 },
  { size: 7, line: 5 },
];

/** A heuristic, and a depth at which even Minimax answers at once, for a board of this `size`. */
export function limitsFor(size: number): Pick<BoardSubject, "depth" | "heuristic"> {
  const depth = size > 3 ? Math.max(4, 10 - size) : undefined;
  return { depth, heuristic: techniquesFor(size).heuristic };
}

/** What the opponent uses unless told otherwise: on 3×3 the handout's search, and beyond it all. */
export function techniquesFor(size: number): Pick<BoardSubject, "order" | "heuristic" | "memory"> {
  return size > 3
    ? { order: "promising", heuristic: "lines", memory: "symmetry" }
    : { order: "natural", heuristic: "none", memory: "none" };
}

export interface BoardSubject {
  readonly kind: "board";
  /** As typed. With none, the board is the game in progress. */
  readonly text?: string;
  /** With none, the marks decide who moves. */
  readonly player?: Mark;
  /** A mover that the user chose outlasts edits. One that came with the board does not. */
  readonly playerChosen?: boolean;
  readonly depth?: number;
  readonly line?: number;
  readonly heuristic: Heuristic;
  readonly memory: Memory;
  readonly scoring: Scoring;
  readonly cutoff: Cutoff;
  readonly order: Order;
}

export interface RandomTree {
  readonly seed: number;
  readonly height: number;
}

export interface TreeSubject {
  readonly kind: "tree";
  /** The tree as typed, or how to make it. */
  readonly source: string | RandomTree;
  readonly branching: number;
  readonly root: Turn;
  readonly levels?: string;
  readonly depth?: number;
  readonly cutoff: Cutoff;
  readonly order: Order;
}

export type Subject = BoardSubject | TreeSubject;
export type Kind = Subject["kind"];

/** Changes to a subject's options. Each is only ever made to the kind that has it. */
export type Options = Partial<
  Pick<BoardSubject, "depth" | "scoring" | "cutoff" | "order" | "line" | "heuristic" | "memory"> &
    Pick<TreeSubject, "root" | "branching" | "levels">
>;

/** A clean board, who moves on it, and its `line` unless that is its side. */
export interface Position {
  readonly board: string;
  readonly line?: number;
  readonly player?: Mark;
}

export const GAME_BOARD: BoardSubject = {
  kind: "board",
  scoring: "flat",
  cutoff: "equal",
  ...techniquesFor(3),
};

export const HANDOUT_TREE: TreeSubject = {
  kind: "tree",
  source: "[13, 8, 24, -5, 23, 15, -14, -20]",
  branching: 2,
  root: "max",
  cutoff: "equal",
  order: "natural",
};

/** `subject` with a board of its own, taken from `game` if it was following that. */
export function onPosition(subject: BoardSubject, game: Position): BoardSubject & { text: string } {
  if (subject.text !== undefined) return { ...subject, text: subject.text };
  const { player = game.player, line = game.line } = subject;
  return { ...subject, text: game.board, player, line };
}

/** The text of a subject that has one. */
export function textOf(subject?: Subject): string | undefined {
  if (subject?.kind === "board") return subject.text;
  return typeof subject?.source === "string" ? subject.source : undefined;
}

export function boardOptions(subject: BoardSubject): BoardOptions {
  const { depth, scoring, cutoff, order, player, line, heuristic, memory } = subject;
  return { depth, scoring, cutoff, order, player, line, heuristic, memory };
}

/** An order that trees lack is passed on all the same, for the engine to refuse. */
export function treeOptions(subject: TreeSubject): TreeOptions {
  const { depth, cutoff, order, root, branching, levels } = subject;
  return { depth, cutoff, order, root, branching, levels } as TreeOptions;
}

/** Whether the order needs the answer beforehand, so that timing the search would mislead. */
export function isSorted(order: Order): boolean {
  return order === "best" || order === "worst";
}

export function isForBoards(order?: Order): boolean {
  return order === "centre" || order === "promising";
}
