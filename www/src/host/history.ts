/** Writes to the history no faster than browsers allow. A write that is refused harms nothing. */

/** Safari allows a tab 100 writes in 30 seconds, so after a burst they are spaced out. */
const [BURST, PERIOD_MS, SPACING_MS] = [40, 30_000, 600];

export class HistoryWriter {
  #recent: number[] = [];
  #waiting?: () => void;
  #timer?: number;

  constructor() {
    addEventListener("beforeunload", () => this.#flush());
  }

  /** Calls `write` now or soon, unless a later one takes its place. */
  request(write: () => void): void {
    this.#waiting = write;
    this.#recent = this.#recent.filter((time) => Date.now() - time < PERIOD_MS);
    if (this.#recent.length < BURST) this.#flush();
    else this.#flushSoon();
  }

  /** The entry has changed, so what was waiting is not meant for it. */
  cancel(): void {
    this.#waiting = undefined;
  }

  #flushSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#flush();
    }, SPACING_MS);
  }

  #flush(): void {
    if (!this.#waiting) return;
    try {
      this.#waiting();
      this.#waiting = undefined;
      this.#recent.push(Date.now());
    } catch {
      this.#flushSoon(); // others in the tab may have used up the allowance
    }
  }
}
