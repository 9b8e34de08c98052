/** The link and snippets that bring back what is on screen. */

import { html, type TemplateResult } from "lit-html";
import { LONGEST_LINK, toFragment, writeSettings } from "../../model/link";
import type { Settings } from "../../model/settings";
import { noteCopy } from "../../model/shell";
import type { Context } from "../../ui/context";
import { button } from "../../ui/controls";

const quoted = (text: string) =>
  `"${text.replace(/[&"<>\r\n]/g, (c) => (c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`))}"`;

function snippet({ t, state, dispatch, find }: Context, name: string, label: string, text: string) {
  const copy = async () => {
    find<HTMLTextAreaElement>(`.share [name=${name}]`)?.select();
    try {
      await navigator.clipboard.writeText(text);
      dispatch(noteCopy(text, true));
    } catch {
      dispatch(noteCopy(text, false));
    }
  };
  const { copied } = state.shell;
  const outcome = copied?.worked ? t.copied : t.copyBlocked;
  return html`<div><label class="field"><span>${label}</span>
    <textarea name=${name} readonly rows="3" .value=${text}></textarea></label>
    ${button(t.copy, copy)} <span aria-live="polite">${copied?.text === text ? outcome : ""}</span></div>`;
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
