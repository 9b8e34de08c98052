/** The fields for the board or tree that Compare and Explore work on. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { practise } from "../../model/practice.ts";
import { nextSeed } from "../../model/settings.ts";
import { currentView, offers, setPanel } from "../../model/shell.ts";
import {
  adopt,
  chooseBoard,
  chooseEntry,
  chooseKind,
  edit,
  menu,
  setMover,
  setOptions,
  setRandomTree,
  shownSearch,
} from "../../model/study.ts";
import {
  type BoardSubject,
  type Options,
  type Subject,
  sizeOf,
  type TreeSubject,
  textOf,
} from "../../model/subject.ts";
import type { Text } from "../../text/index.ts";
import { board } from "../../ui/board.ts";
import { candidateList } from "../../ui/candidates.ts";
import type { Context } from "../../ui/context.ts";
import {
  button,
  type Content,
  choices,
  labelled,
  numbers,
  select,
  valueIn,
} from "../../ui/controls.ts";
import { blame, errors } from "../../ui/messages.ts";
import {
  boardChoice,
  type Change,
  conventionChoices,
  lookAheadChoice,
  SIDES,
  TURNS,
} from "../../ui/options.ts";
import { panelButton } from "../../ui/panels.ts";
import { startTree } from "../../work/editor.ts";
import { editBoard, type Reading } from "../../work/subject.ts";

/** Browsers take longer to lay out more text than this than the engine takes to search it. */
const LONG_TEXT = 5000;
const USUAL_LEVELS = ["max,chance", "max,chance,min", "max,chance,min,chance", "max,min,min"];

const rewrite = (subject: Subject, text: string) =>
  subject.kind === "board" ? editBoard(text, subject.line) : edit(text);

function kindAndExample({ t, state, dispatch }: Context, { kind }: Subject): Content {
  const kinds = labelled({ board: t.board, tree: t.tree });
  const { entries, chosen } = menu(state);
  const examples = entries.map((entry) => [entry, t.examples[entry]] as const);
  return [
    choices(t.searchOn, kinds, kind, (kind) => dispatch(chooseKind(kind))),
    select(t.example, examples, chosen, (entry) => dispatch(chooseEntry(entry))),
  ];
}

function textField({ t, state, dispatch }: Context, { asked, accepted, refusal }: Reading) {
  const read = refusal ? undefined : accepted;
  const text = textOf(asked) ?? read?.text ?? "";
  if (text.length > LONG_TEXT && !state.shell.open.longText) {
    return button(t.editText(t.count(text.length)), () => dispatch(setPanel("longText", true)));
  }
  const shape = read?.kind === "tree" && read.shape;
  const understood = shape ? ` · ${t.treeShape(t.count(shape.leaves), shape.height)}` : "";
  return html`<label class="field grows">
    <span>${asked.kind === "tree" ? t.treeText : t.boardText}${understood}</span>
    <textarea rows=${text.split("\n", 5).length} spellcheck="false" autocapitalize="off"
      aria-invalid=${refusal !== undefined} .value=${live(text)}
      @input=${(event: Event) => dispatch(rewrite(asked, valueIn(event)))}></textarea></label>`;
}

/** Clicking a cell steps it through X, O and empty. */
function clickableBoard({ t, dispatch }: Context, { asked, marks }: Reading): TemplateResult {
  return board(t, marks, (cell) => {
    const next = { X: "O", O: "." }[marks.charAt(cell - 1)] ?? "X";
    dispatch(rewrite(asked, [...marks].with(cell - 1, next).join("")));
  });
}

/** On a larger board the depth decides everything, so it is not tucked away among the options. */
function boardFields({ t, dispatch }: Context, asked: BoardSubject, reading: Reading): Content {
  const { accepted, refusal, marks } = reading;
  const read = refusal ? asked : accepted;
  const [size, mover] = [sizeOf(marks), read?.kind === "board" ? read.player : undefined];
  return [
    choices(t.toMove, SIDES, mover, (player) => dispatch(setMover(player))),
    boardChoice(t, { size, line: asked.line ?? size }, (rules) => dispatch(chooseBoard(rules))),
    size > 3 ? lookAheadChoice(t, asked, (depth) => dispatch(setOptions(depth)), 12) : "",
  ];
}

function boardOptionFields(t: Text, board: BoardSubject, size: number, change: Change): Content {
  if (size === 3) return lookAheadChoice(t, board, change);
  return select(t.inARow, numbers(3, size), board.line ?? size, (line) => change({ line }));
}

