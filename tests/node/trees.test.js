// Trees as JavaScript objects.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import init, { print_tree, read_tree, solve_tree, visit_order } from "../../dist/engine.js";

before(init);

const dice = {
  name: "Start",
  children: [
    { edge: "hold", value: 4 },
    {
      edge: "roll",
      kind: "chance",
      value: 2,
      children: [
        { p: 1 / 3, value: 9 },
        { p: "2/3", children: [3, 5] },
      ],
    },
  ],
};

test("objects, arrays and numbers mix, and print as the notation", () => {
  assert.equal(print_tree(dice), '"Start"[hold -> 4, roll -> chance 2:[1/3 -> 9, 2/3 -> [3, 5]]]');
  assert.deepEqual(read_tree(print_tree(dice)), read_tree(dice));
  assert.deepEqual([solve_tree(dice).value, solve_tree(dice, true, { depth: 1 }).value], [5, 4]);
  assert.deepEqual(visit_order(dice, true, { order: "reverse" }).visited.slice(0, 3), [
    "Start",
    "B2",
    "C2",
  ]);
});

test("a chance root has no move, and an object's children are not regrouped", () => {
  assert.equal(solve_tree([1, 2], true, { levels: "chance" }).move, null);
  assert.equal(solve_tree({ children: [1, 2, 3, 4] }).value, 4);
  assert.equal(solve_tree(print_tree({ children: [1, 2, 3, 4] })).value, 4);
});

test("a bad object is refused with its name", () => {
  const loop = { name: "Loop", children: [1] };
  loop.children.push([loop]);
  for (const [tree, code, message] of [
    [[2, loop], "circular", /Loop/],
    [[1, { name: "Q", vlaue: 2 }], "bad_argument", /node Q.*vlaue/],
    [[1, [2, { kind: "maximum", children: [1] }]], "bad_argument", /kind of node C2/],
    [[1, { value: Number.NaN }], "bad_argument", /B2/],
    [[1, { name: "Empty", children: [] }], "childless", /Empty/],
    [[1, "2"], "bad_argument", /B2/],
  ]) {
    assert.throws(() => solve_tree(tree), { code, message });
  }
});
