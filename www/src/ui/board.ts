/** The board: a grid of buttons to play on. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { sizeOf } from "../model/subject.ts";
import type { Text } from "../text/index.ts";
import type { Content } from "./controls.ts";

/** The stroke of each mark in a cell of side 10. */
const STROKES: Record<string, string> = {
  X: "M2.6 2.6l4.8 4.8m0-4.8l-4.8 4.8",
  O: "M2.3 5a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0",
};

interface Extras {
  /** A note on a free cell, to show and to read out. */
  note?(cell: number): [Content, string] | undefined;
  /** After a loss, whether a cell lost the game, or would have saved it. */
  flag?(cell: number): keyof Text["flags"] | undefined;
  lines?: number[][];
  /** The cell marked last. */
  latest?: number;
}

export function board(
  t: Text,
  marks: string,
  pick: (cell: number) => void,
  extras: Extras = {},
): TemplateResult {
  const size = sizeOf(marks);
  const corner = (cell = 1) => [((cell - 1) % size) * 10, Math.floor((cell - 1) / size) * 10];
  const across = [...Array(size).keys()];
  const cellButton = (index: number) => {
    const [cell, mark] = [index + 1, marks[index] ?? "."];
    const [note, spoken] = (mark === "." && extras.note?.(cell)) || [];
    const flag = extras.flag?.(cell);
    return html`<div role="gridcell"><button part="cell" data-cell=${cell} tabindex=${index ? -1 : 0}
      class=${`${mark === "." ? "free" : mark}${cell === extras.latest ? " latest" : ""}`}
      aria-label=${t.cellName(cell, mark) + (spoken ? `, ${spoken}` : "")}
      data-flag=${flag ?? nothing} title=${flag ? t.flags[flag] : nothing} @click=${() => pick(cell)}>${
        mark === "." ? note : html`<svg viewBox="0 0 10 10"><path d=${STROKES[mark]} /></svg>`
      }</button></div>`;
  };
  const lines = extras.lines?.map((cells) => `M${corner(cells[0])}L${corner(cells.at(-1))}`);
  const rows = across.map(
    (row) => html`<div role="row">${across.map((column) => cellButton(row * size + column))}</div>`,
  );
  // The tab stop is not drawn from state, so a board of another size starts afresh.
  const grid = keyed(
    size,
    html`<div role="grid" aria-label=${t.board} @keydown=${moveFocus} @focusin=${keepTabStop}>${rows}</div>`,
  );
  return html`<div class="board" .style=${`--size:${size}`}>${grid}<svg viewBox=${`-5 -5 ${size * 10} ${size * 10}`}
    aria-hidden="true"><path d=${lines?.join("") ?? ""} /></svg></div>`;
}

function cellsOf(event: Event): HTMLElement[] {
  return [...(event.currentTarget as Element).querySelectorAll("button")];
}

/** The grid is one tab stop, at the cell that last had focus. */
function keepTabStop(event: Event): void {
  for (const cell of cellsOf(event)) cell.tabIndex = cell === event.target ? 0 : -1;
}

function moveFocus(event: KeyboardEvent): void {
  const cells = cellsOf(event);
  const at = cells.indexOf(event.target as HTMLElement);
  const size = Math.sqrt(cells.length);
  const column = at % size;
  const to = {
    ArrowLeft: column ? at - 1 : at,
    ArrowRight: column < size - 1 ? at + 1 : at,
    ArrowUp: at - size,
    ArrowDown: at + size,
    Home: event.ctrlKey ? 0 : at - column,
    End: event.ctrlKey ? cells.length - 1 : at - column + size - 1,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cells[to]?.focus();
}
