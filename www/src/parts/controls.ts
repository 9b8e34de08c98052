/** Buttons, choices and the other small pieces that every view uses. */

import { html, nothing, type TemplateResult } from "lit-html";

/** What lit-html can draw. */
export type Content = unknown;

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

interface ButtonStyle {
  /** A button that is off stays focusable, so that pressing it for the last time keeps focus. */
  off?: boolean;
  kind?: "primary" | "link" | "icon";
  /** The name of a button whose label is a symbol. */
  name?: string;
  pressed?: boolean;
}

export function button(label: Content, act: () => void, style: ButtonStyle = {}): TemplateResult {
  const { off, kind, name = nothing, pressed = nothing } = style;
  return html`<button class=${kind ?? ""} aria-label=${name} title=${name} aria-pressed=${pressed}
    aria-disabled=${off || nothing} @click=${() => off || act()}>${label}</button>`;
}

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
}

type Labels<Value extends string> = Partial<Record<Value, string>>;

function listed<Value extends string>(labels: Labels<Value>) {
  return Object.entries(labels) as [Value, string][];
}

/** A few choices side by side. With no `value`, the first is chosen. */
export function choices<Value extends string>(
  label: string,
  labels: Labels<Value>,
  value: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="field" role="radiogroup" aria-label=${label}><span>${label}</span>
    <div class="choices">${listed(labels).map(
      ([each, text], index) => html`<label><input type="radio" name=${label}
        .checked=${value ? each === value : !index} @change=${() => choose(each)}>${text}</label>`,
    )}</div></div>`;
}

export function select<Value extends string>(
  label: string,
  options: [Value, string][] | Labels<Value>,
  value: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <select @change=${(event: Event) => choose(valueIn(event) as Value)}>${(
      Array.isArray(options) ? options : listed(options)
    ).map(
      ([each, text], index) =>
        html`<option value=${each} .selected=${value ? each === value : !index}>${text}</option>`,
    )}</select></label>`;
}

/** Options for the numbers `least` to `most`, and for `also`, which a link may have set. */
export function numbers(least: number, most: number, also?: string): [string, string][] {
  const range = Array.from({ length: most - least + 1 }, (_, index) => `${least + index}`);
  return [...new Set(also ? [...range, also] : range)].map((number) => [number, number]);
}

export function disclosure(title: string, content: Content): TemplateResult {
  return html`<details><summary>${title}</summary>${content}</details>`;
}

/** A table whose first column names the rows. When too wide, it scrolls by itself. */
export function table(
  name: string,
  heads: Content[],
  rows: Content[][],
  part?: string,
): TemplateResult {
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${name}>
    <table part=${part ?? nothing} aria-label=${name}>
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows.map(
        ([head, ...cells]) =>
          html`<tr><th scope="row">${head}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}</tbody></table></div>`;
}

/** A bar filled to `share` of its length, with its figure beside it. */
export function bar(share: number, figure: string): TemplateResult {
  return html`<span class="bar"><i><b .style=${`width:${share * 100}%`}></b></i>${figure}</span>`;
}

/** Labelled figures in a row. */
export function figures(pairs: [string, Content][]): TemplateResult {
  return html`<dl class="figures">${pairs.map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}
