/** Everything a user would miss after a reload, and how attributes and links change it. */

import type { Answer } from "./engine";
import { CHOICES, pick, type Settings, type ViewName } from "./settings";

/** Each view keeps settings of its own, except that Compare and Explore share their subject. */
export interface State {
  shell: Settings;
  play: Settings;
  subject: Settings;
  practice: Settings;
  /** The subject was taken from the game, and is let go when the game moves on. */
  fromGame?: boolean;
  /** What the student wrote, by node, and the exercise it was written for. */
  answers: Partial<Answer>[];
  answered?: string;
}

export function emptyState(): State {
  return { shell: {}, play: {}, subject: {}, practice: {}, answers: [] };
}

export function offeredViews({ shell }: State): readonly ViewName[] {
  return (shell.views?.split(",") as ViewName[] | undefined) ?? CHOICES.view;
}

export function currentView(state: State): ViewName {
  const offered = offeredViews(state);
  return offered.find((view) => view === state.shell.view) ?? offered[0] ?? "play";
}

/**
 * Applies the settings in `changed`; `undefined` restores a default. Search conventions reach every
 * view. A board or tree, with what belongs to it, reaches the view on screen.
 */
export function applySettings(state: State, changed: Settings): void {
  const { shell, play, subject, practice } = state;
  const give = (to: Settings, names: string) => Object.assign(to, pick(changed, names));
  give(shell, "view views lang theme");
  if (!shell.view && changed.level) shell.view = "practice";
  if (!shell.view && (changed.tree || changed.seed || changed.height)) shell.view = "explore";
  const view = currentView(state);

  if (view === "play" && changed.board) play.moves = undefined;
  give(play, `human first moves algorithm scoring cutoff order`);
  give(subject, "algorithm scoring cutoff order");
  give(practice, "cutoff level windows");
  if (view === "play") give(play, "board depth player");
  if (view === "practice" || shell.views?.includes("practice")) {
    if (changed.level || changed.seed) practice.tree = undefined;
    give(practice, view === "practice" ? "tree branching root seed order" : "tree branching root");
  }
  if (!practice.tree) practice.order = undefined; // a generated exercise prunes in its own order
  if (view !== "practice") {
    if (changed.board || changed.tree || changed.seed || changed.height) {
      subject.board = subject.tree = state.fromGame = undefined;
      if (changed.board || changed.tree) subject.seed = subject.height = undefined;
    }
    give(
      subject,
      `tree root branching seed height step${view === "play" ? "" : " board depth player"}`,
    );
  }
}
