/** What surrounds every view: the title, tabs, language, theme and sharing. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Lab } from "../lab";
import { currentView, offeredViews } from "../state";
import { button, icon } from "./controls";
import { sharePanel } from "./share";

export function shell(lab: Lab): (view: TemplateResult) => TemplateResult {
  const share = sharePanel(lab);
  let sharing = false;

  function tabs(): TemplateResult {
    const [views, current] = [offeredViews(lab.state), currentView(lab.state)];
    const onKey = (event: KeyboardEvent) => {
      const at = views.indexOf(current);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      lab.go(views.at(to % views.length) ?? current, undefined, true);
    };
    return html`<div role="tablist" @keydown=${onKey}>${views.map(
      (
        view,
      ) => html`<button role="tab" aria-selected=${view === current} tabindex=${view === current ? 0 : -1}
        @click=${() => lab.go(view)}>${lab.text.views[view]}</button>`,
    )}</div>`;
  }

  return (view) => {
    const { text: t, state } = lab;
    const hasTabs = offeredViews(state).length > 1;
    const theme = state.shell.theme ?? "auto";
    const dark =
      theme === "auto" ? matchMedia("(prefers-color-scheme:dark)").matches : theme === "dark";
    const other = t.lang === "en" ? "th" : "en";
    const toggleSharing = () => {
      sharing = !sharing;
      lab.draw();
    };
    return html`<div class=${`lab ${theme}`} lang=${t.lang} tabindex="-1">
      <div class="top">
        <strong role=${lab.onDrawn ? "heading" : nothing} aria-level=${lab.onDrawn ? 1 : nothing}>Minimax Lab</strong>
        ${hasTabs ? tabs() : ""}
        <div class="tools">
          ${button(html`<span lang=${other}>${other === "th" ? "ไทย" : "English"}</span>`, () => lab.set(state.shell, { lang: other }))}
          ${button(icon("M8 2a6 6 0 0 0 0 12A6 6 0 0 0 8 2v12M10 3v10M12 4v8"), () => lab.set(state.shell, { theme: dark ? "light" : "dark" }), { kind: "icon", name: t.darkTheme, pressed: dark })}
          ${button(t.share, toggleSharing, { pressed: sharing })}
        </div>
      </div>
      ${sharing ? share() : ""}
      <div class="panel" tabindex="-1" role=${hasTabs ? "tabpanel" : "group"} aria-label=${t.views[currentView(state)]}>${view}</div>
    </div>`;
  };
}
