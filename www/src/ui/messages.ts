/** The one place in each view where mistakes in input are reported. */

import { html, type TemplateResult } from "lit-html";
import type { Refusal } from "../engine/index.ts";
import type { Rejected } from "../model/state.ts";
import type { Text } from "../text/index.ts";
import type { Context } from "./context.ts";

const MOST_LINES = 9;

const clip = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** A refusal, with the name of the setting to blame for it. */
export function blame(t: Text, name: string, refusal: Refusal): string {
  return `${name}: ${t.refusal(refusal)}`;
}

function describe(t: Text, rejected: Rejected): string {
  switch (rejected.why) {
    case "unknown":
      return t.unknownSetting(clip(rejected.name));
    case "value":
      return t.badSetting(rejected.name, clip(rejected.value), rejected.expected);
    case "refused":
      return blame(t, rejected.name, rejected.refusal);
  }
}

/** The settings that were rejected, then the view's own `message`. */
export function errors({ t, state }: Context, message?: string): TemplateResult {
  const lines = state.rejected.slice(0, MOST_LINES).map((rejected) => describe(t, rejected));
  if (message) lines.push(message);
  return html`<p part="error" role="alert">${lines.join("\n")}</p>`;
}
