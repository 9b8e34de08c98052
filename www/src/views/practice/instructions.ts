import { asksForWindows, prunes } from "../../model/practice.ts";
import type { Practice } from "../../model/state.ts";
import type { Text } from "../../text/index.ts";
import { CUTOFFS } from "../../ui/options.ts";
import type { Solved } from "../../work/exercise.ts";

/** What the student is to do, on screen or on paper. */
export function instructions(
  t: Text,
  practice: Practice,
  { subject, picture }: Solved,
  on: "screen" | "paper",
): string {
  const hasChance = picture.nodes.some(({ kind, moves }) => moves && kind === "chance");
  const search = t.instructions(CUTOFFS[practice.cutoff], subject.order === "reverse");
  const sentences = [
    prunes(practice) ? `${search} ${t.howToCut[on]}` : t.valueInstructions,
    hasChance && t.chanceInstructions,
    asksForWindows(practice) && t.windowInstructions[on],
  ];
  return sentences.filter(Boolean).join(" ");
}
