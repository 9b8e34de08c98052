/** The words and figures that the sentences about a step are made of. */

export interface Facts {
  /** Such as “MIN B1”. */
  node: string;
  child: string;
  childValue: string;
  /** At a cut-off, the ancestor that set the bound, and that bound. */
  setter: string;
  bound: string;
  best: string;
  /** `α = 3, β = +∞`, or nothing without pruning. */
  window: string;
  isMax: boolean;
  skipped: number;
}

/** One side's part of the `lines` heuristic. */
export interface LinesSum {
  side: string;
  /** Such as `4 × 1 + 2 × 3 = 10`. */
  sum: string;
  total: number;
}
