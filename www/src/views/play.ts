/** Play: a game against the engine. */

import { html, type TemplateResult } from "lit-html";
import {
  attempt,
  type EngineError,
  type Mark,
  type MoveScore,
  type RoundState,
  read_cell,
  replay,
  reply,
  score_moves,
} from "../engine";
import type { Lab, View } from "../lab";
import { memo } from "../memo";
import { board } from "../parts/board";
import { button, type Content, choices, disclosure } from "../parts/controls";
import { gameReport } from "../parts/game-report";
import { errors } from "../parts/messages";
import {
  algorithmChoice,
  conventionChoices,
  glossary,
  lookAheadChoice,
  SIDES,
} from "../parts/options";
import { boardOptions, type Settings, usesAlphaBeta } from "../settings";
import { EMPTY_BOARD, type Fault } from "../subject";

/** Long enough to see your own mark land, and to outlast a double click. */
const PAUSE_MS = 500;

export function playView(lab: Lab): View {
  const report = gameReport(lab);
  const pause = memo<number>(clearTimeout);
  const scores = memo<MoveScore[]>();
  let showScores = false;
  let refusal: EngineError | "wait" | undefined;
  let fault: Fault | undefined;

  const settings = () => lab.state.play;
  const human = () => settings().human ?? "X";
  const after = (moves = "") => {
    const { board = EMPTY_BOARD, player, first } = settings();
    return replay(board, player ?? first, moves);
  };

  /** The game so far. A link's board or moves that cannot be played are reported and dropped. */
  function round(): RoundState {
    for (const name of ["board", "moves"] as const) {
      const [, error] = attempt(() => after(name === "moves" ? settings().moves : ""));
      if (!error) continue;
      fault = [name, error];
      settings()[name] = undefined;
    }
    return after(settings().moves);
  }

  function change(changes: Settings): void {
    refusal = fault = undefined;
    if (lab.state.fromGame) lab.state.subject = {};
    lab.set(settings(), changes);
  }

  /** For a change that would have made the computer play other moves. */
  function restart(changes: Settings = {}): void {
    pause.clear();
    change({ ...changes, moves: undefined });
  }

  /** Plays the human's move, if it is legal and their turn. */
  function play(cell: () => number, typed = false): boolean {
    const { turn } = round();
    const [moves, error] = attempt(() => {
      const moves = `${settings().moves ?? ""}${cell()}`;
      after(moves);
      return moves;
    });
    const waiting = turn && turn !== human();
    if (turn !== human() && !typed) return false;
    if (waiting || error) {
      refusal = waiting ? "wait" : error;
      lab.draw();
      return false;
    }
    change({ moves });
    return true;
  }

  function playTyped(): void {
    const input = lab.find<HTMLInputElement>(".typed input");
    if (input && play(() => read_cell(input.value), true)) input.value = "";
  }

  function answerSoon({ turn, board }: RoundState): void {
    const mine = { ...settings(), player: turn };
    pause([JSON.stringify(mine), lab.state], () => {
      if (!turn || turn === human()) return 0;
      return setTimeout(() => {
        const { cell } = reply(board, usesAlphaBeta(mine), boardOptions(mine));
        refusal = undefined;
        lab.set(settings(), { moves: `${mine.moves ?? ""}${cell}` });
      }, PAUSE_MS);
    });
  }

  function status({ turn, winner, history }: RoundState): string {
    const t = lab.text;
    const last = history.at(-1);
    const played = last && last.player !== human() ? `${t.computerPlayed(last.cell)} ` : "";
    if (turn) return turn === human() ? played + t.yourTurn(turn) : t.thinking;
    return played + (winner ? (winner === human() ? t.youWin : t.computerWins) : t.drawn);
  }

  /** The exact outcome of a move, whatever the opponent's look-ahead. */
  function outcome({ board, turn }: RoundState, cell: number): [Content, string] | undefined {
    if (!showScores || turn !== human()) return;
    const all = scores([board, turn], () => score_moves(board, { player: turn }));
    const score = all.find((move) => move.cell === cell)?.score ?? 0;
    const kind = score > 0 ? "win" : score < 0 ? "loss" : "draw";
    const [word, figure] = [lab.text.outcomes[kind], lab.text.signed(score)];
    return [html`<span class=${kind}><b>${figure}</b> ${word}</span>`, `${figure} ${word}`];
  }

  function draw(): TemplateResult {
    const t = lab.text;
    const game = round();
    const { history, lines } = game;
    const own = history.findLastIndex((ply) => ply.player === human());
    const first = history[0]?.player ?? game.turn;
    const who = human() === "X" ? { X: t.you, O: t.computer } : { O: t.you, X: t.computer };
    const undo = () => change({ moves: settings().moves?.slice(0, own) });
    const toggleScores = () => {
      showScores = !showScores;
      lab.draw();
    };
    const playAgain = () => {
      restart();
      lab.find("[part=cell]")?.focus();
    };
    // X starts, unless the user has said whether they or the computer should.
    const chooseSide = (human: Mark) =>
      restart({ human, first: settings().first && (first === "X" ? "O" : "X") });
    const convention = (changes: Settings) => (changes.cutoff ? change : restart)(changes);
    answerSoon(game);
    return html`<div class="columns play">
      <div>
        <p part="status" role="status">${status(game)}</p>
        ${board(t, game.board, (cell) => play(() => cell), { lines, latest: history.at(-1)?.cell, note: (cell) => outcome(game, cell) })}
        ${errors(lab, fault, refusal === "wait" ? t.wait : refusal && t.refusal(refusal))}
        <div class="row spread">
          ${button(t.undo, undo, { off: own < 0 })}
          ${button(t.showScores, toggleScores, { pressed: showScores })}
          ${button(t.newGame, () => restart())}
        </div>
        <div class="row typed">
          <label>${t.typeMove} <input size="7" placeholder=${t.moveExample} autocomplete="off"
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && playTyped()}></label>
          ${button(t.place, playTyped)}
        </div>
      </div>
      <div class="report">
        <div class="row">
          ${choices(t.youPlay, SIDES, human(), chooseSide)}
          ${choices<"X" | "O">(t.firstMove, { X: who.X, O: who.O }, first, (first) => restart({ first, player: undefined }))}
          ${algorithmChoice(t, settings(), change)}
          ${lookAheadChoice(t, settings(), restart)}
        </div>
        ${report(game, human(), playAgain)}
        ${disclosure(t.moreOptions, html`<div class="row">${conventionChoices(t, settings(), convention)}</div>`)}
        ${glossary(t)}
      </div>
    </div>`;
  }

  return {
    draw,
    link: settings,
    stop: pause.clear,
    key(code) {
      const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
      if (digit) play(() => +digit);
      const isArrow = code.startsWith("Arrow");
      if (isArrow) lab.find("[part=cell][tabindex='0']")?.focus();
      return isArrow || !!digit;
    },
  };
}
