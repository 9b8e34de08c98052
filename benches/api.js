// Runs in Chromium: the public JavaScript API, beside its peers. Each export makes one table.

import startPeers, * as crates from "../build/peers/peers.js";
import init, * as engine from "../dist/engine.js";
import { SHAPES } from "./inputs.js";
import { baseline, npmAlphaBeta, npmMinimax } from "./peers/index.js";

const EMPTY = ".........";

/** Milliseconds a call for each of `calls`: the fastest of 12 rounds of 25 ms, taken in turn. */
async function time(...calls) {
  const fastest = calls.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < 12; round++) {
    for (const [index, call] of calls.entries()) {
      const start = performance.now();
      let runs = 0;
      for (let batch = 1; performance.now() - start < 25; batch = 1 + (runs >> 3)) {
        for (let done = 0; done < batch; done++) call();
        runs += batch;
      }
      fastest[index] = Math.min(fastest[index], (performance.now() - start) / runs);
    }
    await new Promise((next) => setTimeout(next));
  }
  return fastest;
}

export async function start(peersInBase64) {
  await init();
  await startPeers({ module_or_path: Uint8Array.fromBase64(peersInBase64) });
}

export { larger, largerCosts, match, opponent } from "./larger.js";

export async function peers() {
  const rows = [["Empty board", "Peer", "Peer, ms", "Ours, ms", "Lead"]];
  for (const [name, prunes, others] of [
    [
      "Minimax",
      false,
      { "crate rubot": crates.rubot_minimax, "npm tic-tac-toe-minimax-engine": npmMinimax },
    ],
    [
      "Alpha-beta",
      true,
      {
        "crate xo-core": crates.xo_core_alpha_beta,
        "npm minmax-wt-alpha-beta-pruning": npmAlphaBeta,
      },
    ],
  ]) {
    const ours = () => engine.find_best_move(EMPTY, prunes);
    if (baseline(prunes) !== ours().stats.nodes) throw new Error("the baseline does other work");
    const all = { ...others, "hand-tuned JavaScript": () => baseline(prunes) };
    const [own, ...times] = await time(ours, ...Object.values(all));
    rows.push(
      ...Object.keys(all).map((peer, index) => [
        name,
        peer,
        times[index],
        own,
        `${(times[index] / own).toFixed(2)}×`,
      ]),
    );
  }
  return rows;
}

export async function options() {
  const settings = [
    {},
    { depth: 4 },
    { depth: 6 },
    { scoring: "quickest" },
    { cutoff: "strict" },
    { order: "reverse" },
    { order: "centre" },
  ];
  const columns = [];
  for (const board of [EMPTY, ".....X..."]) {
    for (const prunes of [false, true]) {
      const perNode = settings.map(() => Number.POSITIVE_INFINITY);
      for (let round = 0; round < 12; round++) {
        for (const [index, each] of settings.entries()) {
          const { nodes, time_ms } = engine.stats(board, prunes, each);
          perNode[index] = Math.min(perNode[index], (time_ms * 1e6) / nodes);
        }
        await new Promise((next) => setTimeout(next));
      }
      const cells = perNode.map((ns) => `${ns.toFixed(1)} (${(ns / perNode[0]).toFixed(2)}×)`);
      columns.push([`${prunes ? "Alpha-beta" : "Minimax"}, \`${board}\``, ...cells]);
    }
  }
  const names = [
    "ns per node",
    ...settings.map((each) => Object.entries(each).flat().join(" ") || "default"),
  ];
  return names.map((name, row) => [name, ...columns.map((column) => column[row])]);
}

export async function features() {
  const refused = (call) => () => {
    try {
      call();
    } catch {
      return;
    }
    throw new Error("not refused");
  };
  const [text] = SHAPES.binary(100_000);
  const [array, brackets, crowd] = [JSON.parse(text), "[".repeat(1e6), "1 ".repeat(1e6)];
  const named = (node) =>
    Array.isArray(node)
      ? { name: "inner", children: node.map(named) }
      : { name: `leaf ${node}`, value: node };
  const objects = named(array);
  const grid = engine.print_board("X...O..X.");
  const boards = new Set([EMPTY]);
  const answers = [];
  for (const board of boards) {
    if (engine.is_game_over(board)) continue;
    const { move, player } = engine.find_best_move(board, true);
    answers.push({ board, move });
    for (const [row, col] of engine.get_available_moves(board))
      boards.add(engine.make_move(board, row, col, player));
  }
  const cases = {
    "`check_winner`": () => engine.check_winner("X...O..X."),
    "`read_board`, a drawn grid": () => engine.read_board(grid),
    "`find_best_move`, 21 nodes": () => engine.find_best_move("OXX.O.X..", true),
    "`find_best_move`, empty board, order `best`": () =>
      engine.find_best_move(EMPTY, true, { order: "best" }),
    "`find_best_move`, empty board, order `worst`": () =>
      engine.find_best_move(EMPTY, true, { order: "worst" }),
    "`score_moves`, empty board": () => engine.score_moves(EMPTY),
    "`explain_count`, empty board": () => engine.explain_count(EMPTY, 30709),
    "`explain_count`, three marks": () => engine.explain_count("X...O..X.", 100),
    "`solve_tree`, 8 leaves": () => engine.solve_tree("[13, 8, 24, -5, 23, 15, -14, -20]", true),
    "`solve_tree`, 100,000 leaves as arrays": () => engine.solve_tree(array, true),
    "`solve_tree`, 100,000 named leaves as objects": () => engine.solve_tree(objects, true),
    "`check_answers`, 4,520 moves": () => engine.check_answers(answers),
    "`deepen`, 5×5 to depth 6": () =>
      engine.deepen(".".repeat(25), true, {
        line: 4,
        depth: 6,
        heuristic: "lines",
        order: "promising",
        memory: "symmetry",
      }),
    "Refusing a million opening brackets": refused(() => engine.solve_tree(brackets)),
    "Refusing a million leaves": refused(() => engine.solve_tree(crowd)),
  };
  const times = await time(...Object.values(cases));
  return [["JavaScript", "ms"], ...Object.keys(cases).map((name, index) => [name, times[index]])];
}

export async function scaling() {
  const orders = ["natural", "reverse", "best", "worst"];
  const rows = [["`solve_tree` from text, ms", ...orders]];
  for (const [shape, make] of Object.entries(SHAPES)) {
    for (const count of [10_000, 100_000]) {
      const [text, options] = make(count);
      const calls = orders.map(
        (order) => () => engine.solve_tree(text, true, { ...options, order }),
      );
      rows.push([`${shape}, ${count.toLocaleString("en")} leaves`, ...(await time(...calls))]);
    }
  }
  return rows;
}
