/** The handout's pseudocode, with the lines of the current step lit. */

import { html, type TemplateResult } from "lit-html";
import type { Drawn, Kind, StepKind, Turn } from "../../engine/index.ts";

/** A line's indent and text, and the step that lights it. */
type Line = [indent: number, text: string, step?: `${Kind | "leaf" | "known"} ${StepKind}`];

/** What the search has, and so the code shows. */
export interface Features {
  /** When it cuts off. Plain minimax never does. */
  rule?: string;
  hasChance: boolean;
  remembers: boolean;
}

export function pseudocode(
  title: string,
  { rule, hasChance, remembers }: Features,
  kind: StepKind,
  node: Drawn,
): TemplateResult {
  // With chance, the sides no longer simply take turns, so each node says what it is.
  const call = (of: string, depth: string, isMax: string, window = "α, β") =>
    `${rule ? "alphabeta" : "minimax"}(${[of, depth, rule && window, !hasChance && isMax].filter(Boolean).join(", ")})`;
  const tests = hasChance
    ? { max: "if node is MAX:", min: "if node is MIN:" }
    : { max: "if isMax:", min: "else:" };
  const chance: Line[] = [
    [1, "if node is chance:", "chance enter"],
    [2, "sum = 0", "chance enter"],
    [2, "for each child of node:"],
    [3, `eval = ${call("child", "depth−1", "", "−∞, +∞")}`],
    [3, "sum = sum + P(child) × eval", "chance update"],
    [2, "return sum", "chance return"],
  ];
  const branch = (turn: Turn, bound: string, worst: string): Line[] => [
    [1, tests[turn], `${turn} enter`],
    [2, `${turn}Eval = ${worst}`, `${turn} enter`],
    [2, "for each child of node:"],
    [3, `eval = ${call("child", "depth−1", `${turn === "min"}`)}`],
    [3, `${turn}Eval = ${turn}(${turn}Eval, eval)`, `${turn} update`],
    [3, rule ? `${bound} = ${turn}(${bound}, eval)` : "", `${turn} update`],
    [3, rule ? `if ${rule}: break` : "", `${turn} cut`],
    [2, `return ${turn}Eval`, `${turn} return`],
  ];
  const lines: Line[] = [
    [0, `function ${call("node", "depth", "isMax")}:`],
    [1, remembers ? "if table settles node:" : "", "known enter"],
    [2, remembers ? "return table[node]" : "", "known return"],
    [1, "if depth == 0 or node is terminal:", "leaf enter"],
    [2, "return evaluate(node)", "leaf return"],
    ...branch("max", "α", "−∞"),
    ...branch("min", "β", "+∞"),
    ...(hasChance ? chance : []),
  ];
  const now = `${node.recalled ? "known" : node.moves ? node.kind : "leaf"} ${kind}`;
  return html`<div class="code" lang="en" tabindex="0" role="group" aria-label=${title}>${lines.map(
    ([indent, text, step]) =>
      text && html`<div aria-current=${step === now} .style=${`--indent:${indent}`}>${text}</div>`,
  )}</div>`;
}
