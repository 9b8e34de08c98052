/** An exercise's tree, with fields for the student's answers or with the solution. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Drawn, Mistake, Path, Picture } from "../../engine/index.ts";
import { fullName } from "../../figure/caption.ts";
import { drawing, withControls } from "../../figure/drawing.ts";
import { blank, childrenOf, pointingAt } from "../../figure/labels.ts";
import {
  alongEdge,
  type Layout,
  layOutToFit,
  type Placed,
  placesAround,
} from "../../figure/layout.ts";
import { outline } from "../../figure/outline.ts";
import type { Group, Point } from "../../figure/scene.ts";
import { cutShare, treeScene } from "../../figure/tree.ts";
import { asksForWindows, currentSheet, prunes, writeAnswer } from "../../model/practice.ts";
import type { Sheet } from "../../model/state.ts";
import { type Context, innerWidth, isNarrow } from "../../ui/context.ts";
import { button, type Content, icon, valueIn } from "../../ui/controls.ts";

const SCISSORS =
  "M13 3L6 10.5M13 13L6 5.5M6 4a2 2 0 1 0-4 0 2 2 0 0 0 4 0M6 12a2 2 0 1 0-4 0 2 2 0 0 0 4 0";
/** A tree up to this many times as wide as its pane is drawn, and scrolls. A wider one is a list. */
const MOST_OVERHANG = 2;

/** The student's own tree, which keeps nothing of the search but the leaves. */
function unsolved(solved: Picture, { answers }: Sheet): Picture {
  const cuts = Object.keys(answers).filter((id) => answers[id]?.pruned);
  const question = blank(solved);
  const nodes = question.nodes.map(
    (node): Drawn =>
      cuts.some((cut) => node.id.startsWith(cut)) ? { ...node, state: "pruned" } : node,
  );
  return { ...question, nodes };
}

/** Enter goes to the next field; after the last, to any that is empty, or else to Check. */
function goOn({ find }: Context, event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  const fields = [...(find("[part=tree]")?.querySelectorAll("input") ?? [])];
  const next = fields[fields.indexOf(event.target as HTMLInputElement) + 1];
  const isOpen = (field: HTMLInputElement) => !field.value && field !== event.target;
  (next ?? fields.find(isOpen) ?? find(".primary"))?.focus();
  event.preventDefault();
}

function toggleCut({ state, dispatch }: Context, id: Path): void {
  dispatch(writeAnswer(id, { pruned: !currentSheet(state.practice).answers[id]?.pruned }));
}

function canBeCut({ state }: Context, { nodes }: Picture, { parent }: Drawn): boolean {
  return (
    prunes(state.practice) && nodes.some((node) => node.id === parent && node.state !== "pruned")
  );
}

/** The controls of one node: for its edge, its window and its value. */
function controlsOf(context: Context, picture: Picture, node: Drawn): [Content, Content, Content] {
  const { t, state, dispatch } = context;
  const name = fullName(t, node);
  const answer = currentSheet(state.practice).answers[node.id] ?? {};
  const input = (field: "value" | "alpha" | "beta", label: string, hint: string) =>
    html`<input class=${field} aria-label=${`${label}, ${name}`} placeholder=${hint} maxlength="200"
      autocomplete="off" autocapitalize="off" enterkeyhint="next" .value=${live(answer[field] ?? "")}
      @input=${(event: Event) => dispatch(writeAnswer(node.id, { [field]: valueIn(event) }))}
      @keydown=${(event: KeyboardEvent) => goOn(context, event)}>`;
  const style = { kind: "icon", name: t.pruneEdge(name), pressed: answer.pruned ?? false } as const;
  const isAsked = node.moves > 0 && node.state !== "pruned";
  const hasWindow = isAsked && asksForWindows(state.practice) && node.kind !== "chance";
  return [
    canBeCut(context, picture, node)
      ? button(icon(SCISSORS), () => toggleCut(context, node.id), style)
      : "",
    hasWindow ? [input("alpha", "α", "α"), input("beta", "β", "β")] : "",
    isAsked ? input("value", t.valueField, "?") : "",
  ];
}

