/** Compare: both algorithms, and every move order, on one board or tree. */

import { html, type TemplateResult } from "lit-html";
import { find_best_move, score_moves, stats } from "../engine";
import type { Lab, View } from "../lab";
import { memo } from "../memo";
import { bar, button, type Content, table } from "../parts/controls";
import { countMatcher } from "../parts/count";
import { growthPlot } from "../parts/growth";
import { ALGORITHMS, glossary, orderNames } from "../parts/options";
import { sourceEditor } from "../parts/source";
import { boardOptions, CHOICES, type Settings, treeOptions, type Word } from "../settings";
import { type Subject, subjectLink } from "../subject";

/** Times closer than this share of each other differ only by noise. */
const NOISE = 0.15;
/** A tree with more nodes than this is searched between drawings. */
const SMALL_TREE = 2000;

/** One row's search. Its result and time each read `undefined` until they are ready. */
function run(lab: Lab, subject: Subject, prunes: boolean, order = subject.order) {
  const { board, parsed, shape } = subject;
  const settings: Settings = { ...subject, order };
  const sorted = order === "best" || order === "worst";
  const search = () => {
    if (!parsed) return find_best_move(board, prunes, boardOptions(settings));
    const solution = parsed.solve(prunes, treeOptions(settings));
    return { ...solution, score: solution.value };
  };
  const time = () =>
    parsed
      ? parsed.stats(prunes, treeOptions(settings))
      : stats(board, prunes, boardOptions(settings));
  const atOnce = (shape ? shape.nodes < SMALL_TREE : !sorted) && search();
  return {
    settings: { ...settings, algorithm: prunes ? undefined : ("minimax" as const) },
    result: atOnce ? () => atOnce : lab.later(search),
    time: sorted ? () => null : lab.timed(time),
  };
}

type Run = ReturnType<typeof run>;

function study(lab: Lab, subject: Subject) {
  const { board } = subject;
  const [minimax, alphaBeta] = [run(lab, subject, false), run(lab, subject, true)];
  const orders = CHOICES.order.filter((order) => board || order !== "centre");
  const byOrder = (order: Word<"order">) =>
    order === (subject.order ?? "natural") ? alphaBeta : run(lab, subject, true, order);
  const ties = board ? score_moves(board, boardOptions(subject)).filter((move) => move.best) : [];
  return {
    minimax,
    alphaBeta,
    orders: orders.map((order) => [order, byOrder(order)] as const),
    ties,
  };
}

export function compareView(lab: Lab): View {
  const source = sourceEditor(lab);
  const count = countMatcher(lab);
  const growth = growthPlot(lab);
  const studied = memo<ReturnType<typeof study>>();

  function results(subject: Subject): TemplateResult {
    const t = lab.text;
    const { minimax, alphaBeta, orders, ties } = studied([subject], () => study(lab, subject));
    // Asking for every count first puts them ahead of the times in the queue.
    const [full, pruning, ...ordered] = [minimax, alphaBeta, ...orders.map(([, run]) => run)].map(
      (run) => run.result(),
    );
    const most = Math.max(...ordered.map((result) => result?.stats.nodes ?? 1));

    const row = (name: Content, { settings, result, time }: Run, longest: number): Content[] => {
      const found = result();
      if (!found) return [name, ...Array(5).fill("…")];
      const { nodes, leaves, pruned } = found.stats;
      const { order, algorithm } = settings;
      const explore = () =>
        lab.go("explore", { ...lab.subject().asked, order, algorithm, step: "end" });
      return [
        lab.offers("explore") ? button(html`${name}&nbsp;›`, explore, { kind: "link" }) : name,
        found.move,
        bar(nodes / longest, t.count(nodes)),
        t.count(leaves),
        t.count(pruned),
        t.duration(time()),
      ];
    };
    const heads = [t.bestMove, t.nodes, t.leaves, t.pruned, t.time];
    const rows = [
      row(ALGORITHMS.minimax, minimax, full?.stats.nodes ?? 1),
      row(ALGORITHMS["alpha-beta"], alphaBeta, full?.stats.nodes ?? 1),
    ];
    let verdict = "";
    if (full && pruning) {
      const saved = (of: "nodes" | "leaves") => 1 - pruning.stats[of] / full.stats[of];
      const [slow, quick] = [minimax.time(), alphaBeta.time()];
      let time = t.duration(slow && quick); // still being measured, or never
      if (slow && quick) {
        const timeSaved = 1 - quick / slow;
        time = timeSaved > NOISE && saved("nodes") ? t.percent(timeSaved) : t.noGain;
      }
      rows.push([t.reduction, "", t.percent(saved("nodes")), t.percent(saved("leaves")), "", time]);
      verdict =
        full.move === pruning.move
          ? t.movesAgree(full.move, (subject.board ? t.signed : t.value)(full.score))
          : t.movesDiffer;
    }
    return html`${table(t.views.compare, [t.algorithm, ...heads], rows)}
      <p role="status">${verdict}<br>${ties.length > 1 ? t.ties(t.allOf(ties.map((move) => move.cell))) : ""}</p>
      <h2>${t.byOrder}</h2>
      ${table(
        t.byOrder,
        [t.moveOrder, ...heads],
        orders.map(([order, run]) => row(orderNames(t, false)[order], run, most)),
      )}
      <p class="quiet">${t.sortedNote}</p>`;
  }

  return {
    draw() {
      const { subject } = lab.subject();
      return html`<div class="columns compare">
        ${source.draw()}
        <div>${subject ? results(subject) : ""} ${subject?.board ? count(subject) : ""} ${growth.draw()} ${glossary(lab.text)}</div>
      </div>`;
    },
    link: () => subjectLink(lab.subject()),
    stop: growth.stop,
  };
}
