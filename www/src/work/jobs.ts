/** Work too slow to do before a drawing. It runs one job to a task, so the page never freezes. */

/** Gives a result, or `undefined` and asks for it to be worked out. */
export type Pending<Result> = () => Result | undefined;

export class Jobs {
  #next?: () => void;
  #timer?: number;
  readonly #onProgress;

  /** `onProgress` is called after each job, to ask for results again. */
  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** A job runs only while its result is asked for, and again for as long as it gives none. */
  later<Result>(job: () => Result | undefined): Pending<Result> {
    let result: Result | undefined;
    return () => {
      if (result === undefined) {
        this.#next ??= () => {
          result = job();
        };
      }
      return result;
    };
  }

  /** Runs a quick job now, and a slow one later. */
  when<Result>(isSlow: boolean, job: () => Result): Pending<Result> {
    if (isSlow) return this.later(job);
    const result = job();
    return () => result;
  }

  /** A time, measured twice: the first run may be over before the browser has optimised the code. */
  timed(measure: () => { time_ms: number }): Pending<number> {
    const times: number[] = [];
    return this.later(() => {
      times.push(measure().time_ms);
      return times.length < 2 ? undefined : Math.min(...times);
    });
  }

  /** Calls `ask`, and starts on the first result that it asked for in vain. */
  gather<Results>(ask: () => Results): Results {
    this.stop();
    const results = ask();
    const job = this.#next;
    if (job) {
      this.#timer = setTimeout(() => {
        job();
        this.#timer = setTimeout(this.#onProgress);
      });
    }
    return results;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#next = undefined;
  }
}
