/** The picture behind Export. */

import type { Path, Picture, Recording } from "../engine/index.ts";
import { LARGEST_NUMBER } from "../model/settings.ts";
import type { Stage } from "../model/state.ts";

/** A tree with more leaves is exported folded. */
const MOST_LEAVES = 128;

export interface Figure {
  stage: Stage;
  picture: Picture;
}

/** `step` is the one on screen. A `top` that is no inner node of this search means its root. */
export function figureAt(recording: Recording, stage: Stage, top: Path, step = 0): Figure {
  const below = (top: Path) =>
    recording.picture_below(top, stage === "step" ? step : LARGEST_NUMBER, MOST_LEAVES);
  const picture = below(top);
  return { stage, picture: picture.nodes.length > 1 ? picture : below("/") };
}
