/** Actions on the figure that Export saves. */

import { type Action, type FigureChoice, update } from "./state.ts";

export function setFigure(changes: Partial<FigureChoice>): Action {
  return (state) => update(state, "figure", changes);
}
