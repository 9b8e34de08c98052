/** The search options: their controls, and the line that shows those in force. */

import { html, type TemplateResult } from "lit-html";
import type { Cutoff, Turn } from "../engine/index.ts";
import type { Algorithm } from "../model/settings.ts";
import { BOARDS, isForBoards, type Options, type Rules } from "../model/subject.ts";
import type { Text } from "../text/index.ts";
import { type Choices, type Content, choices, labelled, numbers, select } from "./controls.ts";

export const SIDES = labelled({ X: "X", O: "O" });
export const TURNS: Record<Turn, string> = { max: "MAX", min: "MIN" };
export const CUTOFFS: Record<Cutoff, string> = { equal: "β ≤ α", strict: "β < α" };
export const ALGORITHMS: Record<Algorithm, string> = {
  "alpha-beta": "Alpha-Beta",
  minimax: "Minimax",
};

export type Change = (changes: Options) => void;

export function algorithmChoice(t: Text, value: Algorithm, choose: (value: Algorithm) => void) {
  return choices(t.algorithm, labelled(ALGORITHMS), value, choose);
}

export function cutoffChoice(t: Text, value: Cutoff | undefined, choose: (value: Cutoff) => void) {
  return choices(t.cutoffRule, labelled(CUTOFFS), value, choose);
}

/** The boards on offer, and `now` if it is none of them. */
export function boardChoice(t: Text, now: Rules, choose: (rules: Rules) => void) {
  const chosen = BOARDS.find(({ size, line }) => size === now.size && line === now.line) ?? now;
  const offered = [...new Set([...BOARDS, chosen])].map(
    (rules) => [rules, t.boardSize(rules.size, rules.line)] as const,
  );
  return select(t.size, offered, chosen, choose);
}

export function lookAheadChoice(
  t: Text,
  { depth }: Options,
  change: Change,
  most = 8,
): TemplateResult {
  const depths: Choices<number | undefined> = [
    [undefined, t.toTheEnd],
    ...numbers(1, most, depth).map(([each]) => [each, t.moveCount(each)] as const),
  ];
  return select(t.lookAhead, depths, depth, (depth) => change({ depth }));
}

/** The options that most users never need. Trees lack those that only boards have. */
export function conventionChoices(t: Text, options: Options, change: Change): TemplateResult {
  const { order = "natural", cutoff, scoring, heuristic, memory } = options;
  const orders = labelled(t.orders).filter(([each]) => scoring || !isForBoards(each));
  return html`${select(t.moveOrder, orders, order, (order) => change({ order }))}
    ${cutoffChoice(t, cutoff, (cutoff) => change({ cutoff }))}
    ${scoring && select(t.scoring, labelled(t.scorings), scoring, (scoring) => change({ scoring }))}
    ${heuristic && select(t.heuristic, labelled(t.heuristics), heuristic, (heuristic) => change({ heuristic }))}
    ${memory && select(t.memory, labelled(t.memories), memory, (memory) => change({ memory }))}`;
}

/** Names each option that is not at its default, to stand beside the result that it changes. */
export function optionsInForce(
  t: Text,
  { root, levels, depth, order, cutoff, scoring, heuristic, memory }: Options,
): Content {
  const items = [
    root === "min" && [t.rootTurn, TURNS[root]],
    levels && [t.levelKinds, levels],
    depth !== undefined && [t.lookAhead, t.moveCount(depth)],
    order && order !== "natural" && [t.moveOrder, t.orders[order]],
    cutoff === "strict" && [t.cutoffRule, CUTOFFS[cutoff]],
    scoring === "quickest" && [t.scoring, t.scorings[scoring]],
    heuristic === "lines" && [t.heuristic, t.heuristics[heuristic]],
    memory && memory !== "none" && [t.memory, t.memories[memory]],
  ].flatMap((item) => (item ? html` <span>${item[0]} <b>${item[1]}</b></span>` : []));
  return items.length ? html`<p class="in-force">${t.inForce}:${items}</p>` : "";
}
