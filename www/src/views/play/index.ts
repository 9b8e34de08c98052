/** Play: a game against the engine. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Rating, RoundState } from "../../engine/index.ts";
import { emptyTheBoard, restart, toggleScores, typeMove, undo } from "../../model/play.ts";
import type { Text } from "../../text/index.ts";
import { board } from "../../ui/board.ts";
import { candidateList } from "../../ui/candidates.ts";
import { type Context, isNarrow } from "../../ui/context.ts";
import { button, type Content, valueIn } from "../../ui/controls.ts";
import { errors } from "../../ui/messages.ts";
import { glossary } from "../../ui/panels.ts";
import { playCell, playTyped } from "../../work/game.ts";
import type { PlayResults } from "../../work/play.ts";
import type { View } from "../view.ts";
import { pressInField, pressKey } from "./keys.ts";
import { gameReport, latestFigures, summary } from "./report.ts";
import { mainSettings, moreSettings } from "./settings.ts";
import { weighedMoves } from "./weighed.ts";

function status({ t, state }: Context, { turn, winner, history }: RoundState): string {
  const {
    game: { human },
    queued,
  } = state.play;
  const last = history.at(-1);
  const played = last && last.player !== human ? `${t.computerPlayed(last.cell)} ` : "";
  if (turn === human) return played + t.yourTurn(turn);
  if (turn) return queued ? t.queued(queued) : t.thinking;
  if (!winner) return played + t.drawn;
  return played + (winner === human ? t.youWin : t.computerWins);
}

/** What a move is worth, to show and to read out. On a larger board only an estimate has a figure. */
function outcome(t: Text, { score, fate }: Rating, size: number): [Content, string] {
  const figure = t.signed(score);
  if (!fate) return [html`<span>${figure}</span>`, t.estimatedAt(figure)];
  const word = t.outcomes[fate];
  if (size > 3) return [html`<span class=${fate}>${word}</span>`, word];
  return [html`<span class=${fate}><b>${figure}</b> ${word}</span>`, `${figure} ${word}`];
}

function buttons({ t, state, dispatch }: Context, { history, turn }: RoundState): TemplateResult {
  const { game, earlier, showScores } = state.play;
  const index = history.findLastIndex((ply) => ply.player === game.human);
  const own = index < 0 ? undefined : index;
  return html`<div class="row spread">
    ${button(t.undo, () => dispatch(undo(own)), { off: own === undefined && !earlier.length })}
    ${button(t.showScores, () => dispatch(toggleScores), { pressed: showScores })}
    ${button(turn ? t.newGame : t.playAgain, () => dispatch(restart()), { kind: turn ? undefined : "primary" })}
  </div>`;
}

function moveField(context: Context, { size }: RoundState): TemplateResult {
  const { t, state, dispatch } = context;
  return html`<div class="row typed">
    <label>${t.typeMove} <input size="7" maxlength="200" placeholder=${t.moveExample} autocomplete="off"
      .value=${live(state.play.typed)}
      @input=${(event: Event) => dispatch(typeMove(valueIn(event)))}
      @keydown=${(event: KeyboardEvent) => pressInField(context, event)}></label>
    ${button(t.place, () => dispatch(playTyped))}
    ${state.play.game.board ? button(t.examples.empty, () => dispatch(emptyTheBoard(size))) : ""}
  </div>`;
}

function draw(context: Context, results: PlayResults): TemplateResult {
  const { t, state, dispatch } = context;
  const { round, ratings, lost, isBlocked } = results;
  const { refusal } = state.play;
  const message = refusal === "wait" ? t.wait : refusal && t.refusal(refusal);
  const note = (cell: number) => {
    const rating = ratings?.find((move) => move.cell === cell);
    return rating && outcome(t, rating, round.size);
  };
  const flag = (cell: number) => {
    if (lost?.held.includes(cell)) return lost.is_exact ? "saving" : "hopeful";
    return cell === lost?.cell ? "losing" : undefined;
  };
  const unread = state.rejected.find((each) => each.name === "board");
  const candidates =
    unread?.why === "refused" ? unread.refusal.candidates.map((text) => ({ text })) : [];
  const extras = { lines: round.lines, latest: round.history.at(-1)?.cell, note, flag };
  return html`<div class="columns play">
    <p class="tagline">${t.tagline}</p>
    <div>
      <p part="status" role="status">${status(context, round)}</p>
      ${board(t, round.board, (cell) => dispatch(playCell(cell)), extras)}
      ${isNarrow(context) ? latestFigures(t, results) : ""}
      ${errors(context, isBlocked ? t.workerBlocked : message)}
      ${ratings?.some(({ fate }) => !fate) ? html`<p class="quiet">${t.scoresAreEstimates}</p>` : ""}
      ${buttons(context, round)} ${moveField(context, round)}
    </div>
    <div class="report">
      ${candidateList(t, candidates, (board) => dispatch(restart({ board })))}
      ${mainSettings(context, round)} ${summary(context, results)} ${weighedMoves(context, results)}
      ${gameReport(context, results)}
      ${moreSettings(context, round)} ${glossary(context)}
    </div>
  </div>`;
}

export const playView: View<PlayResults> = {
  draw,
  key: (context, { round }, code) => pressKey(context, round, code),
};
