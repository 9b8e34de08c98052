/** Match my count: which conventions give the number that a student's program printed. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Convention, Departure } from "../../engine/index.ts";
import { readCount, setProgram } from "../../model/program.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { type Content, choices, labelled, table, valueIn } from "../../ui/controls.ts";
import { SIDES } from "../../ui/options.ts";
import { disclosure } from "../../ui/panels.ts";
import type { Counting } from "../../work/program.ts";

const MOST_SHOWN = 6;

export function explain(t: Text, { counted, departures, same_with }: Convention): TemplateResult {
  const names = (list: Departure[]) => list.map((each) => t.departures[each][0]).join("; ");
  const fixes = [...departures.map((each) => t.departures[each][1]), t.counted[counted][1]];
  const advice = fixes.filter(Boolean).join("; ");
  return html`<li><b>${t.counted[counted][0]}</b>: ${names(departures) || t.asOurs}.
    ${advice && t.toGetOurs(advice)}
    ${same_with.length ? html`<span class="quiet">${t.sameWith(names(same_with))}</span>` : ""}</li>`;
}

function answer({ t, state }: Context, { player, report, refusal }: Counting): Content {
  if (refusal) return html`<p class="alarm">${t.refusal(refusal)}</p>`;
  const count = readCount(state.program.count);
  if (count === undefined) return state.program.count.trim() && html`<p>${t.notACount}</p>`;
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

export function countPanel(context: Context, counting: Counting) {
  const { t, state, dispatch } = context;
  const { board, count, counted } = state.program;
  const kinds = labelled({ positions: t.nodes, prunes: t.prunes });
  return disclosure(
    context,
    "count",
    t.matchCount,
    () => html`<div class="row">
        <label class="field"><span>${t.board}</span>
          <textarea rows="1" cols="12" spellcheck="false" .value=${live(board)}
            @input=${(event: Event) => dispatch(setProgram({ board: valueIn(event), player: undefined }))}></textarea></label>
        ${choices(t.toMove, SIDES, counting.player, (player) => dispatch(setProgram({ player })))}
        <label class="field"><span>${t.yourCount}</span>
          <input inputmode="numeric" size="16" maxlength="200" autocomplete="off" .value=${live(count)}
            @input=${(event: Event) => dispatch(setProgram({ count: valueIn(event) }))}></label>
        ${choices(t.itCounts, kinds, counted, (counted) => dispatch(setProgram({ counted })))}
      </div>
      <div aria-live="polite">${answer(context, counting)}</div>`,
  );
}
