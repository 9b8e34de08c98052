/** What exams ask for at the end of a search, ready to copy. */

import { html, type TemplateResult } from "lit-html";
import type { Names, Report } from "../../engine/index.ts";
import type { Context } from "../../ui/context.ts";
import { copyButton } from "../../ui/copy.ts";

export function reportCard(context: Context, report: Report): TemplateResult {
  const { t } = context;
  const { value, best_moves, line, ends_in_chance, visited, unread } = report;
  const list = ({ first, count }: Names) =>
    first.join(", ") + (count > first.length ? ", …" : "") || t.none;
  const rows = [
    [t.rootValue, t.value(value)],
    [t.bestMoves, list(best_moves)],
    [t.bestLine, [...line, ...(ends_in_chance ? [t.thenChance] : [])].join(" → ")],
    [`${t.visited} (${t.count(visited.count)})`, list(visited)],
    [`${t.unread} (${t.count(unread.count)})`, list(unread)],
  ];
  const text = rows.map((row) => row.join(": ")).join("\n");
  return html`<div class="card answers">
    <dl tabindex="0">${rows.map(([name, answer]) => html`<div><dt>${name}:</dt> <dd>${answer}</dd></div>`)}</dl>
    <div>${copyButton(context, text, ".answers dl")}</div></div>`;
}
