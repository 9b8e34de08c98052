/** The session of an element in somebody else's page, whose address and history it leaves alone. */

import { digestsOf, type Kept, nameOfWork, resume, toKept } from "../model/keep.ts";
import type { Pairs } from "../model/link.ts";
import type { Lab } from "./lab.ts";
import { framePath, Keeper, restore, type Session, shelf } from "./session.ts";

/** The keys of the elements now in the page. */
const inUse = new Set<string>();

/**
 * An element is known again by its page, its `id` and the attributes that it started with. So it
 * keeps its work when others are added around it, and starts afresh when its author changes it.
 */
function identify(element: HTMLElement, attributes: Pairs): string {
  const { defaultView, location } = element.ownerDocument;
  const page = location.pathname + location.search + framePath(defaultView ?? window);
  return `element ${page} #${element.id} ${nameOfWork(attributes)}`;
}

/** Elements that are alike in all of that are numbered in the order that they arrive. */
function claimKey(identity: string): string {
  let number = 1;
  while (inUse.has(`${identity} ${number}`)) number++;
  return `${identity} ${number}`;
}

/** `attributes` gives the same list for as long as they are unchanged. */
export function embeddedSession(lab: Lab, attributes: () => Pairs): Session {
  const keeper = new Keeper();
  const digests = new WeakMap<Pairs, Kept["digests"]>();
  let identity: string | undefined;
  /** The key that it holds while in a page, and the one that it held last. */
  let key: string | undefined;
  let lastKey: string | undefined;

  lab.onChange = () => {
    const pairs = attributes();
    if (!digests.has(pairs)) digests.set(pairs, digestsOf(pairs));
    if (key) keeper.keep(key, toKept(lab.state, digests.get(pairs)));
  };

  return {
    connect() {
      const pairs = attributes();
      identity ??= identify(lab.host, pairs);
      const claimed = lastKey && !inUse.has(lastKey) ? lastKey : claimKey(identity);
      inUse.add(claimed);
      key = claimed;
      if (lastKey) lab.start();
      else restore(lab, () => resume(shelf.load(claimed), pairs), pairs);
      lastKey = claimed;
    },
    disconnect() {
      keeper.saveWaiting();
      if (key) inUse.delete(key);
      key = undefined;
    },
  };
}