/** The tree with its controls, which come in the order that a search fills them in. */
function withFields(
  context: Context,
  picture: Picture,
  layout: Layout,
  isReversed: boolean,
): Content {
  const hasWindows = asksForWindows(context.state.practice);
  const byId = new Map(layout.placed.map((placed) => [placed.node.id, placed]));
  const clearOf = ({ node }: Placed) =>
    hasWindows && node.moves && node.kind !== "chance" ? layout.above.height + 3 : 0;

  function controlsFrom(node: Drawn): [Point, Content][] {
    const placed = byId.get(node.id) as Placed;
    const [cutter, window, value] = controlsOf(context, picture, node);
    const [beside, above] = placesAround(layout, placed).map(
      ([x, y]): Point => [placed.x + x, placed.y + y],
    );
    const children = childrenOf(picture, node);
    return [
      [alongEdge(placed, cutShare(placed), clearOf(placed)), cutter],
      [above as Point, window],
      ...(isReversed ? children.toReversed() : children).flatMap(controlsFrom),
      [beside as Point, value],
    ];
  }

  // Anywhere on an edge cuts it, and so does a leaf itself.
  const cuttable = layout.placed.filter(({ node }) => canBeCut(context, picture, node));
  const edges = cuttable.map((placed): Group => {
    const lines = [[0.2, 1].map((share) => alongEdge(placed, share, clearOf(placed)))];
    return {
      role: "reach",
      at: [0, 0],
      edge: placed.node.id,
      marks: [{ role: "", lines, stroke: "tint", width: 14 }],
    };
  });
  const cut = (id: Path) => toggleCut(context, id);
  const visit = (id: Path) => cuttable.some(({ node }) => node.id === id && !node.moves) && cut(id);
  const scene = treeScene(context.t, picture, layout, hasWindows);
  const controls = controlsFrom(picture.nodes[0] as Drawn);
  return withControls({ ...scene, groups: [...edges, ...scene.groups] }, controls, { cut, visit });
}

/** `solved` is the picture of the finished search, and `wrong` the mistake to point at. */
export function worksheet(context: Context, solved: Picture, wrong?: Mistake): TemplateResult {
  const { t } = context;
  const { practice } = context.state;
  const isSolution = practice.showing === "solution";
  const shown = isSolution ? solved : unsolved(solved, currentSheet(practice));
  const picture = pointingAt(shown, { setter: wrong?.node });
  const [width, isTight] = [innerWidth(context) - 4, isNarrow(context)];
  const hasChance = solved.nodes.some(({ kind, moves }) => moves && kind === "chance");
  const [value, bound] = [hasChance ? 58 : 48, isTight ? 36 : 44];
  const layout = layOutToFit(t, picture, {
    width,
    value: { width: value, height: 28 },
    above: asksForWindows(practice) ? { width: 2 * bound + 2, height: 28 } : undefined,
    hasNoGutter: isTight,
    drop: isTight || asksForWindows(practice) ? 30 : undefined,
  });

  const fields = (node: Drawn): [Content, Content] => {
    const [cutter, ...inputs] = controlsOf(context, picture, node);
    return [cutter, inputs];
  };
  const isReversed = practice.exercise.tree !== undefined && practice.exercise.order === "reverse";
  const drawn = () =>
    isSolution
      ? [drawing(treeScene(t, picture, layout), "drawing"), outline(t, picture)]
      : withFields(context, picture, layout, isReversed);
  const isListed = layout.width > width * MOST_OVERHANG;
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree} .style=${`--value:${value - 4}px;--bound:${bound}px`}>${
    isListed ? outline(t, picture, isSolution ? {} : { fields }) : drawn()
  }</div>`;
}
