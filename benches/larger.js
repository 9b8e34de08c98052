// Runs in Chromium: larger boards through the public API, beside the crate `minimax`.

import startInternals, { rate_moves, reply, weigh } from "../build/engine.js";
import { packed } from "../build/packed.js";
import { Peer } from "../build/peers/peers.js";
import * as engine from "../dist/engine.js";
import { inflate } from "../www/src/engine/inflate.ts";

const STRONGEST = { heuristic: "lines", memory: "symmetry", order: "promising" };
const pause = () => new Promise((next) => setTimeout(next));

function withMark(board, cell) {
  const mark = board.replaceAll(".", "").length % 2 ? "O" : "X";
  return [...board].with(cell - 1, mark).join("");
}

/** So many different cells, drawn from `seed`, and the board that they make. */
function opening(size, marks, seed) {
  const cells = new Set();
  for (let state = Math.imul(seed, 0x9e3779b9); cells.size < marks;) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    cells.add(1 + ((state >>> 12) % size ** 2));
  }
  return { cells: [...cells], board: [...cells].reduce(withMark, ".".repeat(size ** 2)) };
}

function peerAfter(size, line, cells) {
  const peer = new Peer(size, line);
  for (const cell of cells) peer.play(cell);
  return peer;
}

function timed(call) {
  const start = performance.now();
  return [call(), performance.now() - start];
}

/** The time to the same depth and value, each the median of 7 runs: the peer shuffles its moves. */
export async function larger() {
  const rows = [["Board", "Marks", "Depth", "Peer, ms", "Ours, ms", "Lead"]];
  const leads = [];
  for (const [size, line, deepest] of [
    [4, 4, 16],
    [5, 4, 9],
    [7, 5, 6],
  ]) {
    for (const marks of [0, 1, 2, 3, 4]) {
      const { cells, board } = opening(size, marks, 2027 + marks);
      const depth = Math.min(deepest, size ** 2 - marks);
      const times = [[], []];
      for (let run = 0; run < 7; run++) {
        const peer = peerAfter(size, line, cells);
        const [value, peerTime] = timed(() => peer.value_at(depth));
        const [{ score }, time] = timed(() =>
          engine.find_best_move(board, true, { ...STRONGEST, line, depth }),
        );
        peer.free();
        const isWin = Math.abs(score) === 1e6 && value * Math.sign(score) > 32_000;
        if (value !== score && !isWin) throw new Error(`${board}: ${value} against ${score}`);
        times[0].push(peerTime);
        times[1].push(time);
        await pause();
      }
      const [theirs, ours] = times.map((each) => each.sort((one, other) => one - other)[3]);
      leads.push(theirs / ours);
      rows.push([
        `${size}×${size}, line ${line}`,
        marks,
        depth,
        theirs,
        ours,
        `${(theirs / ours).toFixed(1)}×`,
      ]);
    }
  }
  const mean = leads.reduce((product, lead) => product * lead) ** (1 / leads.length);
  return [...rows, ["Geometric mean", "", "", "", "", `${mean.toFixed(1)}×`]];
}

export async function largerCosts() {
  const fastest = async (board, prunes, options) => {
    const runs = [];
    for (let run = 0; run < 8; run++, await pause())
      runs.push(engine.stats(board, prunes, options));
    return runs.sort((one, other) => one.time_ms - other.time_ms)[0];
  };
  const perNode = ({ time_ms, nodes }) => (time_ms * 1e6) / nodes;
  const empty = ".".repeat(16);
  return [
    ["Larger boards", "Figure"],
    [
      "Solving the empty 4×4 with every technique, ms",
      (await fastest(empty, true, STRONGEST)).time_ms,
    ],
    [
      "The same with no heuristic, ms",
      (await fastest(empty, true, { ...STRONGEST, heuristic: "none" })).time_ms,
    ],
    ["Plain minimax on 3×3, ns per node", perNode(await fastest(".".repeat(9), false))],
    [
      "Plain minimax on 4×4 to depth 6, ns per node",
      perNode(await fastest(empty, false, { depth: 6 })),
    ],
  ];
}

/** One game from an opening. For each move, the peer gets the time that our budget takes there. Gives our points. */
function playGame(size, line, { cells, board: start }, ourMark, max_nodes) {
  const peer = peerAfter(size, line, cells);
  const options = { ...STRONGEST, line, scoring: "quickest", max_nodes };
  const ourMove = (board) => timed(() => engine.deepen(board, true, options).at(-1).move);
  let [board, time] = [start, ourMove(start)[1]];
  for (let mark = "X"; !engine.is_game_over(board, { line }); mark = mark === "X" ? "O" : "X") {
    const cell = mark === ourMark ? ourMove(board)[0] : peer.move_within(time);
    peer.play(cell);
    board = withMark(board, cell);
  }
  peer.free();
  const winner = engine.check_winner(board, { line });
  return winner ? Number(winner === ourMark) : 0.5;
}

/** 100 seeded openings of two marks, each played from both sides. */
export async function match(max_nodes = 100_000) {
  const rows = [["Board", "Won", "Drawn", "Lost", "Our share of the points"]];
  for (const [size, line] of [
    [5, 4],
    [7, 5],
  ]) {
    const points = [];
    for (let seed = 1; seed <= 100; seed++, await pause()) {
      for (const mark of "XO")
        points.push(playGame(size, line, opening(size, 2, seed), mark, max_nodes));
    }
    const [won, drawn, lost] = [1, 0.5, 0].map(
      (each) => points.filter((got) => got === each).length,
    );
    rows.push([`${size}×${size}, line ${line}`, won, drawn, lost, `${(won + drawn / 2) / 2}%`]);
  }
  return rows;
}

/** The page's opponent against itself, with all that Play asks of the engine at each move. */
export async function opponent() {
  const { memory } = await startInternals({ module_or_path: await inflate(packed) });
  const rows = [
    ["Play", "Slowest move, ms", "Slowest Show scores, ms", "Least depth", "Engine memory, MB"],
  ];
  for (const [size, line] of [
    [4, 4],
    [5, 4],
    [7, 5],
  ]) {
    const [moves, ratings, depths] = [[], [], []];
    for (const seed of [1, 2, 3]) {
      for (
        let { board } = opening(size, seed - 1, seed);
        !engine.is_game_over(board, { line });
        await pause()
      ) {
        const [{ cell, depth, fate }, time] = timed(() =>
          reply(board, true, { ...STRONGEST, line }),
        );
        weigh(board, true, { ...STRONGEST, line, depth });
        moves.push(time);
        ratings.push(timed(() => rate_moves(board, { line }))[1]);
        if (!fate) depths.push(depth);
        board = withMark(board, cell);
      }
    }
    const least = depths.length ? Math.min(...depths) : "to the end";
    rows.push([
      `${size}×${size}, line ${line}`,
      Math.max(...moves),
      Math.max(...ratings),
      least,
      memory.buffer.byteLength / 1e6,
    ]);
  }
  return rows;
}
