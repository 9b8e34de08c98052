/** The table of the computer's moves, and the summary at the end of a game. */

import { html, type TemplateResult } from "lit-html";
import { find_best_move, type Mark, type Ply, type RoundState, reply, stats } from "../engine";
import type { Lab } from "../lab";
import { memo } from "../memo";
import { boardOptions, pick, type Settings, usesAlphaBeta } from "../settings";
import { bar, button, figures, table } from "./controls";
import { ALGORITHMS } from "./options";

/** The search behind one of the computer's moves. */
function study(lab: Lab, subject: Settings & { board: string }) {
  const [prunes, options] = [usesAlphaBeta(subject), boardOptions(subject)];
  const timed = subject.order !== "best" && subject.order !== "worst";
  return {
    ...reply(subject.board, prunes, options),
    subject,
    minimaxNodes: find_best_move(subject.board, false, { ...options, order: undefined }).stats
      .nodes,
    time: timed ? lab.timed(() => stats(subject.board, prunes, options)) : () => null,
  };
}

export function gameReport(lab: Lab) {
  const studies = Array.from({ length: 9 }, () => memo<ReturnType<typeof study>>());

  function studyOf({ before, player }: Ply, index: number) {
    const subject = {
      ...pick(lab.state.play, "algorithm depth scoring cutoff order"),
      board: before,
      player,
    };
    return studies[index]?.([JSON.stringify(subject)], () => study(lab, subject));
  }

  return (game: RoundState, human: Mark, playAgain: () => void): TemplateResult => {
    const t = lab.text;
    const rows = game.history.flatMap((ply, index) => {
      const found = ply.player !== human && studyOf(ply, index);
      return found ? { ...found, ...found.search.stats, played: ply.cell } : [];
    });
    const total = (of: (row: (typeof rows)[number]) => number) =>
      rows.reduce((sum, row) => sum + of(row), 0);
    const times = rows.map((row) => row.time());
    const meanTime = times.includes(undefined)
      ? undefined
      : total((row) => row.time() ?? 0) / rows.length || null;
    const lost = game.winner && game.winner !== human && game.losing_move;

    const summary = () => html`<div class="card">
      ${figures([
        [t.totalMoves, game.history.length],
        [t.algorithm, ALGORITHMS[lab.state.play.algorithm ?? "alpha-beta"]],
        [t.totalNodes, t.count(total((row) => row.nodes))],
        [t.totalPruned, t.count(total((row) => row.pruned))],
        [t.meanTime, t.duration(meanTime)],
      ])}
      ${lost ? html`<p>${t.losingMove(lost.number, lost.cell, t.anyOf(lost.held))}</p>` : ""}
      ${button(t.playAgain, playAgain, { kind: "primary" })}</div>`;

    const cells = rows.map(({ played, search, nodes, pruned, time, minimaxNodes, subject }) => {
      const avoided = 1 - nodes / minimaxNodes;
      const explore = () => lab.go("explore", { ...subject, step: "end" });
      return [
        lab.offers("explore")
          ? button(`${played} ›`, explore, { kind: "link", name: t.exploreMove(played) })
          : played,
        t.signed(search.score),
        t.count(nodes),
        t.count(pruned),
        t.duration(time()),
        bar(avoided, t.percent(avoided)),
      ];
    });
    const notes = rows.map(({ played, cell, search }) => {
      if (played !== cell) return t.givenMove(played, cell);
      return cell === search.move ? "" : t.tookTheWin(search.move, cell);
    });
    return html`${game.turn ? "" : summary()}
      <h2>${t.computerMoves}</h2>
      ${table(t.computerMoves, [t.move, t.score, t.nodes, t.pruned, t.time, t.avoided], cells, "moves")}
      ${notes.map((note) => note && html`<p>${note}</p>`)}
      <p class="quiet">${rows.length ? (lab.offers("explore") ? t.exploreHint : "") : t.noMovesYet}</p>`;
  };
}
