/** The editor for the board or tree that Compare and Explore work on. */

import { html, type TemplateResult } from "lit-html";
import { attempt, read_board } from "../engine";
import type { Lab } from "../lab";
import { pick, type Settings } from "../settings";
import { EMPTY_BOARD, gameInProgress, HANDOUT_TREE, type Reading } from "../subject";
import type { Text } from "../text";
import { TURNS } from "../tree/labels";
import { board } from "./board";
import { button, type Content, choices, numbers, select, valueIn } from "./controls";
import { errors } from "./messages";
import { conventionChoices, lookAheadChoice, SIDES } from "./options";

type Example = keyof Text["examples"];

const EXAMPLES: Partial<Record<Example, Settings>> = {
  comparison: { board: "X...O....", player: "O" },
  test1: { board: "XX..O...." },
  test2: { board: "OXX.O.X.." },
  test3: { board: EMPTY_BOARD },
  handout: { tree: HANDOUT_TREE },
  textbook: { tree: "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]" },
  deep: { tree: "[[[[6, 9], [4, 8]], [[7, 8], [3, 5]]], [[[2, 9], [5, 1]], [[8, 6], [9, 7]]]]" },
  bestOrder: { tree: "[[[8, 7], [12, 11]], [[4, 3], [6, 5]]]" },
  worstOrder: { tree: "[[[5, 6], [3, 4]], [[11, 12], [7, 8]]]" },
  random: { seed: "1", branching: "3" },
};

/** Browsers take longer to lay out more text than this than the engine takes to search it. */
const LONG_TEXT = 5000;

