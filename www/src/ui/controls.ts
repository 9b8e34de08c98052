/** Buttons, choices and the other small pieces that every view uses. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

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

/** Each value that a control offers, with its label. */
export type Choices<Value> = readonly (readonly [Value, string])[];

export function labelled<Value extends string>(labels: Record<Value, string>): Choices<Value> {
  return Object.entries(labels) as [Value, string][];
}

/** The numbers `least` to `most`, and `also`, which a link may have set. */
export function numbers(least: number, most: number, also?: number): Choices<number> {
  const range = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return [...new Set([...range, also ?? least])].map((number) => [number, `${number}`]);
}

// `live` compares with what a control holds now, so it can never show other than the state.

/**
 * A few choices side by side. They have a form of their own, which is never submitted, because
 * Chromium never frees a radio button that belongs to a shadow root's groups.
 */
export function choices<Value>(
  label: string,
  offered: Choices<Value>,
  value: NoInfer<Value> | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="field" role="radiogroup" aria-label=${label}><span>${label}</span>
    <form class="choices" @keydown=${(event: KeyboardEvent) => event.key === "Enter" && event.preventDefault()}>${offered.map(
      ([each, text]) => html`<label><input type="radio" name=${label}
        .checked=${live(each === value)} @change=${() => choose(each)}>${text}</label>`,
    )}</form></div>`;
}

export function checkbox(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="checkbox"><input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)}>${label}</label>`;
}

export function select<Value>(
  label: string,
  offered: Choices<Value>,
  value: NoInfer<Value>,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event) => {
    const chosen = offered[(event.target as HTMLSelectElement).selectedIndex];
    if (chosen) choose(chosen[0]);
  };
  return html`<label class="field"><span>${label}</span>
    <select @change=${onChange}>${offered.map(
      ([each, text]) =>
        html`<option value=${typeof each === "object" ? text : (each ?? "")} .selected=${live(each === value)}>${text}</option>`,
    )}</select></label>`;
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

/** A bar filled to `share` of its length, with its figure beside it in `room` for so many digits. */
export function bar(share: number, figure: string, room = 0): TemplateResult {
  return html`<span class="bar" .style=${`--figure:${room}ch`}><i><b .style=${`width:${share * 100}%`}></b></i>${figure}</span>`;
}

/** Labelled figures in a row. */
export function figures(pairs: [string, Content][]): TemplateResult {
  return html`<dl class="figures">${pairs.map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}
