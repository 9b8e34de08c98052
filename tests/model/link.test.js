import assert from "node:assert/strict";
import { test } from "node:test";
import { readSettings, splitAddress, toFragment } from "../../www/src/model/link.ts";
import { settingsOf } from "../../www/src/model/share.ts";
import { opened, pairsOf } from "./helpers.js";

test("settings are typed, however they are spelt", () => {
  const link = "View=Play&algorithm=AlphaBeta&moves=5, 1&level=hard&windows=true&step=END&depth=4";
  assert.deepEqual(readSettings(pairsOf(link)), {
    settings: {
      view: "play",
      algorithm: "alpha-beta",
      moves: [5, 1],
      level: 3,
      windows: true,
      step: "end",
      depth: 4,
    },
    rejected: [],
  });
});

test("a bad setting is named, and the rest apply", () => {
  const { settings, rejected } = readSettings(pairsOf("dept=1&depth=0&seed=4294967296&human=O"));
  assert.deepEqual(settings, { human: "O" });
  assert.deepEqual(
    rejected.map(({ name, why }) => `${name} ${why}`),
    ["dept unknown", "depth value", "seed value"],
  );
});

test("any text comes back from a link as it went in", () => {
  const settings = { tree: "a&b=c #1 + 50% \n ต้นไม้ <b>,", step: 3 };
  const { pairs } = splitAddress(`https://example.edu/#${toFragment(settings)}`);
  assert.deepEqual(readSettings(pairs).settings, settings);
});

test("above 3×3, moves are parted by commas, and the opponent's usual techniques are left out", () => {
  const link = "view=play&order=natural&size=5&line=4&moves=1,2";
  const state = opened(`${link}&heuristic=lines`);
  assert.equal(toFragment(settingsOf(state, { board: ".".repeat(25) })), link);
});

test("the link of a state says what the link that opened it said", () => {
  for (const link of [
    "view=play&algorithm=minimax&human=O&first=X&moves=152&depth=4",
    "view=compare&player=O&scoring=quickest&board=X...O....",
    "view=compare&heuristic=lines&memory=table&board=X...............&line=3&depth=4",
    "view=play&scores=on",
    "view=compare&board=.........&growth=4",
    "view=explore&tree=1,2&picture=all&code=off&zoom=150&unfold=%2F1%2F",
    "view=program&player=O&board=X........&count=75&counted=prunes",
    "view=practice&level=1&exercise=chance&solution=off&seed=3",
    "view=explore&order=reverse&root=min&tree=1,2,3&branching=3&step=4",
    "view=explore&branching=4&height=2&seed=9&step=end",
    "view=practice&cutoff=strict&level=2&windows=on&lang=th&views=practice&seed=7",
  ]) {
    assert.equal(
      toFragment(
        settingsOf(opened(link.replace("moves=152", "moves=1,5,2")), { board: "........." }),
      ),
      link,
    );
  }
});
