/** Remembers one result until its inputs change. */
export class Memo<Result> {
  #kept?: { inputs: unknown[]; result: Result };
  readonly #drop;

  /** `drop` is given each result that is let go, to free its memory or stop its timer. */
  constructor(drop?: (old: Result) => void) {
    this.#drop = drop;
  }

  get(inputs: unknown[], make: () => Result): Result {
    const kept = this.#kept;
    if (kept && inputs.every((input, index) => input === kept.inputs[index])) return kept.result;
    this.clear();
    const result = make();
    this.#kept = { inputs, result };
    return result;
  }

  clear(): void {
    if (this.#kept) this.#drop?.(this.#kept.result);
    this.#kept = undefined;
  }
}
