/** Measures the growth plot, one search to a job, while its panel is open. */

import { type GrowthPoint, GrowthRun } from "../engine";
import type { Pending } from "./jobs";
import { Memo } from "./memo";
import type { Tools, Work } from "./work";

const SEED = 1;

interface Measuring {
  run: GrowthRun;
  points: GrowthPoint[];
  finished: Pending<true>;
}

export function growthWork({ jobs }: Tools): Work<GrowthPoint[]> {
  const measuring = new Memo<Measuring>((old) => old.run.free());

  function start(branching: number): Measuring {
    const run = GrowthRun.start(branching, SEED);
    const points: GrowthPoint[] = [];
    const finished = jobs.later(() => {
      const point = run.measure();
      if (!point) return true;
      points.push(point);
      return undefined;
    });
    return { run, points, finished };
  }

  return {
    follow({ shell, compare: { growthBranching } }) {
      if (!shell.open.growth) return [];
      const { points, finished } = measuring.get([growthBranching], () => start(growthBranching));
      finished();
      return [...points];
    },
    stop: () => measuring.clear(),
  };
}
