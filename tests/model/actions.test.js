import assert from "node:assert/strict";
import { test } from "node:test";
import { goToStep } from "../../www/src/model/explore.ts";
import { addMove, changeSettings, undo } from "../../www/src/model/play.ts";
import * as practice from "../../www/src/model/practice.ts";
import { receive } from "../../www/src/model/receive.ts";
import { showView } from "../../www/src/model/shell.ts";
import * as study from "../../www/src/model/study.ts";
import { after, opened, pairsOf } from "./helpers.js";

const shown = (state) => study.shownSearch(state).subject;

test("a setting that changes only the counts keeps the game", () => {
  const { game } = opened("moves=5,1", changeSettings({ algorithm: "minimax" })).play;
  assert.deepEqual([game.moves, game.algorithm], [[5, 1], "minimax"]);
});

test("Undo brings back a restarted game with its settings", () => {
  const before = opened("moves=5,1");
  const restarted = after(before, changeSettings({ depth: 2 }), changeSettings({ depth: 3 }));
  assert.deepEqual(restarted.play.game.moves, []);
  assert.deepEqual(after(restarted, undo(undefined)).play.game, before.play.game);
});

test("a move sends Explore back to the start of the game's search, and not of a tree's", () => {
  const stepsAfterMove = (link) => opened(link, goToStep(5, 99), addMove(9)).study.step;
  assert.equal(stepsAfterMove("view=explore&moves=5,1"), 0);
  assert.equal(stepsAfterMove("view=explore&moves=5,1&tree=1,2"), 5);
});

test("a visit changes nothing behind it", () => {
  const before = opened("view=compare&board=X...O....");
  const search = { subject: { ...shown(before), order: "reverse" }, algorithm: "minimax", step: 0 };
  const visiting = after(before, study.visit(search), study.setOptions({ depth: 2 }));
  assert.deepEqual(shown(visiting), { ...search.subject, depth: 2 });
  const back = after(visiting, showView("compare"));
  assert.deepEqual(study.shownSearch(back), study.shownSearch(before));
});

test("the user's own tree keeps its options, and an example takes none of them", () => {
  const own = opened("view=explore", study.edit("1 2 3"), study.setOptions({ branching: 3 }));
  const example = after(own, study.chooseEntry("handout"));
  assert.equal(shown(example).branching, 2);
  assert.deepEqual(shown(after(example, study.chooseEntry("own"))), shown(own));
});

test("each exercise has a sheet of its own, which remembers any help", () => {
  const sheet = (state) => practice.currentSheet(state.practice);
  const worked = opened("level=3", practice.writeAnswer("/", { value: "7" }), practice.hint);
  const other = after(worked, practice.chooseLevel(2));
  assert.deepEqual([sheet(other).answers, sheet(other).helped], [{}, false]);
  assert.deepEqual(sheet(after(other, practice.chooseLevel(3))), sheet(worked));
});

test("a changed attribute leaves the user's other changes alone", () => {
  const edited = opened("tree=1,2", study.edit("5 6 7 8"));
  const changed = receive(edited, pairsOf("tree=1,2&cutoff=strict"), ["cutoff"]);
  assert.deepEqual(shown(changed), { ...shown(edited), cutoff: "strict" });
});
