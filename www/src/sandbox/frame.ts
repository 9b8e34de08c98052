/**
 * A worker inside a frame that has no origin, and so no storage and no way into the page, and whose
 * policy allows no request. Each program gets its own. Removing the frame ends the worker.
 */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

/** It starts the worker, and hands it the page's port. Only a `data:` worker starts everywhere. */
const STARTER = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" }).postMessage(0, ports);
}`;

/** A worker that has not said hello by then is not allowed here. */
const START_MS = 6000;

export class Stopped extends Error {}
export class TimedOut extends Error {}
export class Forbidden extends Error {}

export class Frame {
  readonly #element = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  #abandon?: (why: Error) => void;
  #isClosed = false;

  /** `signal` closes the frame, and fails whatever is waiting on it with `Stopped`. */
  constructor(signal: AbortSignal) {
    this.#isClosed = signal.aborted;
    signal.addEventListener("abort", () => this.close(), { once: true });
  }

  async start(code: string, within: ParentNode): Promise<void> {
    const element = this.#element;
    if (this.#isClosed) throw new Stopped();
    element.hidden = true;
    element.sandbox.add("allow-scripts");
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><${"script"}>${STARTER}</${"script"}>`;
    element.addEventListener(
      "load",
      () => element.contentWindow?.postMessage(code, "*", [this.#channel.port2]),
      { once: true },
    );
    within.append(element);
    await this.#next(START_MS, new Forbidden());
  }

  ask(message: unknown, limitMs: number): Promise<unknown> {
    this.#channel.port1.postMessage(message);
    return this.#next(limitMs, new TimedOut());
  }

  close(why = new Stopped()): void {
    this.#isClosed = true;
    this.#abandon?.(why);
    this.#channel.port1.close();
    this.#element.remove();
  }

  #next(limitMs: number, ifLate: Error): Promise<unknown> {
    const timer = setTimeout(() => this.close(ifLate), limitMs);
    return new Promise((resolve, reject) => {
      if (this.#isClosed) reject(new Stopped());
      this.#abandon = reject;
      this.#channel.port1.onmessage = ({ data }) => resolve(data);
    }).finally(() => clearTimeout(timer));
  }
}
