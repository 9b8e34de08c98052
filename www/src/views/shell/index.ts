/** What surrounds every view: the title, tabs, language, theme and sharing. */

import { html, nothing, type TemplateResult } from "lit-html";
import { isPresenting } from "../../model/explore.ts";
import type { Settings } from "../../model/settings.ts";
import { currentView, offeredViews, openTab, setLook } from "../../model/shell.ts";
import type { Context } from "../../ui/context.ts";
import { button, icon } from "../../ui/controls.ts";
import { panelButton } from "../../ui/panels.ts";
import { sharePanel } from "./share.ts";

const THEME_ICON = "M8 2a6 6 0 0 0 0 12A6 6 0 0 0 8 2v12M10 3v10M12 4v8";

/** What the shell needs to know about the world around it. */
export interface Surroundings {
  /** Whether this is the standalone page, whose title is its first heading. */
  isPage: boolean;
  pageUrl: string;
  prefersDark: boolean;
  /** The settings that bring back what is on screen. */
  link: Settings;
}

function tabs({ t, state, dispatch, navigate, find }: Context): TemplateResult {
  const [views, current] = [offeredViews(state), currentView(state)];
  const onKey = (event: KeyboardEvent) => {
    const at = views.indexOf(current);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    dispatch(openTab(views.at(to % views.length) ?? current));
    find("[aria-selected=true]")?.focus();
  };
  return html`<div role="tablist" @keydown=${onKey}>${views.map(
    (view) =>
      html`<button role="tab" aria-selected=${view === current} tabindex=${view === current ? 0 : -1}
        @click=${() => navigate(openTab(view))}>${t.views[view]}</button>`,
  )}</div>`;
}

function tools(context: Context, { prefersDark }: Surroundings): TemplateResult {
  const { t, state, dispatch } = context;
  const isDark = state.shell.theme === "auto" ? prefersDark : state.shell.theme === "dark";
  const lang = t.lang === "en" ? "th" : "en";
  const otherLanguage = html`<span lang=${lang}>${lang === "th" ? "ไทย" : "English"}</span>`;
  const switchTheme = () => dispatch(setLook({ theme: isDark ? "light" : "dark" }));
  return html`<div class="tools">
    ${button(otherLanguage, () => dispatch(setLook({ lang })))}
    ${button(icon(THEME_ICON), switchTheme, { kind: "icon", name: t.darkTheme, pressed: isDark })}
    ${panelButton(context, "share", t.share)}
  </div>`;
}

export function shell(context: Context, around: Surroundings, view: TemplateResult) {
  const { t, state } = context;
  const { isPage, link, pageUrl } = around;
  const hasTabs = offeredViews(state).length > 1;
  return html`<div class=${`lab ${state.shell.theme} in-${currentView(state)}${isPresenting(state) ? " presenting" : ""}`} lang=${t.lang} tabindex="-1">
    <div class="top">
      <strong role=${isPage ? "heading" : nothing} aria-level=${isPage ? 1 : nothing}>Minimax Lab</strong>
      ${hasTabs ? tabs(context) : ""} ${tools(context, around)}
    </div>
    ${state.shell.open.share ? sharePanel(context, link, pageUrl) : ""}
    <div class="panel" tabindex="-1" role=${hasTabs ? "tabpanel" : "group"}
      aria-label=${t.views[currentView(state)]}>${view}</div>
  </div>`;
}
