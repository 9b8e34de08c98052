/** The session of the page inside a frame. Its link stands still, as an element's attributes do. */

import { digestsOf, isKept, type Kept, nameOfWork, resume, toKept } from "../model/keep.ts";
import { splitAddress } from "../model/link.ts";
import { HistoryWriter } from "./history.ts";
import type { Lab } from "./lab.ts";
import { showLook } from "./look.ts";
import { framePath, Keeper, restore, type Session, shelf } from "./session.ts";

export function framedSession(lab: Lab): Session {
  const writer = new HistoryWriter();
  let key = "";
  let digests: Kept["digests"] = {};

  // All frames of a tab share one allowance of writes, so history is only for want of storage.
  const keeper = new Keeper((overflow) => {
    const entry = overflow ? { key, overflow } : null;
    if (entry || history.state) writer.request(() => history.replaceState(entry, ""));
  });

  function openLink(): void {
    keeper.saveWaiting();
    writer.cancel();
    const { page, pairs } = splitAddress(location.href);
    lab.pageUrl = page;
    key = `frame ${document.referrer}${framePath(window)} ${page} ${nameOfWork(pairs)}`;
    digests = digestsOf(pairs);
    const overflow = history.state?.key === key ? history.state.overflow : undefined;
    restore(lab, () => resume(isKept(overflow) ? overflow : shelf.load(key), pairs), pairs);
    showLook(lab);
  }

  lab.onChange = () => {
    showLook(lab);
    keeper.keep(key, toKept(lab.state, digests));
  };
  return {
    connect() {
      openLink();
      addEventListener("popstate", openLink);
    },
  };
}
