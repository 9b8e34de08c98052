import assert from "node:assert/strict";
import { test } from "node:test";
import { digestsOf, resume, toKept } from "../../www/src/model/keep.ts";
import { addMove } from "../../www/src/model/play.ts";
import { MOST_IN_ONE, MOST_RECORDS, Shelf } from "../../www/src/model/shelf.ts";
import { edit } from "../../www/src/model/study.ts";
import { opened, pairsOf } from "./helpers.js";

function emptyShelf() {
  const items = new Map();
  const store = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return [new Shelf(() => store), items];
}

test("kept work comes back, under the settings that have changed since", () => {
  const [shelf] = emptyShelf();
  shelf.save("key", toKept(opened("human=X", addMove(5)), digestsOf(pairsOf("human=X"))));
  const { play, shell } = resume(shelf.load("key"), pairsOf("human=X&theme=dark"));
  assert.deepEqual([play.game.moves, shell.theme], [[5], "dark"]);
});

test("a tree too large to keep does not cost the game", () => {
  const [shelf] = emptyShelf();
  const state = opened("view=explore", edit("1".repeat(MOST_IN_ONE)), addMove(5));
  assert.equal(shelf.save("key", toKept(state)), false);
  assert.deepEqual(resume(shelf.load("key"), []).play.game.moves, [5]);
});

test("the oldest records make room for new ones", () => {
  const [shelf] = emptyShelf();
  for (let key = 0; key <= MOST_RECORDS; key++) shelf.save(`${key}`, toKept(opened("")));
  assert.equal(shelf.load("0"), undefined);
  assert.ok(shelf.load("1"));
});

test("damaged or blocked storage reads as empty", () => {
  const [shelf, items] = emptyShelf();
  items.set("minimax-lab:key", "{");
  assert.equal(shelf.load("key"), undefined);
  const blocked = new Shelf(() => assert.fail("blocked"));
  assert.equal(blocked.save("key", toKept(opened(""))), false);
  assert.equal(blocked.load("key"), undefined);
});
