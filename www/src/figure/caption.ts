/** One sentence for a step, with its real numbers. */

import { as_fraction, type Drawn, open_lines, type Picture, type Sum } from "../engine/index.ts";
import type { BoardSubject } from "../model/subject.ts";
import type { Facts } from "../text/facts.ts";
import type { Text } from "../text/index.ts";
import { valueLabel } from "./labels.ts";

/** The node at which the step happens. */
export function currentNode(picture: Picture): Drawn {
  return picture.cast[0] as Drawn;
}

export function fullName(t: Text, node?: Drawn): string {
  return node ? `${node.moves ? `${t.kinds[node.kind]} ` : ""}${node.name}` : "";
}

/** `1/3 × 3 + 2/3 × (−6) = −3`. The result is a fraction too if the probabilities are. */
export function sumText(t: Text, { terms, total, is_cut_short }: Sum): string {
  const factor = (value: number) => (value < 0 ? `(${t.value(value)})` : t.value(value));
  const sum = terms
    .map(({ probability, value }) => `${probability} × ${factor(value)}`)
    .join(" + ");
  if (is_cut_short) return `${sum} + …`;
  const fraction = as_fraction(total).replace("-", "−");
  if (!sum.includes("/") || !fraction.includes("/")) return `${sum} = ${t.value(total)}`;
  const decimal =
    t.value(total) === fraction ? `≈ ${t.value(+total.toFixed(2))}` : `= ${t.value(total)}`;
  return `${sum} = ${fraction} ${decimal}`;
}

/** The move that leads to `node`, as a sentence, if it has more than a number. */
function arrival(t: Text, { board, number, edge }: Drawn): string {
  if (board && number) return `${t.plays(board.charAt(number - 1), number)} `;
  return edge ? `${t.takes(edge)} ` : "";
}

/** How the `lines` heuristic scores a board: `X has 4 × 1 + 2 × 3 = 10`, and the same for O. */
function linesText(t: Text, board: string, { player = "X", line }: BoardSubject): string {
  const [own, other] = [player, player === "X" ? ("O" as const) : ("X" as const)].map((side) => {
    const { terms, total } = open_lines(board, line, side);
    const sum = terms.map(({ count, worth }) => `${count} × ${worth}`).join(" + ");
    return { side, sum: sum ? `${sum} = ${total}` : "0", total };
  });
  return own && other ? t.byLines(own, other) : "";
}

/** A board's `subject` is needed to explain its heuristic. */
export function caption(t: Text, picture: Picture, subject?: BoardSubject): string {
  const { step, cast, choice, sum } = picture;
  const node = currentNode(picture);
  const [child, setter, chosen] = [step.child, step.setter, choice].map((id) =>
    cast.find((each) => each.id === id),
  );
  const isMax = node.kind === "max";
  const [alpha, beta] = [t.value(step.alpha), t.value(step.beta)];
  const facts: Facts = {
    node: fullName(t, node),
    child: child?.name ?? "",
    childValue: t.value(child?.value ?? 0),
    setter: fullName(t, setter),
    bound: isMax ? beta : alpha,
    best: t.value(step.best ?? node.value ?? 0),
    window: node.window ? `α = ${alpha}, β = ${beta}` : "",
    isMax,
    skipped: step.skipped,
  };
  if (node.moves && node.kind === "chance") {
    if (!sum) return arrival(t, node) + t.entersChance(facts);
    return (step.kind === "update" ? t.addsTerm : t.returnsMean)(facts, sumText(t, sum));
  }
  if (node.recalled) {
    if (step.kind === "enter")
      return arrival(t, node) + t.reachesKnown(facts, subject?.memory === "symmetry");
    return t.recalls(facts, node.bound === "exact" ? "" : valueLabel(t, node));
  }
  switch (step.kind) {
    case "enter":
      return arrival(t, node) + (node.moves ? t.enters(facts) : t.reachesLeaf(facts));
    case "update":
      return t.updates(facts, step.improved, step.narrowed);
    case "cut":
      return t.cutsOff(facts);
    case "return":
      if (!node.moves) {
        if (!node.horizon) return t.leafReturns(facts);
        if (!node.board) return t.estimated(facts);
        const hasLines = subject?.heuristic === "lines";
        return hasLines
          ? `${t.atHorizon(facts)} ${linesText(t, node.board, subject)}`
          : t.atHorizon(facts);
      }
      if (!node.level && chosen)
        return t.finishes(
          facts,
          chosen.edge ?? t.moveName(chosen.number, !!node.board),
          chosen.name,
        );
      return t.returns(facts, node.bound === "exact" ? "" : valueLabel(t, node));
  }
}
