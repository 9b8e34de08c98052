/** Actions that move through a search, and change how its tree is shown. */

import type { Path } from "../engine/index.ts";
import { currentView } from "./shell.ts";
import { type Action, moveOn, type State, update } from "./state.ts";
import { isVisiting, shownSearch } from "./study.ts";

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

/** Shows the tree in this `way` or, if it is so shown already, folded to fit. */
export function togglePicture(way: "all" | "outline"): Action {
  return (state) =>
    update(state, "explore", { picture: state.explore.picture === way ? "fit" : way });
}

export const toggleCode: Action = (state) =>
  update(state, "explore", { code: !state.explore.code });

export function setPresenting(isPresenting: boolean): Action {
  return (state) => update(state, "explore", { isPresenting });
}

export const isPresenting = (state: State) =>
  state.explore.isPresenting && currentView(state) === "explore";
