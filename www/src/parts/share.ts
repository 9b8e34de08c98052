/** The link and snippets that bring back what is on screen. */

import { html, type TemplateResult } from "lit-html";
import type { Lab } from "../lab";
import { entries, toFragment } from "../settings";
import { button } from "./controls";

/** Longer addresses are cut short by many servers and mail programs. */
export const LONGEST_LINK = 8000;

const quoted = (text: string) =>
  `"${text.replace(/[&"<>\r\n]/g, (c) => (c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`))}"`;

export function sharePanel(lab: Lab): () => TemplateResult {
  let copied: [text: string, worked: boolean] | undefined;

  function snippet(label: string, text: string, index: number): TemplateResult {
    const t = lab.text;
    const copy = async () => {
      lab.root.querySelectorAll<HTMLTextAreaElement>(".share textarea")[index]?.select();
      try {
        await navigator.clipboard.writeText(text);
        copied = [text, true];
      } catch {
        copied = [text, false];
      }
      lab.draw();
    };
    const outcome = copied?.[0] === text ? (copied[1] ? t.copied : t.copyBlocked) : "";
    return html`<div><label class="field"><span>${label}</span>
      <textarea readonly rows="3" .value=${text}></textarea></label>
      ${button(t.copy, copy)} <span aria-live="polite">${outcome}</span></div>`;
  }

  return () => {
    const { text: t, pageUrl } = lab;
    const settings = lab.link();
    const link = `${pageUrl}#${toFragment(settings)}`;
    const script = pageUrl.replace(/[^/]*(\?.*)?$/, "minimax-lab.js");
    const attributes = entries(settings).map(([name, value]) => ` ${name}=${quoted(value)}`);
    const fits = link.length <= LONGEST_LINK;
    const snippets: [string, string][] = [
      [t.link, link],
      [
        "iframe",
        `<iframe src=${quoted(link)} title="Minimax Lab" width="100%" height="720" allow="clipboard-write"></iframe>`,
      ],
      [
        t.element,
        `<script src=${quoted(script)}></script>\n<minimax-lab${attributes.join("")}></minimax-lab>`,
      ],
    ];
    return html`<div class="share card">
      ${snippets.slice(fits ? 0 : 2).map(([label, text], index) => snippet(label, text, index))}
      <p class="quiet">${fits ? "" : t.tooLongForLink} ${t.hosting}</p></div>`;
  };
}
