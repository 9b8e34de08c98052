/** Match my count: which conventions give the number that a student's program printed. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Convention, CountReport, Departure } from "../../engine";
import { readCount, setCompare } from "../../model/compare";
import type { BoardSubject } from "../../model/subject";
import type { Text } from "../../text";
import type { Context } from "../../ui/context";
import { type Content, choices, labelled, table, valueIn } from "../../ui/controls";
import { disclosure } from "../../ui/panels";

const MOST_SHOWN = 6;

function explain(t: Text, { counted, departures, same_with }: Convention): TemplateResult {
  const names = (list: Departure[]) => list.map((each) => t.departures[each][0]).join("; ");
  const fixes = [...departures.map((each) => t.departures[each][1]), t.counted[counted][1]];
  const advice = fixes.filter(Boolean).join("; ");
  return html`<li><b>${t.counted[counted][0]}</b>: ${names(departures) || t.asOurs}.
    ${advice && t.toGetOurs(advice)}
    ${same_with.length ? html`<span class="quiet">${t.sameWith(names(same_with))}</span>` : ""}</li>`;
}

function answer({ t, state }: Context, { player }: BoardSubject, report?: CountReport): Content {
  const count = readCount(state.compare.count);
  if (count === undefined) return state.compare.count.trim() && html`<p>${t.notACount}</p>`;
  if (!report) return html`<p>…</p>`;
  const { matches, weak, branches } = report;
  if (matches.length) {
    const hidden = matches.length - MOST_SHOWN;
    return html`<p>${t.consistentWith(t.count(count))}</p>
      <ol>${matches.slice(0, MOST_SHOWN).map((match) => explain(t, match))}</ol>
      ${hidden > 0 ? html`<p>${t.more(t.count(hidden))}</p>` : ""}
      ${weak ? html`<p><b>${t.weakMatch}</b></p>` : ""}`;
  }
  const rows = branches.map(({ cell, minimax, one_window, fresh_window }) => [
    cell,
    ...[minimax, one_window, fresh_window].map(t.count),
  ]);
  return html`<p>${t.noMatch(t.count(count), player)}</p>
    ${table(t.matchCount, [t.move, "Minimax", t.oneWindow, t.freshWindow], rows)}`;
}

export function countPanel(context: Context, subject: BoardSubject, report?: CountReport) {
  const { t, state, dispatch } = context;
  const { count, counted } = state.compare;
  const kinds = labelled({ positions: t.nodes, prunes: t.prunes });
  return disclosure(
    context,
    "count",
    t.matchCount,
    html`<div class="row">
        <label class="field"><span>${t.yourCount}</span>
          <input inputmode="numeric" size="16" maxlength="200" autocomplete="off" .value=${live(count)}
            @input=${(event: Event) => dispatch(setCompare({ count: valueIn(event) }))}></label>
        ${choices(t.itCounts, kinds, counted, (counted) => dispatch(setCompare({ counted })))}
      </div>
      <div aria-live="polite">${answer(context, subject, report)}</div>`,
  );
}
