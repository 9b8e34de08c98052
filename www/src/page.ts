/** The standalone page: one element, in a tab of its own or in a frame. */

import { defineElement } from "./host/define.ts";
import { framedSession } from "./host/framed.ts";
import { handleKey } from "./host/keys.ts";
import { standaloneSession } from "./host/standalone.ts";

const isFramed = parent !== window;

defineElement((lab) => {
  lab.isPage = true;
  addEventListener("keydown", (event) => event.target === document.body && handleKey(lab, event));
  addEventListener("beforeprint", () => lab.beforePrint());
  if (!isFramed) return standaloneSession(lab);
  reportToParent(lab.host);
  return framedSession(lab);
});

// In a tab of its own, Explore's tree takes the height that the window has left.
if (!isFramed) {
  const { style } = document.documentElement;
  style.setProperty("--minimax-lab-window-height", "100svh");
  style.setProperty("--minimax-lab-tree-height", "260px");
}

function reportToParent(element: HTMLElement): void {
  const post = (message: object) => parent.postMessage(message, "*");
  new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    if (!height) return;
    post({ type: "minimax-lab-height", height });
    post({ subject: "lti.frameResize", height });
  }).observe(element);
  for (const type of ["minimax-lab-result", "minimax-lab-check"]) {
    element.addEventListener(type, (event) => post({ type, ...(event as CustomEvent).detail }));
  }
}
