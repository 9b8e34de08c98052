/**
 * The session of the page in a tab of its own, where the address follows what is on screen.
 *
 * Each link that is opened has a state of its own, so it shows exactly what it says, and Back finds
 * the state before it whole. Answers and the user's own subjects pass from each to the next.
 */

import { FORMAT, fromKept, isKept, type Kept, toKept, withWorkOf } from "../model/keep.ts";
import { LONGEST_LINK, type Pairs, splitAddress, toFragment } from "../model/link.ts";
import { open } from "../model/receive.ts";
import type { Settings, ViewName } from "../model/settings.ts";
import { currentView, showView } from "../model/shell.ts";
import type { Search, State } from "../model/state.ts";
import { isVisiting, visit } from "../model/study.ts";
import { HistoryWriter } from "./history.ts";
import type { Lab } from "./lab.ts";
import { showLook } from "./look.ts";
import { Keeper, restore, type Session, shelf } from "./session.ts";

/** What each history entry holds. */
interface Entry {
  format: number;
  /** Where the state is on the shelf. All the entries made from one opened link share it. */
  key: string;
  /** The address as it was written. With any other, the user has opened a new link. */
  address: string;
  view: ViewName;
  visit?: Search;
  /** The state itself, if the shelf had no room for it. */
  overflow?: Kept;
}

function currentEntry(): Entry | undefined {
  const entry: Entry | null = history.state;
  return entry?.format === FORMAT && entry.address === location.href ? entry : undefined;
}

function hashOf(link: Settings): string {
  const isTooLong = (link.tree ?? link.board ?? "").length > LONGEST_LINK;
  const fragment = toFragment(isTooLong ? { view: link.view } : link);
  return fragment === "view=play" ? "" : `#${fragment}`;
}

/** The state that an entry was made from, if it is still to be had. */
function stateOf({ key, overflow, view }: Entry, pairs: Pairs): State | undefined {
  const shelved = shelf.load(key);
  const kept = isKept(overflow) && !shelved?.state.study ? overflow : shelved;
  if (!kept) return undefined;
  const state = fromKept(kept, pairs);
  return view === currentView(state) ? state : showView(view)(state);
}

export function standaloneSession(lab: Lab): Session {
  const place = `page ${location.pathname} `;
  const writer = new HistoryWriter();
  const keeper = new Keeper(writeAddress);
  let key = "";

  function writeAddress(overflow?: Kept): void {
    const { state } = lab;
    const view = currentView(state);
    const address = new URL(lab.pageUrl + hashOf(lab.link())).href;
    const visit = isVisiting(state) ? state.study.visit : undefined;
    const entry: Entry = { format: FORMAT, key, address, view, visit, overflow };
    const old = currentEntry();
    const isSame = old?.key === key && old.address === address && !old.visit === !visit;
    if (isSame && !old.overflow && !overflow) {
      writer.cancel();
      return;
    }
    // Back returns to the last view.
    const method = old && old.view !== view ? "pushState" : "replaceState";
    writer.request(() => history[method](entry, "", address));
  }

  function save(): void {
    showLook(lab);
    keeper.keep(key, toKept(lab.state));
  }

  /** The state that this tab worked on last, unless that is the one now being opened. */
  function latestState(opening: string): State | undefined {
    if (key) return lab.state;
    const latest = shelf.latest(place);
    const kept = latest && latest !== opening ? shelf.load(latest) : undefined;
    return kept && fromKept(kept, []);
  }

  function openAddress(): void {
    const { page, pairs } = splitAddress(location.href);
    const entry = currentEntry();
    const opening = entry?.key ?? place + Math.random().toString(36).slice(2);
    const opened = () => {
      const latest = latestState(opening);
      const state = (entry && stateOf(entry, pairs)) ?? open(pairs);
      return latest ? withWorkOf(latest, state) : state;
    };
    lab.pageUrl = page;
    restore(lab, opened, pairs);
    key = opening;
    save();
  }

  /** Back and Forward between the views of one link undo no work. */
  function onPopState(): void {
    keeper.saveWaiting();
    writer.cancel();
    const entry = currentEntry();
    if (entry?.key !== key) openAddress();
    else lab.dispatch(entry.view === "explore" ? visit(entry.visit) : showView(entry.view));
  }

  lab.onChange = save;
  return {
    connect() {
      openAddress();
      // `hashchange` comes a task later, when an action may have written the old address back.
      addEventListener("popstate", onPopState);
    },
  };
}
