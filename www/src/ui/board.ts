/** The board: nine buttons to play on. */

import { html, type TemplateResult } from "lit-html";
import type { Text } from "../text";
import type { Content } from "./controls";

/** The stroke of each mark in a cell of side 10. */
const STROKES: Record<string, string> = {
  X: "M2.6 2.6l4.8 4.8m0-4.8l-4.8 4.8",
  O: "M2.3 5a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0",
};

/** The corner of a cell, counted from 0, on a board of side 30. */
const corner = (index: number) => [(index % 3) * 10, Math.floor(index / 3) * 10] as const;

interface Extras {
  /** A note on a free cell, to show and to read out. */
  note?(cell: number): [Content, string] | undefined;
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
  const cellButton = (index: number) => {
    const [cell, mark] = [index + 1, marks[index] ?? "."];
    const [note, spoken] = (mark === "." && extras.note?.(cell)) || [];
    return html`<div role="gridcell"><button part="cell" data-cell=${cell} tabindex=${index ? -1 : 0}
      class=${`${mark === "." ? "free" : mark}${cell === extras.latest ? " latest" : ""}`}
      aria-label=${t.cellName(cell, mark) + (spoken ? `, ${spoken}` : "")}
      @click=${() => pick(cell)}>${
        mark === "." ? note : html`<svg viewBox="0 0 10 10"><path d=${STROKES[mark]} /></svg>`
      }</button></div>`;
  };
  const lines = extras.lines?.map(
    ([from = 0, , to = 0]) => `M${corner(from - 1)}L${corner(to - 1)}`,
  );
  return html`<div class="board"><div role="grid" aria-label=${t.board} @keydown=${moveFocus} @focusin=${keepTabStop}>${[
    0, 3, 6,
  ].map(
    (first) => html`<div role="row">${[first, first + 1, first + 2].map(cellButton)}</div>`,
  )}</div><svg viewBox="-5 -5 30 30" aria-hidden="true"><path d=${lines?.join("") ?? ""} /></svg></div>`;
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
  const column = at % 3;
  const to = {
    ArrowLeft: column ? at - 1 : at,
    ArrowRight: column < 2 ? at + 1 : at,
    ArrowUp: at - 3,
    ArrowDown: at + 3,
    Home: event.ctrlKey ? 0 : at - column,
    End: event.ctrlKey ? 8 : at - column + 2,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cells[to]?.focus();
}
