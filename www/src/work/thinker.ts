/** Searches of larger boards. They run in a worker, one at a time, while they are asked for. */

import script from "worker:../engine/worker";
import { init } from "../engine";
import { type Call, type Calls, run, type Thought } from "../engine/calls";
import { sizeOf } from "../model/subject";
import type { Pending } from "./jobs";

export interface Thinking<Result> {
  /** How it stands, and a request to go on with it. */
  ask(): Thought<Result>;
  /** How it stands, with no such request. */
  readonly thought: Thought<Result>;
}

type Task = Call & { thought: Thought<unknown> };

type AfterBoard<Args> = Args extends [unknown, ...infer Rest] ? Rest : never;

let address: string | undefined;

export class Thinker {
  /** Whether the host has forbidden workers. */
  isBlocked = false;
  #worker?: Worker;
  #running?: Task;
  #asked: Task[] = [];

  /** `onProgress` is called whenever a thought has changed. */
  constructor(private readonly onProgress: () => void) {}

  /** A call on a clean `board`. On 3×3 it is made at once, and needs no worker. */
  think<Name extends keyof Calls>(
    board: string,
    name: Name,
    ...rest: AfterBoard<Parameters<Calls[Name]>>
  ): Thinking<ReturnType<Calls[Name]>> {
    const call = { name, args: [board, ...rest] };
    const task = {
      ...call,
      thought: (sizeOf(board) === 3 ? run(call) : {}) as Thought<ReturnType<Calls[Name]>>,
      ask: () => {
        if (!task.thought.isOver) this.#asked.push(task);
        return task.thought;
      },
    };
    return task;
  }

  /** The same, for a caller that wants only the result. */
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
    const [first] = this.#asked;
    if (this.#running && this.#running !== first) this.stop();
    if (first && !this.#running && !this.isBlocked) {
      this.#running = first;
      this.#start(first).catch(() => this.#giveUp());
    }
    return results;
  }

  /** A search cannot be interrupted, so its worker is ended. That frees its memory too. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }

  async #start(task: Task): Promise<void> {
    address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker ??= new Worker(address);
    const worker = this.#worker;
    worker.onerror = () => this.#giveUp();
    worker.onmessage = ({ data }: MessageEvent<Thought<unknown>>) => {
      if (worker !== this.#worker) return;
      task.thought = { ...task.thought, ...data };
      if (data.isOver) this.#running = undefined;
      this.onProgress();
    };
    worker.postMessage({ name: task.name, args: task.args, module: await init() });
  }

  #giveUp(): void {
    this.stop();
    this.isBlocked = true;
    this.onProgress();
  }
}
