/** The standalone page: one element, its state kept in the address, its height told to a parent. */

import "./element";
import type { LabElement } from "./element";
import { handleKey } from "./keys";
import type { Lab } from "./lab";
import { LONGEST_LINK } from "./parts/share";
import { toFragment, type ViewName } from "./settings";
import { emptyState, type State } from "./state";

const page = document.documentElement;
/** Names the history entries that were made from one opened link. */
let visit = 0;

addEventListener("DOMContentLoaded", () => {
  const element = document.querySelector("minimax-lab") as LabElement;
  const { lab } = element;
  lab.pageUrl = location.href.replace(/#.*/, "");
  page.removeAttribute("lang"); // so that the browser's language decides

  const save = addressWriter(lab);
  lab.onDrawn = () => {
    page.lang = lab.text.lang;
    page.style.colorScheme = lab.state.shell.theme?.replace("auto", "") ?? "";
    save();
  };
  open(lab);
  // `hashchange` comes a task later, when a drawing may have written the old address back.
  addEventListener("popstate", () => open(lab));
  addEventListener("keydown", (event) => event.target === document.body && handleKey(lab, event));

  if (parent === window) {
    element.style.setProperty("--minimax-lab-tree-height", "max(400px, 100vh - 310px)");
  } else {
    reportToParent(element);
  }
});

/** The address holds what is on screen. The history entry holds the other views too. */
interface Entry {
  hash: string;
  view?: ViewName;
  visit: number;
  state: State;
}

function open(lab: Lab): void {
  const saved: Entry | undefined =
    history.state?.hash === location.hash ? history.state : undefined;
  // Back and Forward between the views undo no work.
  const state =
    saved?.visit === visit
      ? { ...lab.state, shell: { ...lab.state.shell, view: saved.view } }
      : saved?.state;
  visit = saved?.visit ?? Math.random();
  lab.state = { ...emptyState(), ...state };
  lab.rejected = [];
  if (!state) lab.read([...new URLSearchParams(location.hash.slice(1))]);
  lab.draw();
}

/** Safari allows 100 changes of address in 30 seconds, so after a burst they are spaced out. */
function addressWriter(lab: Lab): () => void {
  let recent: number[] = [];
  let written = "";
  let timer: number | undefined;
  const write = () => {
    timer = undefined;
    const link = lab.link();
    let hash = `#${(link.tree?.length ?? 0) > LONGEST_LINK ? `view=${link.view}` : toFragment(link)}`;
    if (hash === "#view=play") hash = "";
    const now = hash + JSON.stringify(lab.state);
    if (now === written && hash === location.hash) return;
    written = now;
    recent = [...recent.slice(-49), Date.now()];
    // Back returns to the last view, except in a frame, whose history is the host page's too.
    const isNewView = parent === window && (history.state?.view ?? link.view) !== link.view;
    const entry: Entry = { hash, view: link.view, visit, state: lab.state };
    history[isNewView ? "pushState" : "replaceState"](entry, "", lab.pageUrl + hash);
  };
  return () => {
    if (recent.filter((time) => Date.now() - time < 30_000).length < 50) write();
    else if (!timer) timer = setTimeout(write, 600);
  };
}

function reportToParent(element: HTMLElement): void {
  const post = (message: object) => parent.postMessage(message, "*");
  new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    if (!height) return;
    post({ type: "minimax-lab-height", height });
    post({ subject: "lti.frameResize", height });
  }).observe(element);
  element.addEventListener("minimax-lab-result", (event) => {
    post({ type: event.type, ...(event as CustomEvent).detail });
  });
}
