import { asksForWindows, prunes } from "../../model/practice";
import type { Practice } from "../../model/state";
import type { Text } from "../../text";
import { CUTOFFS } from "../../ui/options";
import type { Solved } from "../../work/exercise";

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
