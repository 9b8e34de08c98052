/** Slow calls of the engine. They run in a worker, one at a time, while they are asked for. */

import { Background } from "../engine/background.ts";
import { type Call, type Calls, run, type Thought } from "../engine/calls.ts";
import { sizeOf } from "../model/subject.ts";
import type { Pending } from "./jobs.ts";

export interface Thinking<Result> {
  /** How it stands, and a request to go on with it. */
  ask(): Thought<Result>;
  /** How it stands, with no such request. */
  readonly thought: Thought<Result>;
}

interface Task extends Call {
  thought: Thought<unknown>;
  isShort: boolean;
}

type ThinkingOf<Name extends keyof Calls> = Thinking<ReturnType<Calls[Name]>>;

type AfterBoard<Args> = Args extends [unknown, ...infer Rest] ? Rest : never;

export class Thinker {
  readonly #background = new Background();
  #running?: Task;
  #asked: Task[] = [];
  readonly #onProgress;

  /** `onProgress` is called whenever a thought has changed. */
  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** Whether the host has forbidden workers. */
  get isBlocked(): boolean {
    return this.#background.isBlocked;
  }

  /** A call on a clean `board`. On 3×3 it is made at once, and needs no worker. */
  think<Name extends keyof Calls>(
    board: string,
    name: Name,
    ...rest: AfterBoard<Parameters<Calls[Name]>>
  ): ThinkingOf<Name> {
    const call = { name, args: [board, ...rest] };
    return this.#thinking({
      ...call,
      thought: sizeOf(board) === 3 ? run(call) : {},
      isShort: false,
    });
  }

  /** A call that takes some tenths of a second at most, and so works where workers are forbidden. */
  aside<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): ThinkingOf<Name> {
    return this.#thinking({ name, args, thought: {}, isShort: true });
  }

  /** As `think`, for a caller that wants only the result. */
  about<Name extends keyof Calls>(
    board: string,
    name: Name,
    ...rest: AfterBoard<Parameters<Calls[Name]>>
  ): Pending<NonNullable<ReturnType<Calls[Name]>>> {
    const { ask } = this.think(board, name, ...rest);
    return () => ask().result ?? undefined;
  }

  /** Calls `ask`, and works on the first thought that it asked for in vain. Any other is dropped. */
  gather<Results>(ask: () => Results): Results {
    this.#asked = [];
    const results = ask();
    const first = this.#asked.find((task) => task.isShort || !this.isBlocked);
    if (this.#running && this.#running !== first) this.stop();
    if (first && !this.#running) void this.#work(first);
    return results;
  }

  stop(): void {
    this.#background.stop();
    this.#running = undefined;
  }

  #thinking<Result>(task: Task): Thinking<Result> {
    return {
      get thought() {
        return task.thought as Thought<Result>;
      },
      ask: () => {
        if (!task.thought.isOver) this.#asked.push(task);
        return task.thought as Thought<Result>;
      },
    };
  }

  async #work(task: Task): Promise<void> {
    const note = (news: Thought<unknown>) => {
      task.thought = { ...task.thought, ...news };
      this.#onProgress();
    };
    const background = this.#background;
    this.#running = task;
    const last = await (task.isShort ? background.runShort(task) : background.run(task, note));
    if (this.#running === task) this.#running = undefined;
    note(last);
  }
}
