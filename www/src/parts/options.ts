/** The search options, and what each statistic means. */

import { html, type TemplateResult } from "lit-html";
import type { Settings } from "../settings";
import type { Text } from "../text";
import { choices, disclosure, numbers, select } from "./controls";

export type Change = (changes: Settings) => void;

export const SIDES = { X: "X", O: "O" };
export const ALGORITHMS = { "alpha-beta": "Alpha-Beta", minimax: "Minimax" };
export const CUTOFFS = { equal: "β ≤ α", strict: "β < α" };

export function algorithmChoice(t: Text, settings: Settings, change: Change): TemplateResult {
  return choices(t.algorithm, ALGORITHMS, settings.algorithm, (algorithm) => change({ algorithm }));
}

export function cutoffChoice(t: Text, settings: Settings, change: Change): TemplateResult {
  return choices(t.cutoffRule, CUTOFFS, settings.cutoff, (cutoff) => change({ cutoff }));
}

export function lookAheadChoice(t: Text, { depth }: Settings, change: Change): TemplateResult {
  const depths = numbers(1, 8, depth).map(([each]): [string, string] => [each, t.moveCount(+each)]);
  return select(t.lookAhead, [["", t.perfect], ...depths], depth, (to) =>
    change({ depth: to || undefined }),
  );
}

export function orderNames(t: Text, isTree: boolean): Partial<Text["orders"]> {
  const { centre: _, ...forTrees } = t.orders;
  return isTree ? forTrees : t.orders;
}

/** The options that most users never need. */
export function conventionChoices(
  t: Text,
  settings: Settings,
  change: Change,
  isTree = false,
): TemplateResult {
  return html`${select(t.moveOrder, orderNames(t, isTree), settings.order, (order) => change({ order }))}
    ${cutoffChoice(t, settings, change)}
    ${isTree ? "" : select(t.scoring, t.scorings, settings.scoring, (scoring) => change({ scoring }))}`;
}

export function glossary(t: Text): TemplateResult {
  const entries = Object.entries(t.meanings) as [keyof Text["meanings"], string][];
  return disclosure(
    t.glossary,
    html`<dl class="glossary">${entries.map(([name, meaning]) => html`<dt>${t[name]}</dt><dd>${meaning}</dd>`)}</dl>`,
  );
}
