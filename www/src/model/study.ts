/** Actions on the board or tree that Compare and Explore share. */

import type { Mark } from "../engine/index.ts";
import { EXAMPLE_NAMES, EXAMPLES, type Example, exampleOf } from "./examples.ts";
import { type Algorithm, pick } from "./settings.ts";
import { currentView, setPanel, showView } from "./shell.ts";
import {
  type Action,
  moveOn,
  type Search,
  type State,
  type Study,
  type Subjects,
  update,
} from "./state.ts";
import {
  emptyBoard,
  GAME_BOARD,
  type Kind,
  limitsFor,
  type Options,
  type RandomTree,
  type Rules,
  type Subject,
  textOf,
} from "./subject.ts";

/** An entry of the Example menu. */
export type Entry = Example | "own" | "given" | "visit" | "empty";

export function isVisiting(state: State): boolean {
  return currentView(state) === "explore" && state.study.visit !== undefined;
}

/** What Compare or Explore shows. Before any move or choice, Explore has the handout's tree. */
export function shownSearch(state: State): Search {
  const { study, play } = state;
  if (study.visit && isVisiting(state)) return study.visit;
  const usual = currentView(state) === "explore" && !play.game.moves.length ? "tree" : "board";
  return { subject: study[study.kind ?? usual], algorithm: study.algorithm, step: study.step };
}

/** Changes the study so that Explore has another search, which starts paused and folded. */
export function withSearch(state: State, changes: Partial<Study>): State {
  const paused = update(state, "explore", { playing: false, unfolded: undefined });
  const afresh = update(update(paused, "figure", { top: "/" }), "compare", { isStopped: false });
  return update(afresh, "study", changes);
}

/** Opens Explore on `search`, or with none on the shared subject. Other views stay as they are. */
export function visit(search: Search | undefined): Action {
  return (state) => withSearch(showView("explore")(state), { visit: search });
}

/** Lets go of all that depended on the game as it was. */
export function afterGameChange(state: State): State {
  const { kind, kindChosen, board, step } = state.study;
  const followsGame = board.text === undefined;
  const isUnaffected = kindChosen && (kind === "tree" || !followsGame);
  return withSearch(state, {
    visit: undefined,
    kind: kindChosen ? kind : undefined,
    board: followsGame
      ? { ...board, player: undefined, playerChosen: false, line: undefined }
      : board,
    step: isUnaffected ? step : 0,
  });
}

/** Makes `subject` the one that both views show. */
function share(state: State, subject: Subject, changes: Partial<Study> = {}): State {
  return withSearch(moveOn(state), {
    [subject.kind]: subject,
    kind: subject.kind,
    kindChosen: true,
    visit: undefined,
    algorithm: shownSearch(state).algorithm,
    step: 0,
    ...changes,
  });
}

function hasSameText(one: Subject | undefined, other: Subject): boolean {
  return textOf(other) !== undefined && textOf(one) === textOf(other);
}

/** `remembered` with the options of `subject`, if it holds the same board or tree. */
function refreshed(remembered: Subjects, subject: Subject): Subjects {
  if (!hasSameText(remembered[subject.kind], subject)) return remembered;
  return { ...remembered, [subject.kind]: subject };
}

/** Changes how the shown subject is searched. The end stays in view if it was. */
function adjust(change: (search: Search) => Partial<Search>): Action {
  return (state) => {
    const shown = shownSearch(state);
    const search: Search = { ...shown, step: shown.step === "end" ? "end" : 0, ...change(shown) };
    if (isVisiting(state)) return withSearch(moveOn(state), { visit: search });
    const { subject, algorithm, step } = search;
    const { own, given } = state.study;
    return share(state, subject, {
      algorithm,
      step,
      own: refreshed(own, subject),
      given: refreshed(given, subject),
    });
  };
}

export function setOptions(options: Options): Action {
  return adjust(({ subject }) => ({ subject: { ...subject, ...options } }));
}

export function setAlgorithm(algorithm: Algorithm): Action {
  return adjust(() => ({ algorithm }));
}

export function setMover(player: Mark): Action {
  return adjust(({ subject }) =>
    subject.kind === "board" ? { subject: { ...subject, player, playerChosen: true } } : {},
  );
}

export function setRandomTree(source: RandomTree): Action {
  return adjust(({ subject }) =>
    subject.kind === "tree" ? { subject: { ...subject, source } } : {},
  );
}

/** `subject` with new text, less the options that only suited the old. */
function rewritten(subject: Subject, text: string): Subject {
  if (subject.kind === "board") {
    return { ...subject, text, player: subject.playerChosen ? subject.player : undefined };
  }
  const branching = typeof subject.source === "string" ? subject.branching : 2;
  return { ...subject, source: text, branching, depth: undefined };
}

/** Makes `subject` the user's own, and shows its result. */
export function adopt(subject: Subject): Action {
  return (state) => {
    const own = { ...state.study.own, [subject.kind]: subject };
    return setPanel("longText", true)(share(state, subject, { own, step: "end" }));
  };
}

/** The user has typed or clicked a board or tree, which may call for other `options`. */
export function edit(text: string, options: Options = {}): Action {
  return (state) => adopt({ ...rewritten(shownSearch(state).subject, text), ...options })(state);
}

/** An empty board of another size. Beyond 3×3, a search needs a depth and a heuristic. */
export function chooseBoard({ size, line }: Rules): Action {
  return (state) => {
    const { scoring, cutoff } = state.study.board;
    const rules = { text: emptyBoard(size), line: line < size ? line : undefined };
    const board = { ...GAME_BOARD, ...rules, ...limitsFor(size), scoring, cutoff };
    return share(state, board, { step: "end" });
  };
}

function replace(state: State, subject: Subject): State {
  return setPanel("longText", false)(share(state, subject));
}

/** Switches between a board and a tree, each of which stays as it was left. */
export function chooseKind(kind: Kind): Action {
  return (state) => replace(state, state.study[kind]);
}

/** An example brings its own options, but for the conventions that belong to a course. */
export function chooseEntry(entry: Entry): Action {
  return (state) => {
    const { subject } = shownSearch(state);
    const { own, given } = state.study;
    if (entry === "visit" || entry === "empty") return state;
    if (entry === "own" || entry === "given") {
      const remembered = (entry === "own" && own[subject.kind]) || given[subject.kind];
      return remembered ? replace(state, remembered) : state;
    }
    const conventions = pick<Options, "cutoff" | "scoring">(subject, ["cutoff", "scoring"]);
    return replace(state, { ...EXAMPLES[entry], ...conventions });
  };
}

/** The Example menu. Until the user makes a subject, the one that was given counts as their own. */
export function menu(state: State): { entries: Entry[]; chosen: Entry } {
  const { subject } = shownSearch(state);
  const [own, given] = [state.study.own[subject.kind], state.study.given[subject.kind]];
  const entries: Entry[] = EXAMPLE_NAMES.filter((name) => EXAMPLES[name].kind === subject.kind);
  if (own && given) entries.unshift("given");
  if (own || given) entries.unshift("own");

  if (hasSameText(own, subject)) return { entries, chosen: "own" };
  const example = exampleOf(subject);
  if (example) return { entries, chosen: example };
  if (hasSameText(given, subject)) return { entries, chosen: own ? "given" : "own" };
  const isEmpty = /^\.+$/.test(textOf(subject) ?? "");
  const chosen = isEmpty ? "empty" : "visit";
  return { entries: [chosen, ...entries], chosen };
}
