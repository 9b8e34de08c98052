/** The Rust engine, and how to start it. */

import instantiate from "../../../build/engine.js";
import { packed } from "../../../build/packed.js";
import { inflate } from "./inflate.ts";

export * from "../../../build/engine.js";
export { attempt, type Refusal, refusalOf } from "./refusal.ts";

let started: Promise<WebAssembly.Module> | undefined;

/** Starts the engine. Await it once before any other call. It gives the code, for a worker. */
export function init(): Promise<WebAssembly.Module> {
  started ??= start();
  return started;
}

async function start(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await inflate(packed));
  await instantiate({ module_or_path: module });
  return module;
}
