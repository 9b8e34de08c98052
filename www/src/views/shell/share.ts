/** The link and snippets that bring back what is on screen. */

import { html, type TemplateResult } from "lit-html";
import { LONGEST_LINK, toFragment, writeSettings } from "../../model/link.ts";
import type { Settings } from "../../model/settings.ts";
import { forOthers } from "../../model/share.ts";
import { offeredViews, setSharing } from "../../model/shell.ts";
import type { Context } from "../../ui/context.ts";
import { checkbox } from "../../ui/controls.ts";
import { copyButton } from "../../ui/copy.ts";

const quoted = (text: string) =>
  `"${text.replace(/[&"<>\r\n]/g, (c) => (c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`))}"`;

function snippet(context: Context, name: string, label: string, text: string) {
  return html`<div><label class="field"><span>${label}</span>
    <textarea name=${name} readonly rows="3" .value=${text}></textarea></label>
    ${copyButton(context, text, `.share [name=${name}]`)}</div>`;
}

/** Each is offered only if what is on screen does not have it already. */
function switches({ t, state, dispatch }: Context, { view, solution }: Settings): TemplateResult {
  const { sharesAlone = false, sharesNoSolution = false } = state.shell;
  const alone = checkbox(t.shareAlone, sharesAlone, (sharesAlone) =>
    dispatch(setSharing({ sharesAlone })),
  );
  const withheld = checkbox(t.shareNoSolution, sharesNoSolution, (sharesNoSolution) =>
    dispatch(setSharing({ sharesNoSolution })),
  );
  return html`<p class="row">${offeredViews(state).length > 1 ? alone : ""} ${view === "practice" && solution !== false ? withheld : ""}</p>`;
}

/** `pageUrl` is the address of the standalone page. */
export function sharePanel(context: Context, onScreen: Settings, pageUrl: string): TemplateResult {
  const { t, state } = context;
  const settings = forOthers(state, onScreen);
  const link = `${pageUrl}#${toFragment(settings)}`;
  const frame = `<iframe src=${quoted(link)} title="Minimax Lab" width="100%" height="720" allow="clipboard-write; fullscreen"></iframe>`;
  const script = pageUrl.replace(/[^/?]*(\?.*)?$/, "minimax-lab.js");
  const attributes = writeSettings(settings).map(([name, value]) => ` ${name}=${quoted(value)}`);
  const element = `<script src=${quoted(script)}></script>\n<minimax-lab${attributes.join("")}></minimax-lab>`;
  const fits = link.length <= LONGEST_LINK;
  return html`<div class="share card">
    ${switches(context, onScreen)}
    ${fits ? [snippet(context, "link", t.link, link), snippet(context, "frame", "iframe", frame)] : ""}
    ${snippet(context, "element", t.element, element)}
    <p class="quiet">${fits ? "" : t.tooLongForLink} ${t.hosting}</p></div>`;
}
