/** One sentence for a step, with its real numbers. */

import type { Drawn, Picture } from "../engine";
import type { Text } from "../text";
import type { Facts } from "../text/facts";
import { TURNS } from "../ui/options";
import { nameOf, valueLabel } from "./labels";

/** The node at which the step happens. */
export function currentNode(picture: Picture): Drawn {
  return picture.cast[0] as Drawn;
}

export function fullName(picture: Picture, node?: Drawn): string {
  return node ? `${node.moves ? `${TURNS[node.turn]} ` : ""}${nameOf(picture, node)}` : "";
}

export function caption(t: Text, picture: Picture): string {
  const { step, cast, choice } = picture;
  const node = currentNode(picture);
  const [child, setter, chosen] = [step.child, step.setter, choice].map((id) =>
    cast.find((each) => each.id === id),
  );
  const isMax = node.turn === "max";
  const [alpha, beta] = [t.value(step.alpha), t.value(step.beta)];
  const facts: Facts = {
    node: fullName(picture, node),
    child: child ? nameOf(picture, child) : "",
    childValue: t.value(child?.value ?? 0),
    setter: fullName(picture, setter),
    bound: isMax ? beta : alpha,
    best: t.value(step.best ?? node.value ?? 0),
    window: node.window ? `α = ${alpha}, β = ${beta}` : "",
    isMax,
    skipped: step.skipped,
  };
  switch (step.kind) {
    case "enter": {
      const move =
        node.board && node.number
          ? `${t.plays(node.board.charAt(node.number - 1), node.number)} `
          : "";
      return move + (node.moves ? t.enters(facts) : t.reachesLeaf(facts));
    }
    case "update":
      return t.updates(facts, step.improved, step.narrowed);
    case "cut":
      return t.cutsOff(facts);
    case "return":
      if (!node.moves) return node.horizon ? t.atHorizon(facts) : t.leafReturns(facts);
      if (!node.level && chosen)
        return t.finishes(facts, t.moveName(chosen.number, !!node.board), nameOf(picture, chosen));
      return t.returns(facts, node.bound === "exact" ? "" : valueLabel(t, node));
  }
}
