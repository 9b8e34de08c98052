/** Parts of a view that open and close. Which are open is in the state. */

import { html, type TemplateResult } from "lit-html";
import { setPanel } from "../model/shell.ts";
import type { Panel } from "../model/state.ts";
import type { Text } from "../text/index.ts";
import type { Context } from "./context.ts";
import { button, type Content } from "./controls.ts";

export function disclosure(
  { state, dispatch }: Context,
  panel: Panel,
  title: string,
  content: () => Content,
): TemplateResult {
  const isOpen = state.shell.open[panel] ?? false;
  const onToggle = (event: Event) => {
    const { open } = event.target as HTMLDetailsElement;
    if (open !== isOpen) dispatch(setPanel(panel, open));
  };
  return html`<details .open=${isOpen} @toggle=${onToggle}><summary>${title}</summary>${isOpen ? content() : ""}</details>`;
}

export function panelButton({ state, dispatch }: Context, panel: Panel, label: string) {
  const isOpen = state.shell.open[panel] ?? false;
  return button(label, () => dispatch(setPanel(panel, !isOpen)), { pressed: isOpen });
}

/** Scrolls to each of these panels that was closed `before` and is open now. */
export function revealOpened(
  now: Context,
  before: Context | undefined,
  selectors: Partial<Record<Panel, string>>,
): void {
  for (const [panel, selector] of Object.entries(selectors) as [Panel, string][]) {
    const isNew = before && now.state.shell.open[panel] && !before.state.shell.open[panel];
    if (isNew) now.find(selector)?.scrollIntoView({ block: "nearest" });
  }
}

/** What each statistic means. */
export function meanings(t: Text): TemplateResult {
  const entries = Object.entries(t.meanings) as [keyof Text["meanings"], string][];
  const lines = entries.map(([name, meaning]) => html`<dt>${t[name]}</dt><dd>${meaning}</dd>`);
  return html`<dl class="glossary">${lines}</dl>`;
}

export function glossary(context: Context): TemplateResult {
  return disclosure(context, "glossary", context.t.glossary, () => meanings(context.t));
}
