/** How attributes and links change the state. Both come through `receive`. */

import { receiveDisplay } from "./display.ts";
import { exampleOf } from "./examples.ts";
import { type Pairs, readSettings } from "./link.ts";
import { replaceGame } from "./play.ts";
import { withExercise } from "./practice.ts";
import { type Name, pick, type Settings, type ViewName } from "./settings.ts";
import { currentView, offers } from "./shell.ts";
import { type Exercise, INITIAL, type Receiver, type State, type Study, update } from "./state.ts";
import { withSearch } from "./study.ts";
import {
  type BoardSubject,
  GAME_BOARD,
  HANDOUT_TREE,
  isForBoards,
  type TreeSubject,
} from "./subject.ts";

const RECEIVERS: Record<ViewName, Receiver> = {
  play: "play",
  compare: "study",
  explore: "study",
  practice: "practice",
  program: "study",
};

/** A change to one of these sends the board or tree to the view that is then open. */
const AIMING: Name[] = [
  "view",
  "views",
  "board",
  "size",
  "tree",
  "seed",
  "height",
  "level",
  "exercise",
];

const CONVENTIONS: Name[] = ["algorithm", "scoring", "cutoff", "order", "heuristic", "memory"];
const OF_BOARD: Name[] = ["board", "line", "depth", "player"];
const OF_TREE: Name[] = ["tree", "root", "branching", "levels"];

/** The names that `area` listens to. Conventions reach all; a subject only its `receivers`. */
function namesFor(
  area: Receiver,
  receivers: readonly Receiver[],
  listsPractice: boolean,
  hasBoard: boolean,
): Name[] {
  const when = (condition: boolean, names: Name[]) => (condition ? names : []);
  const isReceiver = receivers.includes(area);
  switch (area) {
    case "play": {
      // With no board of their own, the other views follow the game, and so take its size.
      const rules = when(isReceiver || !hasBoard, ["size", "line"]);
      return ["human", "first", "moves", ...CONVENTIONS, ...rules, ...when(isReceiver, OF_BOARD)];
    }
    case "study": {
      // Play has no use for a tree, and passes it on.
      const getsTree = isReceiver || receivers.includes("play");
      const ofTree = when(getsTree, [...OF_TREE, "seed", "height", "step"]);
      return [...CONVENTIONS, ...ofTree, ...when(isReceiver, [...OF_BOARD, "size"])];
    }
    case "practice": {
      const ofTree = when(isReceiver || listsPractice, OF_TREE);
      return [
        "cutoff",
        "level",
        "exercise",
        "windows",
        "solution",
        ...ofTree,
        ...when(isReceiver, ["seed", "order", "depth"]),
      ];
    }
  }
}

/** One area's part of the settings, and which of them are news to it. */
interface Delivery {
  settings: Settings;
  changed: Name[];
}

/** The state that a link or a new element opens on. */
export function open(pairs: Pairs): State {
  return receive(INITIAL, pairs, []);
}

/**
 * Takes in all the settings now in force, of which those named in `touched` have just been set or
 * removed. Whatever the user has done with the others is left alone.
 */
export function receive(before: State, pairs: Pairs, touched: readonly Name[]): State {
  const { settings, rejected } = readSettings(pairs);
  const isFirst = !before.receivers.length;
  const news = isFirst ? (Object.keys(settings) as Name[]) : touched;
  let state = receiveShell(before, { settings, changed: [...news] });

  const aims = isFirst || news.some((name) => AIMING.includes(name));
  const added = aims ? [RECEIVERS[currentView(state)]] : [];
  const receivers = [...new Set([...before.receivers, ...added])];
  const listsPractice = ({ shell }: State) => shell.views?.includes("practice") ?? false;
  const deliveryTo = (area: Receiver): Delivery => {
    const heard = namesFor(area, before.receivers, listsPractice(before), "board" in settings);
    const names = namesFor(area, receivers, listsPractice(state), "board" in settings);
    const isNews = (name: Name) =>
      news.includes(name) || (name in settings && !heard.includes(name));
    return { settings: pick(settings, names), changed: names.filter(isNews) };
  };
  state = receivePlay(state, deliveryTo("play"));
  state = receiveStudy(state, deliveryTo("study"));
  state = receivePractice(state, deliveryTo("practice"));
  state = receiveDisplay(state, settings, news);

  if (settings.view && !offers(state, settings.view)) {
    const expected = state.shell.views?.join(",") ?? "";
    rejected.push({ why: "value", name: "view", value: settings.view, expected });
  }
  return { ...state, receivers, rejected };
}

/** Those of `names` that changed, each with its new value or, if it was removed, its default. */
function changesTo<Area extends object, Key extends Name & keyof Area>(
  defaults: Area,
  names: Key[],
  { settings, changed }: Delivery,
): Partial<Area> {
  const news = names.filter((name) => changed.includes(name));
  const entries = news.map((name) => [name, settings[name] ?? defaults[name]]);
  return Object.fromEntries(entries) as Partial<Area>;
}

/** Whether any of `names` has just been given a value. */
function gives({ settings, changed }: Delivery, ...names: Name[]): boolean {
  return names.some((name) => changed.includes(name) && name in settings);
}

