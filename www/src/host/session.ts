/** Where a Lab's state comes from when it starts, and where it is kept. */

import type { Kept } from "../model/keep.ts";
import type { Pairs } from "../model/link.ts";
import { open } from "../model/receive.ts";
import { Shelf } from "../model/shelf.ts";
import type { State } from "../model/state.ts";
import { textOf } from "../model/subject.ts";
import type { Lab } from "./lab.ts";

/** There is one kind for an element in a host page, one for a frame, and one for a whole tab. */
export interface Session {
  /** The element is in a document, for the first time or again, and the engine has started. */
  connect(): void;
  disconnect?(): void;
}

export const shelf = new Shelf(() => sessionStorage);

/** Loads what `kept` makes or, if storage held something damaged, opens `pairs` afresh. */
export function restore(lab: Lab, kept: () => State, pairs: Pairs): void {
  try {
    lab.load(kept());
  } catch {
    lab.load(open(pairs));
  }
}

/** Frames share their tab's storage, and are told apart by their place in each parent. */
export function framePath(frame: Window): string {
  const { parent } = frame;
  if (!parent || parent === frame) return "";
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${framePath(parent)}/${siblings.indexOf(frame)}`;
}

/** A state with more text than this is saved after a pause, and not at every key. */
const [LONG_TEXT, PAUSE_MS] = [50_000, 300];

/** Only the first is early enough for a write to history, and only the second comes on iOS. */
const LEAVING = ["beforeunload", "pagehide"];

function isLarge({ state: { study } }: Kept): boolean {
  const trees = [study?.tree, study?.own.tree, study?.given.tree];
  return trees.some((tree) => (textOf(tree)?.length ?? 0) > LONG_TEXT);
}

/** Saves to the shelf. Whatever is waiting is saved before the page goes. */
export class Keeper {
  #waiting?: { key: string; kept: Kept };
  #timer?: number;
  readonly #onSaved;

  /** `onSaved` is given the state if the shelf had no room for all of it. */
  constructor(onSaved?: (overflow: Kept | undefined) => void) {
    this.#onSaved = onSaved;
  }

  keep(key: string, kept: Kept): void {
    this.#waiting = { key, kept };
    if (isLarge(kept)) {
      this.#timer ??= setTimeout(this.#flush, PAUSE_MS);
      for (const type of LEAVING) addEventListener(type, this.#flush);
    } else {
      this.#flush();
    }
  }

  /** Saves what is waiting without telling `onSaved`, and gives it back if there was no room. */
  saveWaiting(): Kept | undefined {
    clearTimeout(this.#timer);
    for (const type of LEAVING) removeEventListener(type, this.#flush);
    const waiting = this.#waiting;
    this.#waiting = this.#timer = undefined;
    return waiting && !shelf.save(waiting.key, waiting.kept) ? waiting.kept : undefined;
  }

  readonly #flush = (): void => {
    const overflow = this.saveWaiting();
    this.#onSaved?.(overflow);
  };
}
