/** Match my count: which conventions give the number that a student's program printed. */

import { html, type TemplateResult } from "lit-html";
import { type Convention, type CountOptions, type CountReport, report_count } from "../engine";
import type { Lab } from "../lab";
import { memo } from "../memo";
import { boardOptions } from "../settings";
import type { Subject } from "../subject";
import { type Content, choices, disclosure, table, valueIn } from "./controls";

const MOST_SHOWN = 6;

/** Reads `18297`, `18,297`, `18 297` or `18.297`, in Thai digits too. */
function readCount(typed: string): number | undefined {
  const text = typed.trim().replace(/[๐-๙]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  return /^(\d{1,9}|\d{1,3}([,.\s_']\d{3}){1,2})$/.test(text)
    ? +text.replace(/\D/g, "")
    : undefined;
}

export function countMatcher(lab: Lab): (subject: Subject) => TemplateResult {
  const reported = memo<() => CountReport | undefined>();
  let typed = "";
  let counted: "positions" | "prunes" = "positions";

  function explain({ counted, departures, same_with }: Convention): TemplateResult {
    const t = lab.text;
    const names = (list: typeof departures) => list.map((each) => t.departures[each][0]);
    const fixes = [
      ...departures.map((each) => t.departures[each][1]),
      t.counted[counted][1],
    ].filter(Boolean);
    return html`<li><b>${t.counted[counted][0]}</b>: ${names(departures).join("; ") || t.asOurs}.
      ${fixes.length ? t.toGetOurs(fixes.join("; ")) : ""}
      ${same_with.length ? html`<span class="quiet">${t.sameWith(names(same_with).join("; "))}</span>` : ""}</li>`;
  }

  function answer(subject: Subject): Content {
    const t = lab.text;
    const count = readCount(typed);
    if (count === undefined) return typed.trim() && html`<p>${t.notACount}</p>`;
    const { depth, player } = boardOptions(subject);
    // A number that was typed under the wrong heading is looked for under the other.
    const job = () => {
      const under = (counted?: CountOptions["counted"]) =>
        report_count(subject.board ?? "", count, { counted, depth, player });
      const report = under(counted);
      return report.matches.length ? report : under();
    };
    const report = reported([subject, count, counted], () => lab.later(job))();
    if (!report) return html`<p>…</p>`;
    const { matches, weak, branches } = report;
    const rows = branches.map(({ cell, minimax, one_window, fresh_window }) => [
      cell,
      ...[minimax, one_window, fresh_window].map(t.count),
    ]);
    return matches.length
      ? html`<p>${t.consistentWith(t.count(count))}</p>
          <ol>${matches.slice(0, MOST_SHOWN).map(explain)}</ol>
          ${matches.length > MOST_SHOWN ? html`<p>${t.more(t.count(matches.length - MOST_SHOWN))}</p>` : ""}
          ${weak ? html`<p><b>${t.weakMatch}</b></p>` : ""}`
      : html`<p>${t.noMatch(t.count(count), player)}</p>
          ${table(t.matchCount, [t.move, "Minimax", t.oneWindow, t.freshWindow], rows)}`;
  }

  return (subject) => {
    const t = lab.text;
    const onInput = (event: Event) => {
      typed = valueIn(event);
      lab.draw();
    };
    const choose = (kind: typeof counted) => {
      counted = kind;
      lab.draw();
    };
    return disclosure(
      t.matchCount,
      html`<div class="row">
        <label class="field"><span>${t.yourCount}</span>
          <input inputmode="numeric" size="16" autocomplete="off" .value=${typed} @input=${onInput}></label>
        ${choices(t.itCounts, { positions: t.nodes, prunes: t.prunes }, counted, choose)}
      </div><div aria-live="polite">${answer(subject)}</div>`,
    );
  };
}
