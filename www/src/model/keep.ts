/** What is kept over a reload, and how it comes back. */

import { NAMES, nameOf, type Pairs } from "./link.ts";
import { keptProgram } from "./program.ts";
import { open, receive } from "./receive.ts";
import type { Name } from "./settings.ts";
import { moveOn, type State, update } from "./state.ts";

/** Raise this whenever `State` changes shape. What another release kept is then left unread. */
export const FORMAT = 1;

export interface Kept {
  readonly format: number;
  /** A digest of each setting that was in force, to tell which have changed since. */
  readonly digests: Partial<Record<Name, string>>;
  /** It lacks the study if that was too large to keep. */
  readonly state: Omit<State, "study"> & Partial<State>;
}

/** A short name for a text of any length: its length and its FNV-1a hash. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}

export function digestsOf(pairs: Pairs): Kept["digests"] {
  return Object.fromEntries(pairs.map(([name, value]) => [nameOf(name) ?? "", digest(value)]));
}

/** Names what `pairs` ask for. Language and theme make no difference to the work. */
export function nameOfWork(pairs: Pairs): string {
  const digests = digestsOf(pairs);
  const names = NAMES.filter((name) => name in digests && name !== "lang" && name !== "theme");
  return digest(names.map((name) => `${name}=${digests[name]}`).join());
}

/** Messages are about a moment that has passed, and nothing plays by itself after a reload. */
export function toKept(state: State, digests: Kept["digests"] = {}): Kept {
  const resumed = update(moveOn(state), "compare", { isStopped: false });
  const paused = update(resumed, "explore", { playing: false, isPresenting: false });
  return {
    format: FORMAT,
    digests,
    state: {
      ...update(paused, "shell", { copied: undefined }),
      program: keptProgram(state.program),
    },
  };
}

/** Only the study can be large, since it holds trees of any size. */
export function withoutStudy(kept: Kept): Kept {
  return { ...kept, state: { ...kept.state, study: undefined } };
}

export function isKept(value: unknown): value is Kept {
  const { format, digests, state } = (value ?? {}) as Partial<Kept>;
  return format === FORMAT && digests !== undefined && state !== undefined;
}

/** The state as it was kept. If the study was not, it starts again from `pairs`. */
export function fromKept({ state }: Kept, pairs: Pairs): State {
  return { ...state, study: state.study ?? open(pairs).study };
}

/** What an element or frame opens on: its kept work, under any settings that differ from then. */
export function resume(kept: Kept | undefined, pairs: Pairs): State {
  if (!kept) return open(pairs);
  const now = digestsOf(pairs);
  const changed = NAMES.filter((name) => now[name] !== kept.digests[name]);
  return receive(fromKept(kept, pairs), pairs, changed);
}

/** `state`, with the answers, programs and own subjects of `latest`. Nothing else on screen changes. */
export function withWorkOf(latest: State, state: State): State {
  const program = { ...latest.program, request: undefined };
  const answered = update({ ...state, program }, "practice", { sheets: latest.practice.sheets });
  return update(answered, "study", { own: latest.study.own });
}