export function sourceEditor(lab: Lab) {
  let editing = false;
  let showOptions = false;
  /** The user's own choice, which outlasts edits. An example's mover does not. */
  let chosenMover: Settings["player"];
  const putAside: { board?: Settings; tree?: Settings } = {};

  /** Any change keeps the end of the search in view if it was, and otherwise starts again. */
  function change(changes: Settings): void {
    const step = lab.state.subject.step === "end" ? "end" : undefined;
    lab.state.fromGame = false;
    lab.set(lab.state.subject, { ...lab.subject().asked, step, ...changes });
  }

  function replace(subject: Settings, fromGame = false): void {
    Object.assign(lab.state, { subject, fromGame });
    editing = false;
    chosenMover = undefined;
    lab.draw();
  }

  function chooseExample(name: Example): void {
    const own = lab.typed[lab.subject().isTree ? "tree" : "board"];
    const fresh =
      name === "game" ? gameInProgress(lab.state) : name === "own" ? own : EXAMPLES[name];
    if (fresh)
      replace(
        { ...pick(lab.state.subject, "algorithm scoring cutoff"), ...fresh },
        name === "game",
      );
  }

  /** Switches between a board and a tree, each of which stays as it was left. */
  function kindChoice({ asked, isTree }: Reading): TemplateResult {
    const t = lab.text;
    return choices(
      t.searchOn,
      { board: t.board, tree: t.tree },
      isTree ? "tree" : "board",
      (kind) => {
        const left = putAside[kind];
        putAside[isTree ? "tree" : "board"] = asked;
        if (left) replace(left);
        else chooseExample(isTree ? "game" : "handout");
      },
    );
  }

  function exampleChoice({ asked, isTree, subject }: Reading): TemplateResult {
    const t = lab.text;
    const matches = (example?: Settings) =>
      example &&
      (isTree
        ? example.tree === asked.tree
        : example.board === asked.board && (!example.player || example.player === subject?.player));
    const names = Object.keys(t.examples) as Example[];
    const current =
      isTree && asked.tree === undefined
        ? "random"
        : !isTree && lab.state.play.moves && matches(gameInProgress(lab.state))
          ? "game"
          : names.find((name) => matches(EXAMPLES[name]));
    const suits = (name: Example) =>
      name === "own" || isTree === !(name === "game" || EXAMPLES[name]?.board);
    const offered = names.filter(suits).map((name): [Example, string] => [name, t.examples[name]]);
    return select(t.example, offered, current, chooseExample);
  }

  function textField({ asked, isTree, subject, fault }: Reading): Content {
    const t = lab.text;
    const name = isTree ? "tree" : "board";
    const text = asked[name] ?? subject?.[name] ?? "";
    const edit = (changes: Settings = {}) => {
      editing = true;
      change(changes);
    };
    if (text.length > LONG_TEXT && !editing) return button(t.editText(t.count(text.length)), edit);
    const onInput = (event: Event) => {
      edit({
        [name]: valueIn(event),
        seed: undefined,
        height: undefined,
        step: "end",
        player: chosenMover,
      });
      lab.typed[name] = { ...lab.state.subject };
    };
    const { shape } = subject ?? {};
    const understood =
      shape && !fault ? ` · ${t.treeShape(t.count(shape.leaves), shape.height)}` : "";
    return html`<label class="field grows"><span>${isTree ? t.treeText : t.boardText}${understood}</span>
      <textarea rows=${Math.min(5, text.split("\n", 5).length)} spellcheck="false" autocapitalize="off"
        aria-invalid=${!!fault} .value=${text} @input=${onInput}></textarea></label>`;
  }

  /** Clicking a cell steps it through X, O and empty, even through boards that are refused. */
  function clickableBoard({ asked, subject }: Reading): TemplateResult {
    const text = asked.board ?? "";
    const marks = /^[XO.]{9}$/.test(text)
      ? text
      : (attempt(() => read_board(text))[0] ?? subject?.board ?? EMPTY_BOARD);
    return board(lab.text, marks, (cell) => {
      const cells = [...marks];
      cells[cell - 1] = { X: "O", O: "." }[marks.charAt(cell - 1)] ?? "X";
      change({ board: cells.join(""), player: chosenMover, step: "end" });
    });
  }

  function treeFields({ asked }: Reading): Content[] {
    const t = lab.text;
    const { branching, height = "3", seed = "1" } = asked;
    const fields: Content[] = [];
    if (!/[[({][^\])}]*[[({]/.test(asked.tree?.slice(0, LONG_TEXT) ?? "")) {
      fields.push(
        select(t.branching, numbers(2, 10, branching), branching, (branching) =>
          change({ branching }),
        ),
      );
    }
    if (asked.tree === undefined) {
      fields.push(
        select(t.depth, numbers(1, 18, height), height, (height) => change({ height })),
        button(t.anotherTree, () => change({ seed: `${(+seed + 1) % 2 ** 32}` })),
      );
    }
    return fields;
  }

  /** The editor, with the view's own `extra` field. */
  function draw(extra?: Content): TemplateResult {
    const t = lab.text;
    const reading = lab.subject();
    const { asked, isTree, subject, fault } = reading;
    const toggleOptions = () => {
      showOptions = !showOptions;
      lab.draw();
    };
    const chooseMover = (player: string) => {
      chosenMover = player as Settings["player"];
      change({ player: chosenMover });
    };
    const mover = asked.player ?? (fault ? "?" : subject?.player);
    return html`<div class="source">
      ${isTree ? "" : clickableBoard(reading)}
      <div class="row">
        ${kindChoice(reading)} ${exampleChoice(reading)} ${textField(reading)}
        ${isTree ? treeFields(reading) : choices<string>(t.toMove, SIDES, mover, chooseMover)}
        ${extra} ${button(t.moreOptions, toggleOptions, { pressed: showOptions })}
        ${showOptions ? html`<div class="row">${isTree ? choices(t.rootTurn, TURNS, asked.root, (root) => change({ root })) : lookAheadChoice(t, asked, change)}${conventionChoices(t, asked, change, isTree)}</div>` : ""}
        ${errors(lab, fault)}
      </div>
    </div>`;
  }

  return { draw, change };
}
