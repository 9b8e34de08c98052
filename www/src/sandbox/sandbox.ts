/** One student's program, loaded in a frame of its own and ready to be called. */

import javascriptWorker from "worker:./javascript/worker.ts";
import { Frame, TimedOut } from "./frame.ts";
import type { Call, Language, Mode, Reply, Survey } from "./protocol.ts";

/** The file that holds Python. It sits beside the page, and defines this global. */
export const PYTHON_FILE = "minimax-lab-python.js";
declare const minimaxLabPython: { worker: string; files: object };

/** How long Python may take to start, a program to load, and a call on a nearly full board. */
const [PYTHON_MS, LOAD_MS, SMALL_MS] = [90_000, 8000, 3000];

export class NoPython extends Error {}

/** Where sandboxes go, and what stops them. */
export interface Site {
  within: ParentNode;
  pageUrl: string;
  signal: AbortSignal;
}

let python: Promise<typeof minimaxLabPython> | undefined;

function loadPython(pageUrl: string): Promise<typeof minimaxLabPython> {
  python ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = pageUrl.replace(/[^/?]*(\?.*)?$/, PYTHON_FILE);
    script.onload = script.onerror = () => {
      script.remove();
      if (typeof minimaxLabPython === "object") return resolve(minimaxLabPython);
      python = undefined;
      reject(new NoPython());
    };
    document.head.append(script);
  });
  return python;
}

/** A frame in which `language` is ready, and no program has run. */
export async function startFrame(
  language: Language,
  { within, pageUrl, signal }: Site,
): Promise<Frame> {
  const frame = new Frame(signal);
  if (language === "javascript") {
    await frame.start(javascriptWorker, within);
  } else {
    const { worker, files } = await loadPython(pageUrl);
    await frame.start(worker, within);
    if ((await frame.ask(files, PYTHON_MS)) !== true) throw new NoPython();
  }
  return frame;
}

export class Sandbox {
  #frame?: Frame;
  readonly #source;
  readonly #newFrame;

  constructor(source: string, newFrame: () => Promise<Frame>) {
    this.#source = source;
    this.#newFrame = newFrame;
  }

  async load(): Promise<Survey> {
    this.#frame = await this.#newFrame();
    return (await this.#send({ source: this.#source }, LOAD_MS)) as Survey;
  }

  /**
   * The replies to the first few of `calls`, and at least one. A small call that hangs is replied to
   * as endless. A large one that is not back within `limitMs` throws `TimedOut`.
   */
  async ask(calls: Call[], mode: Mode, limitMs: number): Promise<Reply[]> {
    if (!this.#frame) await this.load();
    const isSmall = calls.every((call) => call.isSmall);
    try {
      return (await this.#send({ calls, mode }, isSmall ? SMALL_MS : limitMs)) as Reply[];
    } catch (error) {
      if (!(error instanceof TimedOut && isSmall)) throw error;
      if (calls.length > 1) return this.ask(calls.slice(0, 1), mode, limitMs);
      return [{ failure: { kind: "endless", message: "" } }];
    }
  }

  close(): void {
    this.#frame?.close();
  }

  async #send(request: object, limitMs: number): Promise<unknown> {
    const frame = this.#frame;
    this.#frame = undefined; // it is gone for good unless it answers
    const answer = await frame?.ask(JSON.stringify(request), limitMs);
    this.#frame = frame;
    return JSON.parse(`${answer}`);
  }
}
