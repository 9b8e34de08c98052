/** The link and snippets that bring back what is on screen. */

import { html, type TemplateResult } from "lit-html";
import { LONGEST_LINK, toFragment, writeSettings } from "../../model/link";
import type { Settings } from "../../model/settings";
import type { Context } from "../../ui/context";
import { copyButton } from "../../ui/copy";

const quoted = (text: string) =>
  `"${text.replace(/[&"<>\r\n]/g, (c) => (c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`))}"`;

function snippet(context: Context, name: string, label: string, text: string) {
  return html`<div><label class="field"><span>${label}</span>
    <textarea name=${name} readonly rows="3" .value=${text}></textarea></label>
    ${copyButton(context, text, `.share [name=${name}]`)}</div>`;
}

/** `pageUrl` is the address of the standalone page. */
export function sharePanel(context: Context, settings: Settings, pageUrl: string): TemplateResult {
  const { t } = context;
  const link = `${pageUrl}#${toFragment(settings)}`;
  const frame = `<iframe src=${quoted(link)} title="Minimax Lab" width="100%" height="720" allow="clipboard-write"></iframe>`;
  const script = pageUrl.replace(/[^/?]*(\?.*)?$/, "minimax-lab.js");
  const attributes = writeSettings(settings).map(([name, value]) => ` ${name}=${quoted(value)}`);
  const element = `<script src=${quoted(script)}></script>\n<minimax-lab${attributes.join("")}></minimax-lab>`;
  const fits = link.length <= LONGEST_LINK;
  return html`<div class="share card">
    ${fits ? [snippet(context, "link", t.link, link), snippet(context, "frame", "iframe", frame)] : ""}
    ${snippet(context, "element", t.element, element)}
    <p class="quiet">${fits ? "" : t.tooLongForLink} ${t.hosting}</p></div>`;
}
