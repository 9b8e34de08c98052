// JavaScript callers pass anything. Each mistake gets a coded error, and the next call works.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import init, * as engine from "../../dist/engine.js";

let memory;

before(async () => {
  assert.throws(() => engine.is_draw("........."), { code: "not_started" });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    memory =
      Object.values((made.instance ?? made).exports).find(
        (each) => each instanceof WebAssembly.Memory,
      ) ?? memory;
    return made;
  };
  await Promise.all([init(), init()]);
});

const BOARD = "XX..O....";
const GOOD = {
  print_board: [BOARD],
  check_winner: [BOARD],
  is_draw: [BOARD],
  is_game_over: [BOARD],
  get_available_moves: [BOARD],
  read_board: [BOARD],
  make_move: [BOARD, 0, 2, "O"],
  evaluate: [BOARD, {}],
  minimax: [BOARD, 2, true, {}],
  minimax_alpha_beta: [BOARD, 2, -1, 1, true, {}],
  find_best_move: [BOARD, true, {}],
  deepen: [BOARD, true, {}],
  stats: [BOARD, true, {}],
  score_moves: [BOARD, {}],
  solve_tree: [[1, 2], true, {}],
  visit_order: [[1, 2], true, {}],
  read_tree: [[1, 2], {}],
  print_tree: [[1, 2], {}],
  check_answers: [[{ board: BOARD, move: 3 }]],
  explain_count: [BOARD, 75, {}],
};

const EMPTY = [];
const circular = [1];
circular.push(circular);
const revoked = Proxy.revocable([], {});
revoked.revoke();
const thrower = {
  enumerable: true,
  get() {
    throw new Error("a getter threw");
  },
};
const NEVER_RIGHT = [
  null,
  Number.NaN,
  "nonsense",
  "\ud800",
  10n,
  Symbol("x"),
  () => {},
  EMPTY,
  [[1], []],
  circular,
  new Array(2 ** 32 - 1),
  new Map([["depth", 1]]),
  { dept: 1 },
  { [Symbol("x")]: 1 },
  revoked.proxy,
  Object.defineProperty([1, 2], 0, thrower),
  Object.defineProperty({}, "depth", thrower),
];

function refusal(call) {
  try {
    call();
  } catch (error) {
    assert.equal(error.constructor, Error);
    assert.match(error.code, /^[a-z_]+$/);
    return error;
  }
  assert.fail(`${call} was not refused`);
}

// This comes first: after a large input, a leak could hide in memory that is already there.
test("memory is flat over 100,000 calls, failing ones included", () => {
  const round = () => {
    engine.find_best_move("OXX.O.X..", true, { order: "reverse" });
    engine.solve_tree([[1, 2], [3]], true, { order: "best" });
    refusal(() => engine.find_best_move("OXX.O.X..", true, { dept: 1 }));
    refusal(() => engine.solve_tree(`[[1, 2], [3, ${"x".repeat(2000)}]]`));
    refusal(() => engine.read_board([1, {}, 3]));
  };
  round();
  const before = memory.buffer.byteLength;
  for (let calls = 0; calls < 100_000; calls += 5) round();
  assert.equal(memory.buffer.byteLength, before);
});

test("every public function is listed here", () => {
  assert.deepEqual(
    Object.keys(GOOD).sort(),
    Object.keys(engine).filter((name) => name !== "default"),
  );
});

for (const [name, good] of Object.entries(GOOD)) {
  test(`${name} refuses nonsense in every place, and then works`, () => {
    const result = () => ({ ...Object(engine[name](...good)), time_ms: 0 });
    const expected = result();
    for (const index of good.keys()) {
      // No answers at all are none wrong.
      const bads = NEVER_RIGHT.filter((bad) => name !== "check_answers" || bad !== EMPTY);
      for (const bad of bads) refusal(() => engine[name](...good.with(index, bad)));
    }
    refusal(() => engine[name]());
    assert.deepEqual(result(), expected);
  });
}

