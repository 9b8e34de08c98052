/** Actions on Compare's growth plot and its long searches. */

import { type Action, type Compare, update } from "./state.ts";

export function setCompare(changes: Partial<Compare>): Action {
  return (state) => update(state, "compare", changes);
}
