/** The settings that say how a view is shown, and not what is searched: into the state and out. */

import { readCount } from "./program.ts";
import type { Name, Settings } from "./settings.ts";
import { currentView, setPanel } from "./shell.ts";
import { INITIAL, type State, update } from "./state.ts";

/** Takes in those of `settings` that are named in `changed`. */
export function receiveDisplay(before: State, settings: Settings, changed: readonly Name[]): State {
  const { scores = false, growth, picture = "fit", code = true, zoom, unfold, count } = settings;
  const { board = INITIAL.program.board, player, counted = "positions" } = settings;
  const match = (state: State) =>
    update(state, "program", { count: `${count ?? ""}`, counted, board, player });
  const steps: Partial<Record<Name, (state: State) => State>> = {
    scores: (state) => update(state, "play", { showScores: scores }),
    growth: (state) =>
      setPanel(
        "growth",
        !!growth,
      )(update(state, "compare", growth ? { growthBranching: growth } : {})),
    picture: (state) => update(state, "explore", { picture }),
    code: (state) => update(state, "explore", { code }),
    zoom: (state) => update(state, "explore", { zoom: zoom && zoom / 100 }),
    unfold: (state) => update(state, "explore", { unfolded: unfold }),
    count: (state) => setPanel("count", count !== undefined)(match(state)),
    counted: match,
  };
  return changed.reduce((state, name) => steps[name]?.(state) ?? state, before);
}

export function displayOf(state: State): Settings {
  const { shell, play, compare, explore, program } = state;
  switch (currentView(state)) {
    case "play":
      return { scores: play.showScores };
    case "compare":
      return { growth: shell.open.growth ? compare.growthBranching : undefined };
    case "explore": {
      const { picture, code, zoom, unfolded } = explore;
      return { picture, code, zoom: zoom && Math.round(zoom * 100), unfold: unfolded };
    }
    case "practice":
      return {};
    case "program": {
      const { board, player, counted } = program;
      const count = readCount(program.count);
      return shell.open.count && count !== undefined ? { board, player, count, counted } : {};
    }
  }
}
