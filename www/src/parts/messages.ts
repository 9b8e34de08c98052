/** The one place in each view where mistakes in input are reported. */

import { html, type TemplateResult } from "lit-html";
import type { Lab } from "../lab";
import type { Fault } from "../subject";

const clip = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** The settings that were rejected, then the view's own `fault` and `message`. */
export function errors(lab: Lab, fault?: Fault, message?: string): TemplateResult {
  const t = lab.text;
  const lines = lab.rejected
    .slice(0, 9)
    .map(({ name, value, expected }) =>
      expected ? t.badSetting(name, clip(value), expected) : t.unknownSetting(clip(name)),
    );
  if (fault) lines.push(`${fault[0]}: ${t.refusal(fault[1])}`);
  if (message) lines.push(message);
  return html`<p part="error" role="alert">${lines.join("\n")}</p>`;
}
