/** Actions that move through a search, and change how its tree is shown. */

import type { Path } from "../engine";
import { type Action, moveOn, update } from "./state";
import { isVisiting, shownSearch } from "./study";

const [LEAST_ZOOM, MOST_ZOOM] = [0.2, 4];

/** Goes to step `number` of a search that ends at step `last`, and then plays on or pauses. */
export function goToStep(number: number, last: number, playOn = false): Action {
  return (state) => {
    const shown = shownSearch(state);
    const step = number >= last ? "end" : Math.max(0, number);
    const playing = playOn && step !== "end";
    const moved = update(moveOn(state), "explore", { playing, unfolded: undefined });
    if (isVisiting(state)) return update(moved, "study", { visit: { ...shown, step } });
    // With the kind settled, Compare shows what was stepped through.
    return update(moved, "study", { step, kind: shown.subject.kind });
  };
}

export function unfold(node: Path): Action {
  return (state) => update(state, "explore", { unfolded: node });
}

/** With no `zoom`, the tree fills its pane. */
export function setZoom(zoom?: number): Action {
  return (state) =>
    update(state, "explore", { zoom: zoom && Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom)) });
}

export const toggleOutline: Action = (state) =>
  update(state, "explore", { asOutline: !state.explore.asOutline });