function treeFields(
  { t, dispatch }: Context,
  { source, branching }: TreeSubject,
  { accepted, refusal }: Reading,
): Content {
  const branchingChoice = select(t.branching, numbers(2, 10, branching), branching, (branching) =>
    dispatch(setOptions({ branching })),
  );
  if (typeof source === "string") {
    const isGrouped = refusal
      ? refusal.code === "leaf_count"
      : accepted?.kind === "tree" && accepted.shape.is_grouped;
    return isGrouped ? [branchingChoice] : [];
  }
  const { seed, height } = source;
  return [
    branchingChoice,
    select(t.depth, numbers(1, 18, height), height, (height) =>
      dispatch(setRandomTree({ seed, height })),
    ),
    button(t.anotherTree, () => dispatch(setRandomTree({ seed: nextSeed(seed), height }))),
  ];
}

/** A tree whose text or levels say who is at the root has no choice of root. */
function treeOptionFields(
  { t }: Context,
  tree: TreeSubject,
  { accepted }: Reading,
  change: Change,
): Content {
  const shape = accepted?.kind === "tree" ? accepted.shape : undefined;
  const setLevels = (event: Event) => change({ levels: valueIn(event).trim() || undefined });
  return [
    shape?.root_is_set || tree.levels
      ? ""
      : choices(t.rootTurn, labelled(TURNS), tree.root, (root) => change({ root })),
    html`<label class="field"><span>${t.levelKinds}</span><input size="16" list="levels" placeholder=${t.takingTurns}
      autocapitalize="off" .value=${tree.levels ?? ""} @change=${setLevels}></label>
      <datalist id="levels">${USUAL_LEVELS.map((levels) => html`<option value=${levels}></option>`)}</datalist>`,
    shape?.has_estimates || tree.depth
      ? lookAheadChoice(t, tree, change, (shape?.height ?? 2) - 1)
      : "",
  ];
}

function optionFields(context: Context, reading: Reading): TemplateResult {
  const [{ t, dispatch }, { asked }] = [context, reading];
  const change = (options: Options) => dispatch(setOptions(options));
  const own =
    asked.kind === "tree"
      ? treeOptionFields(context, asked, reading, change)
      : boardOptionFields(t, asked, sizeOf(reading.marks), change);
  return html`<div class="row">${own}${conventionChoices(t, asked, change)}</div>`;
}

/** The fields, with the view's own `extra` field, and its own `problem` if it has one. */
export function sourceFields(
  context: Context,
  reading: Reading,
  { extra, problem }: { extra?: Content; problem?: string },
): TemplateResult {
  const { t, state } = context;
  const { asked, refusal } = reading;
  const culprit = textOf(asked) === undefined ? "branching, height" : asked.kind;
  return html`<div class="source">
    ${asked.kind === "board" ? clickableBoard(context, reading) : ""}
    <div class="row">
      ${kindAndExample(context, asked)} ${textField(context, reading)}
      ${asked.kind === "tree" ? [treeFields(context, asked, reading), panelButton(context, "editor", t.editPicture)] : boardFields(context, asked, reading)}
      ${extra} ${panelButton(context, "sourceOptions", t.moreOptions)}
      ${state.shell.open.sourceOptions ? optionFields(context, reading) : ""}
      ${errors(context, refusal ? blame(t, culprit, refusal) : problem)}
    </div>
  </div>`;
}

/** Turns the tree on screen into an exercise, if it is small enough to work by hand. */
export function practiseButton(
  { t, state, navigate }: Context,
  { accepted, refusal }: Reading,
): Content {
  if (refusal || accepted?.kind !== "tree" || !offers(state, "practice")) return "";
  const { text, parsed: _, shape, ...subject } = accepted;
  const { algorithm } = shownSearch(state);
  const kind = shape.has_chance
    ? "chance"
    : currentView(state) === "explore"
      ? algorithm
      : "alpha-beta";
  const start = () => navigate(practise({ ...subject, source: text }, kind));
  return shape.is_practicable ? button(t.practiseTree, start) : "";
}

/** A way on from refused input: the readings to choose from, or else the editor. */
export function remedies(
  { t, state, dispatch, navigate }: Context,
  { asked, refusal, candidates }: Reading,
): Content {
  const choose = (text: string) =>
    navigate(
      asked.kind === "tree"
        ? adopt({ ...asked, source: text, branching: 2 })
        : rewrite(asked, text),
    );
  const draw = () => dispatch((state) => startTree(setPanel("editor", true)(state)));
  const offersEditor = refusal?.code === "unreadable_tree" && !state.shell.open.editor;
  return [
    candidateList(t, candidates, choose),
    offersEditor ? html`<p>${button(t.drawInstead, draw)}</p>` : "",
  ];
}
