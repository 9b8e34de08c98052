/** Compare's ladder: one board, searched with one more technique on each rung. */

import { branching_factor, type Move } from "../engine/index.ts";
import type { Algorithm } from "../model/settings.ts";
import { boardOptions, type Options } from "../model/subject.ts";
import type { Row, Rows } from "./rows.ts";
import type { AcceptedBoard } from "./subject.ts";
import type { Tools } from "./work.ts";

export const RUNGS = {
  minimax: ["minimax", { order: "natural", memory: "none" }],
  pruning: ["alpha-beta", { order: "natural", memory: "none" }],
  ordering: ["alpha-beta", { order: "promising", memory: "none" }],
  table: ["alpha-beta", { order: "promising", memory: "table" }],
  symmetry: ["alpha-beta", { order: "promising", memory: "symmetry" }],
} satisfies Record<string, [Algorithm, Options]>;

/** For all the depths together. */
const DEEPENING_NODES = 3_000_000;

export interface Rung extends Row {
  name: keyof typeof RUNGS;
  branching?: number;
}

export interface Ladder {
  rungs: Rung[];
  /** The result at each depth, on the top rung. */
  depths: (Move & { depth: number })[];
}

export function startLadder(
  { thinker }: Tools,
  rows: Rows,
  subject: AcceptedBoard,
): (goesOn: boolean) => Ladder {
  const { text, depth } = subject;
  const names = Object.keys(RUNGS) as Rung["name"][];
  const quickestFirst = names.reverse().map((name) => {
    const [algorithm, options] = RUNGS[name];
    return { name, source: rows.start(algorithm, options) };
  });
  const top = { ...boardOptions(subject), ...RUNGS.symmetry[1], max_nodes: DEEPENING_NODES };
  const depths = thinker.about(text, "deepen", true, top);
  return (goesOn) => ({
    depths: depths() ?? [],
    rungs: quickestFirst
      .map(({ name, source }) => {
        const row = source(goesOn);
        const branching = row.found && branching_factor(text, depth, row.found.stats.nodes);
        return { ...row, name, branching };
      })
      .reverse(),
  });
}
