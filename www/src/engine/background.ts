/** The page's end of the worker. */

import script from "worker:./worker.ts";
import { type Call, type Calls, run, type Thought } from "./calls.ts";
import { init } from "./index.ts";

let address: string | undefined;

export class Background {
  /** Whether the host has forbidden workers. */
  isBlocked = false;
  #worker?: Worker;

  /** Makes one call. It gives no result if it is blocked, and never settles if it is stopped. */
  run(call: Call, onProgress?: (thought: Thought<unknown>) => void): Promise<Thought<unknown>> {
    return new Promise<Thought<unknown>>((resolve, reject) => {
      address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      this.#worker ??= new Worker(address);
      const worker = this.#worker;
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<Thought<unknown>>) => {
        if (worker === this.#worker) (data.isOver ? resolve : onProgress)?.(data);
      };
      void init().then((module) =>
        worker.postMessage({ name: call.name, args: call.args, module }),
      );
    }).catch(() => {
      this.stop();
      this.isBlocked = true;
      return {};
    });
  }

  /** A call of some tenths of a second at most, which the page makes itself if it must. */
  async runShort(call: Call): Promise<Thought<unknown>> {
    const thought = await (this.isBlocked ? undefined : this.run(call));
    return thought?.isOver ? thought : run(call);
  }

  /** A search cannot be interrupted, so its worker is ended. That frees its memory too. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** One short call that cannot be refused, in a worker of its own. */
export async function callAside<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const background = new Background();
  const { result } = await background.runShort({ name, args });
  background.stop();
  return result as ReturnType<Calls[Name]>;
}
