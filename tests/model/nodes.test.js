import assert from "node:assert/strict";
import { test } from "node:test";
import { redoEdit, rewrite, undoEdit } from "../../www/src/model/editor.ts";
import {
  addChild,
  letterNodes,
  NEW_TREE,
  nodeAt,
  removeNode,
  setKind,
} from "../../www/src/model/nodes.ts";
import { after, opened } from "./helpers.js";

const plain = (tree) => JSON.parse(JSON.stringify(tree));

test("a leaf hands its value to its first child, and is a leaf again without it", () => {
  const grown = addChild({ children: [{ name: "x", value: 7 }] }, "/0/");
  assert.deepEqual(plain(grown), { children: [{ name: "x", children: [{ value: 7 }] }] });
  assert.deepEqual(plain(removeNode(grown, "/0/0/")), { children: [{ name: "x", value: 0 }] });
  assert.equal(removeNode(grown, "/0/"), grown);
});

test("probabilities keep their sum, and go with the chance node", () => {
  const dice = addChild({ kind: "chance", children: [{ p: "1", value: 1 }] }, "/");
  assert.equal(nodeAt(dice, "/1/").p, 0);
  assert.deepEqual(plain(setKind(dice, "/", "min").children), [{ value: 1 }, { value: 0 }]);
});

test("letters go level by level", () => {
  const tree = letterNodes(addChild(NEW_TREE, "/0/"));
  assert.deepEqual(
    ["/", "/0/", "/1/", "/0/0/"].map((path) => nodeAt(tree, path).name),
    [..."ABCD"],
  );
});

test("typing in one field is undone at once, with the options that it replaced", () => {
  const typing = { node: "/0/", field: "value", hasChanged: true };
  const typed = opened(
    "tree=1,2,3&branching=3",
    rewrite("[4, 0]", { typing }),
    rewrite("[45, 0]", { typing }),
  );
  const { source, branching } = after(typed, undoEdit).study.tree;
  assert.deepEqual([source, branching], ["1,2,3", 3]);
  assert.equal(after(typed, undoEdit, redoEdit).study.tree.source, "[45, 0]");
});
