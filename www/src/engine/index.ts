/** The Rust engine, and how to start it. */

import instantiate, { type EngineError } from "../../../build/engine.js";
import { packed } from "../../../build/packed.js";
import { inflate } from "./inflate";

export * from "../../../build/engine.js";

let started: Promise<void> | undefined;

/** Starts the engine. Await it once before any other call. */
export function init(): Promise<void> {
  started ??= start();
  return started;
}

async function start(): Promise<void> {
  await instantiate({ module_or_path: await inflate(packed) });
}

/** The result of `call`, or the engine's refusal. Any other failure is a bug, and is thrown. */
export function attempt<T>(call: () => T): [T, undefined] | [undefined, EngineError] {
  try {
    return [call(), undefined];
  } catch (error) {
    if (error instanceof Error && "details" in error) return [undefined, error as EngineError];
    throw error;
  }
}