function receiveShell(state: State, delivery: Delivery): State {
  const changes = changesTo(INITIAL.shell, ["view", "views", "lang", "theme"], delivery);
  let { view } = { ...state.shell, ...changes };
  if (gives(delivery, "level", "exercise")) view ??= "practice";
  if (gives(delivery, "tree", "seed", "height")) view ??= "explore";
  const playing = state.explore.playing && view === state.shell.view;
  return update(update(state, "explore", { playing }), "shell", { ...changes, view });
}

function receivePlay(state: State, delivery: Delivery): State {
  const { settings, changed } = delivery;
  const start = changesTo(
    INITIAL.play.game,
    ["board", "size", "line", "first", "player", "moves"],
    delivery,
  );
  const rest = changesTo(
    INITIAL.play.game,
    ["human", "algorithm", "depth", "scoring", "cutoff", "order", "heuristic", "memory"],
    delivery,
  );
  const game = { ...state.play.game, ...start, ...rest };
  if (!Object.keys(start).length) return update(state, "play", { game });
  const isNewBoard = changed.some((name) => ["board", "size", "line"].includes(name));
  const moves = isNewBoard ? (settings.moves ?? []) : game.moves;
  return replaceGame(state, { ...game, moves });
}

/** A new board starts from the settings alone, and owes nothing to the one before it. */
function receivedBoard(board: BoardSubject, delivery: Delivery): BoardSubject {
  const { settings, changed } = delivery;
  const names = [
    "player",
    "depth",
    "scoring",
    "cutoff",
    "order",
    "line",
    "heuristic",
    "memory",
  ] as const;
  if (!changed.includes("board") && !changed.includes("size")) {
    return { ...board, ...changesTo(GAME_BOARD, [...names], delivery) };
  }
  return { ...GAME_BOARD, ...pick(settings, names), text: settings.board };
}

/** Likewise a tree. Unless it `isMeant`, it takes no option that it might have to refuse. */
function receivedTree(tree: TreeSubject, delivery: Delivery, isMeant: boolean): TreeSubject {
  const { settings, changed } = delivery;
  const { tree: text, seed = 1, height = 3 } = settings;
  const isRandom = "seed" in settings || "height" in settings;
  const names: (Name & keyof TreeSubject)[] = ["root", "levels", "cutoff"];
  if (isMeant || isRandom || text !== undefined) names.push("branching");
  if (isMeant || !isForBoards(settings.order)) names.push("order");
  if (isMeant) names.push("depth");

  if (!changed.some((name) => name === "tree" || name === "seed" || name === "height")) {
    return { ...tree, ...changesTo(HANDOUT_TREE, names, delivery) };
  }
  const prefersRandom = gives(delivery, "seed", "height") && !gives(delivery, "tree");
  const usesRandom = isRandom && (text === undefined || prefersRandom);
  const source = usesRandom ? { seed, height } : (text ?? HANDOUT_TREE.source);
  return { ...HANDOUT_TREE, ...pick(settings, names), source };
}

/** Of the subjects that `names` give: a typed tree, then a board, then a random tree. */
function kindGiven(names: Name[]): Study["kind"] {
  if (names.includes("tree")) return "tree";
  if (names.includes("board") || names.includes("size")) return "board";
  return names.includes("seed") || names.includes("height") ? "tree" : undefined;
}

function receiveStudy(state: State, delivery: Delivery): State {
  const { settings, changed } = delivery;
  if (!changed.length) return state;
  const { study, play } = state;
  const view = currentView(state);

  const isNewSubject = kindGiven(changed) !== undefined;
  const present = Object.keys(settings) as Name[];
  const latest = kindGiven(changed.filter((name) => name in settings));
  const kind = isNewSubject ? (latest ?? kindGiven(present)) : study.kind;
  const showsTree = kind ? kind === "tree" : view === "explore" && !play.game.moves.length;

  const board = receivedBoard(study.board, delivery);
  const tree = receivedTree(study.tree, delivery, showsTree && RECEIVERS[view] === "study");
  const given = {
    board: board.text === settings.board && !exampleOf(board) ? board : undefined,
    tree: tree.source === settings.tree && !exampleOf(tree) ? tree : undefined,
  };
  return withSearch(state, {
    board,
    tree,
    given: {
      board: given.board ?? (changed.includes("board") ? undefined : study.given.board),
      tree: given.tree ?? (changed.includes("tree") ? undefined : study.given.tree),
    },
    visit: undefined,
    ...(isNewSubject && { kind, kindChosen: kind !== undefined, step: settings.step ?? 0 }),
    ...changesTo(INITIAL.study, ["algorithm", "step"], delivery),
  });
}

function receivePractice(state: State, delivery: Delivery): State {
  const { settings, changed } = delivery;
  if (!changed.length) return state;
  const exercise: Exercise = {
    ...state.practice.exercise,
    ...(gives(delivery, "level", "seed") && { tree: undefined }),
    ...(changed.includes("exercise") && { kind: settings.exercise ?? "alpha-beta" }),
    ...changesTo(
      INITIAL.practice.exercise,
      ["level", "seed", "tree", "branching", "root", "levels", "order", "depth"],
      delivery,
    ),
  };
  const rules = changesTo(INITIAL.practice, ["cutoff", "windows", "solution"], delivery);
  return withExercise(
    update(state, "practice", { ...rules, isLevelSet: "level" in settings }),
    exercise,
  );
}
