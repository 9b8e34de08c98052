/** The settings that bring back what is on screen. */

import { displayOf } from "./display.ts";
import { exerciseSubject } from "./practice.ts";
import type { Name, Settings } from "./settings.ts";
import { currentView } from "./shell.ts";
import type { State } from "./state.ts";
import { shownSearch } from "./study.ts";
import {
  boardOptions,
  onPosition,
  type Position,
  type Subject,
  sizeOf,
  techniquesFor,
} from "./subject.ts";

/** A link leaves these out. */
const DEFAULTS: Settings = {
  algorithm: "alpha-beta",
  human: "X",
  scoring: "flat",
  cutoff: "equal",
  size: 3,
  root: "max",
  exercise: "alpha-beta",
  windows: false,
  solution: true,
  theme: "auto",
  branching: 2,
  step: 0,
  scores: false,
  picture: "fit",
  code: true,
  counted: "positions",
};

function ofSubject(subject: Subject, game: Position): Settings {
  const { depth, cutoff, order } = subject;
  if (subject.kind === "board") {
    const board = onPosition(subject, game);
    return { board: board.text, ...boardOptions(board) };
  }
  const { source, root, branching, levels } = subject;
  const tree = typeof source === "string" ? { tree: source } : source;
  return { ...tree, root, levels, branching, depth, cutoff, order };
}

function ofView(state: State, game: Position): Settings {
  const { subject, algorithm, step } = shownSearch(state);
  switch (currentView(state)) {
    case "play":
      return { ...state.play.game, size: sizeOf(game.board) };
    case "program":
      return {}; // source code never goes into a link
    case "compare":
      return ofSubject(subject, game);
    case "explore":
      return { ...ofSubject(subject, game), algorithm, step };
    case "practice": {
      const { exercise, cutoff, windows, solution } = state.practice;
      const { kind, tree, level, seed, root } = exercise;
      const asked = { exercise: kind, windows, solution };
      if (tree === undefined) return { ...asked, level, seed, root, cutoff };
      return { ...asked, ...ofSubject(exerciseSubject(state.practice, tree), game) };
    }
  }
}

/** `game` is the position of the game in progress, which only the engine can work out. */
export function settingsOf(state: State, game: Position): Settings {
  const { views, lang, theme } = state.shell;
  const all = {
    view: currentView(state),
    views,
    lang,
    theme,
    ...ofView(state, game),
    ...displayOf(state),
  };
  const defaults = { ...DEFAULTS, ...techniquesFor(all.size ?? 3) };
  const needed = Object.entries(all).filter(
    ([name, value]) => value !== undefined && value !== defaults[name as Name],
  );
  return Object.fromEntries(needed);
}

/** `settings` with the changes that Share's own switches ask for. */
export function forOthers({ shell }: State, settings: Settings): Settings {
  const { view } = settings;
  return {
    ...settings,
    ...(shell.sharesAlone && view && { views: [view] }),
    ...(shell.sharesNoSolution && view === "practice" && { solution: false }),
  };
}