test("numbers never wrap around or lose their fraction", () => {
  for (const bad of [-1, 0.5, 3, 256, 2 ** 32, Number.POSITIVE_INFINITY, "0", true]) {
    assert.match(refusal(() => engine.make_move(BOARD, bad, 2, "O")).message, /^row must be/);
  }
  for (const depth of [0, -1, 1.5, "2", null]) {
    assert.match(
      refusal(() => engine.find_best_move(BOARD, true, { depth })).message,
      /^depth must be/,
    );
  }
  for (const depth of [256, 2 ** 32 + 1, Number.POSITIVE_INFINITY, undefined]) {
    assert.equal(engine.find_best_move(BOARD, true, { depth }).stats.nodes, 75);
  }
});

test("an unknown option or value is named", () => {
  assert.match(
    refusal(() => engine.find_best_move(BOARD, true, { dept: 1 })).message,
    /“dept”.*depth/,
  );
  assert.match(
    refusal(() => engine.find_best_move(BOARD, true, { order: "wurst" })).message,
    /worst.*“wurst”/,
  );
  assert.equal(
    refusal(() => engine.find_best_move(BOARD, true, { root: "min" })).code,
    "unknown_option",
  );
  assert.equal(
    refusal(() => engine.solve_tree("1 2", true, { order: "centre" })).code,
    "boards_only",
  );
});

test("arrays read as text does", () => {
  for (const board of [
    ["X", "X", null, undefined, "O", "", " ", ".", "_"],
    [
      ["x", "x", 3],
      [4, "o", 6],
      [7, 8, 9],
    ],
    ["XX.", ".O.", "..."],
    ["XX ", " O ", "   "],
  ]) {
    assert.equal(engine.read_board(board), BOARD);
  }
  const code = (board) => refusal(() => engine.read_board(board)).code;
  assert.equal(
    code([
      ["X", "X"],
      [".", ".", "O", "."],
      [".", ".", "."],
    ]),
    "bad_argument",
  );
  assert.equal(code(["XX", ".", ".", "O", ".", ".", ".", ".", ""]), "unknown_symbol");
  assert.equal(code([1, 1, 0, 0, -1, 0, 0, 0, 0]), "numbered_sides");
  assert.equal(code(["XX.", ".O.", "...\nnote"]), "bad_argument");

  const nested = [4, [[7], [1, 9.5]]];
  assert.deepEqual(
    engine.solve_tree(nested, true),
    engine.solve_tree(JSON.stringify(nested), true),
  );
  assert.equal(engine.solve_tree([1, 2, 3], false, { branching: 3, root: "min" }).value, 1);
  for (const leaf of [Number.NaN, Number.POSITIVE_INFINITY]) {
    assert.equal(refusal(() => engine.solve_tree([1, leaf])).code, "not_a_number");
  }
});

test("counted narrows the matches", () => {
  const kinds = (counted) =>
    new Set(engine.explain_count("OXX.O.X..", 6, { counted }).map((m) => m.counted));
  assert.deepEqual(kinds("pruned"), new Set(["pruned"]));
  assert.deepEqual(new Set([...kinds("positions"), ...kinds("prunes")]), kinds(undefined));
  assert.ok(!kinds("positions").has("pruned"));
});

test("inputs past a limit are refused", () => {
  let doubling = [1, 1];
  for (let level = 0; level < 60; level++) doubling = [doubling, doubling];
  assert.equal(refusal(() => engine.solve_tree(doubling)).code, "too_many_leaves");
  assert.equal(refusal(() => engine.solve_tree(circular)).code, "too_deep");
  assert.equal(refusal(() => engine.solve_tree("[".repeat(1e6))).code, "too_deep");
  assert.equal(refusal(() => engine.solve_tree("1 ".repeat(1e7))).code, "text_too_long");
  const deepest = `${"[1, ".repeat(100)}2${"]".repeat(100)}`;
  assert.equal(engine.solve_tree(deepest, false, { order: "best" }).stats.nodes, 201);
});
