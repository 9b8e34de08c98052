/** Actions of the editor. The tree lives in its text, which each change writes afresh. */

import type { Path } from "../engine/index.ts";
import { exerciseSubject, isSetByAuthor, setOwnTree } from "./practice.ts";
import { currentView } from "./shell.ts";
import { type Action, type Editor, type State, update } from "./state.ts";
import { adopt, shownSearch } from "./study.ts";
import { type TreeSubject, textOf } from "./subject.ts";

const MOST_UNDOS = 100;
/** A longer text is too large to edit, and to keep many copies of. */
const LONG_TEXT = 20_000;

/** The tree that the open view has, if it has one. */
export function editedTree(state: State): TreeSubject | undefined {
  if (currentView(state) === "practice") {
    const { tree } = state.practice.exercise;
    return tree === undefined || isSetByAuthor(state)
      ? undefined
      : exerciseSubject(state.practice, tree);
  }
  const { subject } = shownSearch(state);
  return subject.kind === "tree" ? subject : undefined;
}

function replaceTree(state: State, tree: TreeSubject): State {
  return (currentView(state) === "practice" ? setOwnTree : adopt)(tree)(state);
}

function pushed(stack: readonly TreeSubject[], tree?: TreeSubject): readonly TreeSubject[] {
  const isKept = tree && (textOf(tree)?.length ?? 0) < LONG_TEXT;
  return isKept ? [...stack, tree].slice(-MOST_UNDOS) : stack;
}

export function selectNode(selected: Path): Action {
  return (state) => update(state, "editor", { selected });
}

export function setTyping(typing: Editor["typing"]): Action {
  return (state) => update(state, "editor", { typing });
}

/** Makes `source` the tree. All that is typed into one field at a go is undone together. */
export function rewrite(
  source: string,
  changes: Partial<Editor>,
  options: Partial<TreeSubject> = {},
): Action {
  return (state) => {
    const [tree, { undo, typing }] = [editedTree(state), state.editor];
    if (!tree) return state;
    const goesOn =
      typing?.hasChanged &&
      typing.node === changes.typing?.node &&
      typing.field === changes.typing.field;
    const edited = replaceTree(state, {
      ...tree,
      source,
      branching: 2,
      depth: undefined,
      ...options,
    });
    return update(edited, "editor", {
      undo: goesOn ? undo : pushed(undo, tree),
      redo: [],
      typing: undefined,
      ...changes,
    });
  };
}

/** Shows text that cannot go into the tree. What was typed on the way to it is taken out again. */
export function refuseTyping(typing: Omit<NonNullable<Editor["typing"]>, "hasChanged">): Action {
  return (state) => {
    const { typing: last, undo } = state.editor;
    const isSameField = last?.node === typing.node && last.field === typing.field;
    const before = isSameField && last.hasChanged ? undo.at(-1) : undefined;
    const restored = before
      ? update(replaceTree(state, before), "editor", { undo: undo.slice(0, -1) })
      : state;
    return setTyping({ ...typing, hasChanged: false })(restored);
  };
}

function travel(from: "undo" | "redo", to: "undo" | "redo"): Action {
  return (state) => {
    const { editor } = state;
    const tree = editor[from].at(-1);
    if (!tree) return state;
    const stacks = {
      [from]: editor[from].slice(0, -1),
      [to]: pushed(editor[to], editedTree(state)),
    };
    return update(replaceTree(state, tree), "editor", { ...stacks, typing: undefined });
  };
}

export const undoEdit = travel("undo", "redo");
export const redoEdit = travel("redo", "undo");
