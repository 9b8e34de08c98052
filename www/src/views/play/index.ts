/** Play: a game against the engine. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { MoveScore, RoundState } from "../../engine";
import { restart, toggleScores, typeMove, undo } from "../../model/play";
import type { Text } from "../../text";
import { board } from "../../ui/board";
import { candidateList } from "../../ui/candidates";
import type { Context } from "../../ui/context";
import { button, type Content, valueIn } from "../../ui/controls";
import { errors } from "../../ui/messages";
import { glossary } from "../../ui/panels";
import { playCell, playTyped } from "../../work/game";
import type { PlayResults } from "../../work/play";
import type { View } from "../view";
import { pressKey } from "./keys";
import { gameReport } from "./report";
import { mainSettings, moreSettings } from "./settings";

function status({ t, state }: Context, { turn, winner, history }: RoundState): string {
  const { human } = state.play.game;
  const last = history.at(-1);
  const played = last && last.player !== human ? `${t.computerPlayed(last.cell)} ` : "";
  if (turn) return turn === human ? played + t.yourTurn(turn) : t.thinking;
  if (!winner) return played + t.drawn;
  return played + (winner === human ? t.youWin : t.computerWins);
}

/** The exact outcome of a move, to show and to read out. */
function outcome(t: Text, { score }: MoveScore): [Content, string] {
  const kind = score > 0 ? "win" : score < 0 ? "loss" : "draw";
  const [word, figure] = [t.outcomes[kind], t.signed(score)];
  return [html`<span class=${kind}><b>${figure}</b> ${word}</span>`, `${figure} ${word}`];
}

function buttons({ t, state, dispatch }: Context, { history }: RoundState): TemplateResult {
  const { game, earlier, showScores } = state.play;
  const index = history.findLastIndex((ply) => ply.player === game.human);
  const own = index < 0 ? undefined : index;
  return html`<div class="row spread">
    ${button(t.undo, () => dispatch(undo(own)), { off: own === undefined && !earlier.length })}
    ${button(t.showScores, () => dispatch(toggleScores), { pressed: showScores })}
    ${button(t.newGame, () => dispatch(restart()))}
  </div>`;
}

function moveField({ t, state, dispatch }: Context): TemplateResult {
  return html`<div class="row typed">
    <label>${t.typeMove} <input size="7" maxlength="200" placeholder=${t.moveExample} autocomplete="off"
      .value=${live(state.play.typed)}
      @input=${(event: Event) => dispatch(typeMove(valueIn(event)))}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && dispatch(playTyped)}></label>
    ${button(t.place, () => dispatch(playTyped))}
  </div>`;
}

function draw(context: Context, results: PlayResults): TemplateResult {
  const { t, state, dispatch } = context;
  const { round, scores } = results;
  const { refusal } = state.play;
  const note = (cell: number) => {
    const score = scores?.find((move) => move.cell === cell);
    return score && outcome(t, score);
  };
  const unread = state.rejected.find((each) => each.name === "board");
  const candidates =
    unread?.why === "refused" ? unread.refusal.candidates.map((text) => ({ text })) : [];
  const extras = { lines: round.lines, latest: round.history.at(-1)?.cell, note };
  return html`<div class="columns play">
    <div>
      <p part="status" role="status">${status(context, round)}</p>
      ${board(t, round.board, (cell) => dispatch(playCell(cell)), extras)}
      ${errors(context, refusal === "wait" ? t.wait : refusal && t.refusal(refusal))}
      ${buttons(context, round)} ${moveField(context)}
    </div>
    <div class="report">
      ${candidateList(t, candidates, (board) => dispatch(restart({ board })))}
      ${mainSettings(context, round)} ${gameReport(context, results)}
      ${moreSettings(context)} ${glossary(context)}
    </div>
  </div>`;
}

export const playView: View<PlayResults> = {
  draw,
  key: (context, _, code) => pressKey(context, code),
};
