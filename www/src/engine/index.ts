/** The Rust engine, and how to start it. */

import instantiate, { type EngineError } from "../../../build/engine.js";
import { packed } from "../../../build/packed.js";

export * from "../../../build/engine.js";

let started: Promise<void> | undefined;

/** Starts the engine. Await it once before any other call. */
export function init(): Promise<void> {
  started ??= start();
  return started;
}

async function start(): Promise<void> {
  await instantiate({ module_or_path: await unpack(packed) });
}

/** The bytes that were gzipped and then written as `base64`. */
function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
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
