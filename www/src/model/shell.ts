/** Actions on what surrounds the views: tabs, panels, language and theme. */

import { CHOICES, type ViewName } from "./settings.ts";
import {
  type Action,
  INITIAL,
  moveOn,
  type Panel,
  type Shell,
  type State,
  update,
} from "./state.ts";
import { limitsFor } from "./subject.ts";

export function offeredViews({ shell }: State): readonly ViewName[] {
  return shell.views ?? CHOICES.view;
}

export function offers(state: State, view: ViewName): boolean {
  return offeredViews(state).includes(view);
}

export function currentView(state: State): ViewName {
  const offered = offeredViews(state);
  return offered.find((view) => view === state.shell.view) ?? offered[0] ?? "play";
}

/** Changes the view and nothing else, as Back and Forward do. */
export function showView(view: ViewName): Action {
  return (state) => {
    const paused = update(moveOn(state), "explore", { playing: false });
    // Practice's tree is not the other views', so the editor and its history do not pass between them.
    const crosses = (view === "practice") !== (currentView(state) === "practice");
    const left = crosses
      ? setPanel("editor", false)({ ...paused, editor: INITIAL.editor })
      : paused;
    return update(left, "shell", { view });
  };
}

/** A larger game cannot be searched to its end, so the views that follow it start with limits. */
function limitGameSearch(state: State): State {
  const [{ size = 3 }, { board }] = [state.play.game, state.study];
  const isUnlimited = size > 3 && board.text === undefined && board.depth === undefined;
  return isUnlimited ? update(state, "study", { board: { ...board, ...limitsFor(size) } }) : state;
}

/** Coming from Compare, Explore shows what Compare showed, and not an earlier visit. */
export function openTab(view: ViewName): Action {
  return (state) => {
    const shown = showView(view)(currentView(state) === "play" ? limitGameSearch(state) : state);
    if (view !== "explore" || currentView(state) !== "compare") return shown;
    return update(update(shown, "study", { visit: undefined }), "explore", { unfolded: undefined });
  };
}

export function setPanel(panel: Panel, isOpen: boolean): Action {
  return (state) => update(state, "shell", { open: { ...state.shell.open, [panel]: isOpen } });
}

export function setLook(look: Partial<Pick<Shell, "lang" | "theme">>): Action {
  return (state) => update(state, "shell", look);
}

export function setSharing(sharing: Pick<Shell, "sharesAlone" | "sharesNoSolution">): Action {
  return (state) => update(state, "shell", sharing);
}

export function noteCopy(text: string, worked: boolean): Action {
  return (state) => update(state, "shell", { copied: { text, worked } });
}
