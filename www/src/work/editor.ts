/** The work behind the editor: the tree as objects and as a picture, and edits that ask the engine. */

import {
  attempt,
  type Path,
  type Picture,
  print_tree,
  read_tree,
  read_value,
  refusalOf,
} from "../engine/index.ts";
import { editedTree, refuseTyping, rewrite } from "../model/editor.ts";
import { changeNode, NEW_TREE, type Node } from "../model/nodes.ts";
import type { Action, Field, State } from "../model/state.ts";
import { type TreeSubject, treeOptions } from "../model/subject.ts";
import { Memo } from "./memo.ts";
import { parseTree } from "./subject.ts";

export const MOST_EDITED_NODES = 200;

/** The tree in the editor, or why there is none. */
export type Draft = { root: Node; picture: Picture } | "unread" | "large";

function draftOf(subject: TreeSubject): Draft {
  const { text, parsed } = parseTree(subject);
  try {
    if (parsed.size() > MOST_EDITED_NODES) return "large";
    const options = treeOptions(subject);
    return { root: read_tree(text, options) as Node, picture: parsed.sketch(options) };
  } finally {
    parsed.free();
  }
}

/** Gives the draft for each state in which the editor is open. */
export function draftReader(): (state: State) => Draft | undefined {
  const drafts = new Memo<Draft>();
  return (state) => {
    const tree = state.shell.open.editor ? editedTree(state) : undefined;
    return (
      tree &&
      drafts.get(
        [tree.source, tree.branching, tree.root, tree.levels, tree.order],
        () => attempt(() => draftOf(tree))[0] ?? "unread",
      )
    );
  };
}

/** Makes `root` the tree, unless that would pass a limit. */
export function setTree(root: Node, selected: Path): Action {
  const [text] = attempt(() => print_tree(root));
  return text ? rewrite(text, { selected }) : (state) => state;
}

export const startTree: Action = (state) =>
  rewrite(print_tree(NEW_TREE), { selected: "/" }, { root: "max", levels: undefined })(state);

/** Text typed into a node's field. Until the engine accepts it, the tree stays as it was. */
export function typeInto(root: Node, node: Path, field: Field, text: string): Action {
  const change = (old: Node): Node => {
    if (!text.trim() && (field !== "value" || old.children)) return { ...old, [field]: undefined };
    return { ...old, [field]: field === "value" ? read_value(text) : text.trim() };
  };
  return (state) => {
    const [source, error] = attempt(() => print_tree(changeNode(root, node, change)));
    if (!error) return rewrite(source, { typing: { node, field, text, hasChanged: true } })(state);
    return refuseTyping({ node, field, text, refusal: refusalOf(error) })(state);
  };
}
