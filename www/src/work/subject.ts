/** Has the engine read the board or tree that Compare and Explore work on. */

import type { Refusal } from "../engine/index.ts";
import {
  attempt,
  ParsedTree,
  random_tree,
  read_board,
  replay,
  type TreeShape,
} from "../engine/index.ts";
import type { Action, State } from "../model/state.ts";
import { edit, shownSearch } from "../model/study.ts";
import {
  type BoardSubject,
  EMPTY_BOARD,
  onPosition,
  type Subject,
  sizeOf,
  type TreeSubject,
  textOf,
  treeOptions,
} from "../model/subject.ts";
import { type Candidate, candidatesOf } from "./candidates.ts";
import { positionOf } from "./game.ts";
import { Memo } from "./memo.ts";

/** A subject that the engine has accepted. A board's text is clean, and its mover known. */
export type Accepted = AcceptedBoard | AcceptedTree;
export type AcceptedBoard = BoardSubject & { text: string };
export type AcceptedTree = TreeSubject & { text: string; parsed: ParsedTree; shape: TreeShape };

export interface Reading {
  /** What the user asked for. */
  asked: Subject;
  /** That, as read. If it was refused: the last of its kind that could be read, if any. */
  accepted?: Accepted;
  refusal?: Refusal;
  candidates: Candidate[];
  /** The marks to click on. They follow the text even through boards that cannot be searched. */
  marks: string;
}

/** The caller frees `parsed`. */
export function parseTree(subject: TreeSubject): { text: string; parsed: ParsedTree } {
  const { source, branching } = subject;
  const text =
    typeof source === "string" ? source : random_tree(source.seed, branching, source.height);
  return { text, parsed: ParsedTree.read(text, treeOptions(subject)) };
}

/** The same, if it can be searched under its options. */
export function acceptTree(subject: TreeSubject): AcceptedTree {
  const { text, parsed } = parseTree(subject);
  const [shape, refusal] = attempt(() => parsed.shape(treeOptions(subject)));
  if (shape) return { ...subject, text, parsed, shape };
  parsed.free();
  throw refusal;
}

function accept(subject: Subject): Accepted {
  if (subject.kind === "tree") return acceptTree(subject);
  const { text = "", player, line } = subject;
  const { board, turn } = replay(text, { player, line }, []);
  return { ...subject, text: board, player: turn };
}

function marksOf(text = ""): string | undefined {
  return isClean(text) ? text : attempt(() => read_board(text))[0];
}

function isClean(text: string): boolean {
  return /^[XO.]{9,64}$/.test(text) && Number.isInteger(sizeOf(text));
}

/** The user has typed or clicked a board. It keeps its `line` unless it is now too small for it. */
export function editBoard(text: string, line?: number): Action {
  const marks = marksOf(text);
  return edit(text, { line: marks && line && line >= sizeOf(marks) ? undefined : line });
}

export class SubjectReader {
  readonly #reading = new Memo<Reading>();
  #accepted?: Accepted;

  read(state: State): Reading {
    const { subject } = shownSearch(state);
    const asked =
      subject.kind === "board" ? onPosition(subject, positionOf(state.play.game)) : subject;
    // A tree's text can be megabytes long, so it is compared and never copied.
    const text = textOf(asked);
    const options = JSON.stringify(asked, (_, value) => (value === text ? "" : value));
    return this.#reading.get([text, options], () => {
      const [accepted, refusal] = attempt(() => accept(asked));
      if (accepted || this.#accepted?.kind !== asked.kind) this.#hold(accepted);
      const marks = asked.kind === "board" && (marksOf(text) ?? this.#accepted?.text);
      return {
        asked,
        accepted: this.#accepted,
        refusal,
        candidates: candidatesOf(asked, refusal),
        marks: marks || EMPTY_BOARD,
      };
    });
  }

  /** Frees the tree. Whatever work used it must have stopped. */
  stop(): void {
    this.#reading.clear();
    this.#hold(undefined);
  }

  #hold(accepted: Accepted | undefined): void {
    if (this.#accepted?.kind === "tree") this.#accepted.parsed.free();
    this.#accepted = accepted;
  }
}
