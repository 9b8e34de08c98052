/** Kept states in a tab's storage, which belongs to the host page and may be blocked or full. */

import { isKept, type Kept, withoutStudy } from "./keep.ts";

/** The part of `sessionStorage` that is used. */
export interface Store {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** In characters. Browsers allow an origin about five million, and the host needs its share. */
export const [MOST_IN_ONE, MOST_IN_ALL] = [1_000_000, 2_000_000];
export const MOST_RECORDS = 200;

const PREFIX = "minimax-lab:";
/** Lists the key and length of each record, the latest last. */
const INDEX = `${PREFIX}index`;
type Index = [key: string, length: number][];

export class Shelf {
  readonly #store;

  /** Where storage is blocked, even asking for it throws, so it is asked for at each use. */
  constructor(store: () => Store) {
    this.#store = store;
  }

  load(key: string): Kept | undefined {
    const value = this.#read(PREFIX + key);
    return isKept(value) ? value : undefined;
  }

  /** The key that starts with `start` and was saved last. */
  latest(start: string): string | undefined {
    return this.#index().findLast(([key]) => key.startsWith(start))?.[0];
  }

  /** Keeps as much as there is room for, and says whether that was everything. */
  save(key: string, kept: Kept): boolean {
    if (this.#write(key, kept)) return true;
    this.#write(key, withoutStudy(kept));
    return false;
  }

  #read(key: string): unknown {
    try {
      return JSON.parse(this.#store().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  #index(): Index {
    const listed = this.#read(INDEX);
    return Array.isArray(listed) ? listed.filter((entry) => typeof entry?.[0] === "string") : [];
  }

  /** Makes room by dropping the oldest records. If it fails, no outdated record is left. */
  #write(key: string, kept: Kept): boolean {
    const text = JSON.stringify(kept);
    const others = this.#index();
    try {
      const store = this.#store();
      store.removeItem(PREFIX + key);
      if (text.length > MOST_IN_ONE) return false;
      const index: Index = [...others.filter(([other]) => other !== key), [key, text.length]];
      const total = () => index.reduce((sum, [, length]) => sum + length, 0);
      while (index.length > MOST_RECORDS || total() > MOST_IN_ALL) {
        store.removeItem(PREFIX + index.shift()?.[0]);
      }
      store.setItem(INDEX, JSON.stringify(index));
      store.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }
}
