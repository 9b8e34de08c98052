/** Practice: work a search by hand, and have it marked. */

import { html, type TemplateResult } from "lit-html";
import {
  attempt,
  exercise,
  type Marks,
  type Mistake,
  ParsedTree,
  type Picture,
  Recording,
} from "../engine";
import type { Lab, View } from "../lab";
import { memo } from "../memo";
import { button, choices } from "../parts/controls";
import { errors } from "../parts/messages";
import { CUTOFFS, cutoffChoice } from "../parts/options";
import { worksheet } from "../parts/worksheet";
import { entries, pick, type Settings, treeOptions } from "../settings";
import { caption, currentNode, fullName } from "../tree/caption";

const ALL = 2 ** 32 - 1;

function prepare(settings: Settings) {
  const { level = "1", seed = "1", root = "max" } = settings;
  const tree = settings.tree ?? exercise(level, +seed, root);
  const parsed = ParsedTree.read(tree, treeOptions(settings));
  const recording = Recording.of_tree(parsed, true, treeOptions(settings));
  parsed.free();
  try {
    recording.mark([], false); // refuses a tree too large to work by hand
  } catch (error) {
    recording.free();
    throw error;
  }
  return { tree, recording, at: (step: number) => recording.picture(step, ALL) };
}

type Exercise = ReturnType<typeof prepare>;

export function practiceView(lab: Lab): View {
  const prepared = memo<ReturnType<typeof attempt<Exercise>>>(([old]) => old?.recording.free());
  let feedback: { marks: Marks; isHint: boolean } | undefined;
  let showSolution = false;
  let helped = false;

  const settings = () => lab.state.practice;

  function change(changes: Settings): void {
    feedback = undefined;
    lab.set(settings(), changes);
  }

  function mark({ recording, tree }: Exercise, isHint: boolean): void {
    const { level = "1", seed = "1", cutoff = "equal", windows, tree: own } = settings();
    const marks = recording.mark(lab.state.answers, windows === "on");
    feedback = { marks, isHint };
    showSolution = false;
    helped ||= isHint;
    lab.draw();
    if (isHint) return;
    const { score, total } = marks;
    const origin = own ? { level: null, seed: null } : { level: +level, seed: +seed };
    const detail = { correct: score === total, score, total, helped, tree, cutoff, ...origin };
    lab.host.dispatchEvent(
      new CustomEvent("minimax-lab-result", { detail, bubbles: true, composed: true }),
    );
  }

  /** What went wrong, with the search's own numbers; or for a hint, only where to look. */
  function explain(picture: Picture, { kind, node: id }: Mistake, isHint: boolean): string {
    const t = lab.text;
    const named = (id?: number) =>
      fullName(
        picture,
        picture.nodes.find((node) => node.id === id),
      );
    const node = picture.nodes.find((node) => node.id === id) ?? currentNode(picture);
    const [name, parent] = [named(id), named(node.parent)];
    const rule = CUTOFFS[settings().cutoff ?? "equal"];
    const isPrune = kind.endsWith("prune");
    const isWindow = kind === "alpha" || kind === "beta";
    if (isHint)
      return isPrune
        ? t.hintPrune(name, parent, rule)
        : isWindow
          ? t.hintWindow(name)
          : t.hintValue(name, node.turn === "max");
    const typed = lab.state.answers[id]?.[isWindow ? kind : "value"]?.trim().slice(0, 20);
    const what = isWindow ? (kind === "alpha" ? "α" : "β") : "";
    const window = `α = ${t.value(picture.step.alpha)}, β = ${t.value(picture.step.beta)}`;
    if (kind === "extra_prune") return t.extraPrune(name, parent, window, rule);
    const opening =
      kind === "missing_prune"
        ? t.missingPrune(name)
        : kind === "fail_hard"
          ? t.failHard(name, typed ?? "")
          : kind === "sign"
            ? t.wrongSign(name)
            : t.wrongAnswer(name, what, typed);
    return `${opening} ${caption(t, picture)}`;
  }

  function verdict({ at, tree }: Exercise): TemplateResult | string {
    if (!feedback) return "";
    const t = lab.text;
    const { marks, isHint } = feedback;
    const [first] = marks.mistakes;
    if (!first) return html`<b>✓ ${t.allCorrect(marks.total)}</b>`;
    const subject = {
      ...pick(settings(), "branching root cutoff order"),
      tree,
      step: `${first.step}`,
    };
    return html`<b>${isHint ? t.hint : t.firstMistake(marks.score, marks.total)}:</b> ${explain(at(first.step), first, isHint)}
      ${!isHint && lab.offers("explore") ? button(`${t.seeStep} ›`, () => lab.go("explore", subject), { kind: "link" }) : ""}`;
  }

  function sheet(current: Exercise): TemplateResult {
    const t = lab.text;
    const { state } = lab;
    const {
      level = "1",
      seed = "1",
      cutoff,
      windows,
      root,
      order,
      branching,
      tree: own,
    } = settings();
    const identity = [current.tree, root, order, branching].join();
    if (state.answered !== identity) {
      Object.assign(state, { answered: identity, answers: [] });
      feedback = undefined;
      showSolution = helped = false;
    }
    const toggleSolution = () => {
      showSolution = !showSolution;
      helped = true;
      change({});
    };
    const next = () => change({ seed: `${(+seed + 1) % (ALL + 1)}` });
    const check = () => mark(current, false);
    const wrong = feedback?.marks.mistakes[0];
    return html`<p><b>${own ? "" : `${t.exerciseNumber(`${level}-${seed}`)}. `}</b>${t.instructions(CUTOFFS[cutoff ?? "equal"])} ${windows === "on" ? t.windowInstructions : ""}</p>
      ${worksheet(lab, current.at(ALL), { showSolution, wrong, asksWindows: windows === "on", edited: () => change({}), check })}
      <div class="row actions">
        ${button(t.check, check, { kind: "primary" })}
        ${button(t.hint, () => mark(current, true))}
        ${button(t.solution, toggleSolution, { pressed: showSolution })}
        ${own ? "" : button(t.nextExercise, next)} ${button(t.print, () => print())}
        <p part="status" role="status" class="grows">${verdict(current)}</p>
      </div>`;
  }

  return {
    draw() {
      const t = lab.text;
      const mine = settings();
      const [current, error] = prepared([JSON.stringify(mine)], () => attempt(() => prepare(mine)));
      const lecturers = mine.tree && current;
      const level = mine.tree ? "own" : mine.level;
      return html`<div class="practice">
        <div class="row actions">
          ${lecturers ? "" : choices<string>(t.level, t.levels, level, (level) => change({ level, tree: undefined, order: undefined } as Settings))}
          ${cutoffChoice(t, mine, change)}
          ${choices(t.askFor, { off: t.values, on: t.valuesAndWindows }, mine.windows, (windows) => change({ windows }))}
        </div>
        ${errors(lab, error && ["tree", error])} ${current ? sheet(current) : ""}
      </div>`;
    },
    link: () =>
      settings().tree
        ? { ...settings(), level: undefined, seed: undefined }
        : { level: "1", seed: "1", ...Object.fromEntries(entries(settings())) },
    stop: prepared.clear,
  };
}
