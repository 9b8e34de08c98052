/** Explore: any search, one step at a time. */

import { html, type TemplateResult } from "lit-html";
import { type Picture, Recording, reply } from "../engine";
import type { Lab, View } from "../lab";
import { memo } from "../memo";
import { button, disclosure, figures, icon, valueIn } from "../parts/controls";
import { algorithmChoice, CUTOFFS, glossary } from "../parts/options";
import { pseudocode } from "../parts/pseudocode";
import { sourceEditor } from "../parts/source";
import { boardOptions, treeOptions, usesAlphaBeta } from "../settings";
import { EMPTY_BOARD, type Subject, subjectLink } from "../subject";
import { caption, currentNode } from "../tree/caption";
import { treePane } from "../tree/pane";

const BEAT_MS = 900;
const END = 2 ** 32 - 1;
/** Minimax on the empty board, or on more nodes than this, is recorded between drawings. */
const LARGE_TREE = 300_000;

function record(subject: Subject) {
  const prunes = usesAlphaBeta(subject);
  if (subject.parsed)
    return { recording: Recording.of_tree(subject.parsed, prunes, treeOptions(subject)) };
  const options = boardOptions(subject);
  const answer = reply(subject.board, true, options); // minimax would play the same
  return { recording: Recording.of_board(subject.board, prunes, options), answer };
}

export function exploreView(lab: Lab): View {
  const source = sourceEditor(lab);
  const pane = treePane(lab);
  const recorded = memo<Partial<ReturnType<typeof record>>>((old) => old.recording?.free());
  const beat = memo<number>(clearTimeout);
  let picture: Picture | undefined;
  let playing = false;

  function goTo(step: number | undefined, keepPlaying = false): void {
    if (!picture || step === undefined || step < 0) return;
    playing = keepPlaying && step < picture.last;
    const { state } = lab;
    const { asked } = lab.subject();
    // Stepping through the default subject adopts it, so that Compare shows it too.
    state.fromGame ||= asked.tree !== state.subject.tree || asked.board !== state.subject.board;
    lab.set(state.subject, { ...asked, step: step >= picture.last ? "end" : `${step}` });
  }

  /** Each control's name, key, icon and action, and whether it has nowhere to go. */
  function controls({ step: { number, over, next_prune }, last }: Picture) {
    const t = lab.text;
    const atEnd = number === last;
    const playOrPause = () => goTo(atEnd ? 0 : number, !playing);
    return [
      [t.toStart, "Home", "M4 3v10M12 3L7 8l5 5", () => goTo(0), !number],
      [t.back, "ArrowLeft", "M10 3L5 8l5 5", () => goTo(number - 1), !number],
      [
        playing ? t.pause : t.autoplay,
        "Space",
        playing ? "M5 3v10M11 3v10" : "M5 3l8 5-8 5z",
        playOrPause,
        false,
      ],
      [t.forward, "ArrowRight", "M6 3l5 5-5 5", () => goTo(number + 1), atEnd],
      [t.toEnd, "End", "M12 3v10M4 3l5 5-5 5", () => goTo(last), atEnd],
      [t.stepOver, "KeyO", "", () => goTo(over), atEnd],
      [t.nextPrune, "KeyP", "", () => goTo(next_prune), !next_prune],
    ] as const;
  }

  /** Empty until the search is recorded. */
  function searchOf(subject: Subject) {
    const search = recorded([subject], () => ({}));
    const job = () => Object.assign(search, record(subject));
    const isLarge = subject.board === EMPTY_BOARD || (subject.shape?.nodes ?? 0) > LARGE_TREE;
    if (!search.recording) (isLarge && !usesAlphaBeta(subject) ? lab.later(job) : job)();
    return search;
  }

  function stage(subject: Subject): TemplateResult {
    const t = lab.text;
    const { recording, answer } = searchOf(subject);
    picture = undefined;
    if (!recording) return html`<div class="stage"><div part="tree">…</div></div>`;
    const { step: asked = "0" } = lab.state.subject;
    const number = asked === "end" ? END : +asked;
    const shown = recording.picture(number, pane.room(subject), pane.focus([subject, number]));
    picture = shown;
    const { step, last } = shown;
    const node = currentNode(shown);
    const rule = usesAlphaBeta(subject) ? CUTOFFS[subject.cutoff ?? "equal"] : undefined;
    const position = t.stepOf(t.count(step.number), t.count(last));
    const { nodes, leaves, pruned } = step.stats;
    const window: [string, string][] = rule
      ? [
          ["α", t.value(step.alpha)],
          ["β", t.value(step.beta)],
        ]
      : [];
    beat([playing, step.number], () =>
      playing ? setTimeout(() => goTo(step.number + 1, true), BEAT_MS) : 0,
    );

    const transport = html`<div class="transport">
        <div class="row">
          ${controls(shown).map(([name, , path, act, off]) => (path ? button(icon(path), act, { kind: "icon", name, off }) : button(name, act, { off })))}
          <input type="range" class="grows" aria-label=${t.step} aria-valuetext=${position} max=${last} .value=${`${step.number}`}
            @input=${(event: Event) => goTo(+valueIn(event))}>
          <span class="quiet">${position}</span>
        </div>
        <p part="caption" aria-live="polite">${caption(t, shown)}</p>
        ${answer && answer.cell !== answer.search.move ? html`<p class="quiet">${t.tookTheWin(answer.search.move, answer.cell)}</p>` : ""}
      </div>`;
    return html`<div class="stage">
      ${pane.draw(shown, (node) => goTo(node.step), transport)}
      <div class="aside">
        ${pseudocode(t, rule, step.kind, node)}
        ${figures([...window, [t.bestSoFar, step.best === undefined ? "–" : t.value(step.best)]])}
        ${figures([
          [t.nodes, t.count(nodes)],
          [t.leaves, t.count(leaves)],
          [t.pruned, t.count(pruned)],
        ])}
      </div>
    </div>`;
  }

  return {
    draw() {
      const t = lab.text;
      const { subject, asked } = lab.subject();
      return html`<div class="explore">
        ${source.draw(algorithmChoice(t, asked, source.change))} ${subject ? stage(subject) : ""}
        ${disclosure(t.howToRead, html`<ul>${t.readingGuide.map((line) => html`<li>${line}</li>`)}</ul>`)} ${glossary(t)}
      </div>`;
    },
    drawn: pane.drawn,
    link() {
      const { algorithm, step } = lab.state.subject;
      return { ...subjectLink(lab.subject()), algorithm, step };
    },
    key(code) {
      const control = picture && controls(picture).find(([, key]) => key === code);
      control?.[3]();
      return !!control;
    },
    stop() {
      playing = false;
      beat.clear();
      recorded.clear();
    },
  };
}
