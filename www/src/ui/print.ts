/** Prints sheets of paper in place of the page that the element is in. */

import { render } from "lit-html";
import type { Content } from "./controls.ts";
import css from "./paper.css";

const TAG = "minimax-lab-paper";
/** The page keeps its layout on screen, and on paper only the sheets are left. */
const PAGE_CSS = `@media screen { ${TAG} { display: none !important } }
@media print {
  html, body { all: initial !important; display: block !important; color-scheme: light !important }
  ${TAG} { display: block !important }
  body > :not(${TAG}), body::before, body::after { display: none !important }
  @page { size: portrait; margin: 10mm }
}`;

let clear: (() => void) | undefined;

/** Whether sheets are waiting for the browser to print them. */
export const isStaged = () => clear !== undefined;

/** Makes the next printout of `document` these sheets. Gives a function that adds one. */
export function stage(document: Document): (sheet: Content) => void {
  clear?.();
  const view = document.defaultView ?? window;
  const [inside, outside] = [css, PAGE_CSS].map((text) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  }) as [CSSStyleSheet, CSSStyleSheet];
  const holder = document.body.appendChild(document.createElement(TAG));
  const root = holder.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [inside];
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, outside];

  // Where printing is forbidden no `afterprint` comes, so the user's next move clears up too.
  const listening = new AbortController();
  clear = () => {
    listening.abort();
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== outside);
    clear = undefined;
  };
  for (const type of ["afterprint", "pointerdown", "keydown"]) {
    view.addEventListener(type, clear, { signal: listening.signal, capture: true });
  }
  return (sheet) => render(sheet, root.appendChild(document.createElement("section")));
}
