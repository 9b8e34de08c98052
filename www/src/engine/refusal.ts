/** The engine's refusals, as values. */

import type { EngineError } from "../../../build/engine.js";

/** Why the engine turned something down. */
export type Refusal = Pick<EngineError, "code" | "details" | "place" | "message" | "candidates">;

/** The result of `call`, or the engine's refusal. Any other failure is a bug, and is thrown. */
export function attempt<T>(call: () => T): [T, undefined] | [undefined, EngineError] {
  try {
    return [call(), undefined];
  } catch (error) {
    if (error instanceof Error && "details" in error) return [undefined, error as EngineError];
    throw error;
  }
}

/** An engine's error as plain data. */
export function refusalOf({ code, details, place, message, candidates }: Refusal): Refusal {
  return { code, details, place, message, candidates };
}
