import assert from "node:assert/strict";
import { test } from "node:test";
import { init, replay, reply } from "../../www/src/engine/index.ts";
import { OPPONENTS } from "../../www/src/model/play.ts";

await init();

/** Plays every game in which X tries each move and O is the computer, and counts those that X wins. */
function winsFor(first, depth, moves = []) {
  const { board, turn, winner } = replay(".........", { player: first }, moves);
  if (!turn) return Number(winner === "X");
  const free = [...board].flatMap((mark, index) => (mark === "." ? index + 1 : []));
  const cells = turn === "X" ? free : [reply(board, true, { player: "O", depth }).cell];
  return cells.reduce((sum, cell) => sum + winsFor(first, depth, [...moves, cell]), 0);
}

for (const first of "XO") {
  test(`when ${first} starts, each opponent loses fewer games than the last, and only the strongest none`, () => {
    const [easy, medium, hard, strongest] = Object.values(OPPONENTS).map((depth) =>
      winsFor(first, depth),
    );
    assert.ok(easy > medium && medium > hard && hard > 0, `${[easy, medium, hard]}`);
    assert.equal(strongest, 0);
  });
}
