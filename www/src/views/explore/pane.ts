/** Explore's window onto a tree: drawing or outline, zoom, folds, and following the search. */

import { html, type TemplateResult } from "lit-html";
import type { Picture } from "../../engine/index.ts";
import { drawing } from "../../figure/drawing.ts";
import type { Handlers } from "../../figure/labels.ts";
import { layOutToFit } from "../../figure/layout.ts";
import { outline } from "../../figure/outline.ts";
import { treeScene } from "../../figure/tree.ts";
import { goToStep, unfold } from "../../model/explore.ts";
import type { State } from "../../model/state.ts";
import { sizeOf } from "../../model/subject.ts";
import { type Context, isNarrow } from "../../ui/context.ts";
import type { Moment } from "../../work/explore.ts";
import type { Accepted } from "../../work/subject.ts";

/** From this width the pseudocode stands beside the tree. The style sheet has the same figures. */
const [WIDE, ASIDE, MARGINS] = [900, 366, 52];
/** A drawing shrinks to this, and then scrolls. */
const LEAST_SCALE = 0.75;
/** What a leaf takes, and what a board does for each of its cells. */
const [LEAF_ROOM, CELL_ROOM] = [31, 8];
/** In a wider pane than this, a small tree is enlarged and not spread out. */
const WIDEST = 820;
/** On a phone, a tree is drawn if it scrolls by no more than this. */
const MOST_OVERHANG = 1.3;

function paneWidth({ explore }: State, width: number): number {
  if (isNarrow({ width })) return width - 32;
  return width - MARGINS - (width >= WIDE && explore.code ? ASIDE : 0);
}

/** How many leaves can be shown side by side. */
export function leavesThatFit(state: State, width: number, subject: Accepted): number {
  const isBoard = subject.kind === "board";
  if (isNarrow({ width }) || state.explore.picture === "outline") return isBoard ? 12 : 32;
  const leaf = isBoard ? 28 + CELL_ROOM * sizeOf(subject.text) : LEAF_ROOM;
  return Math.floor(paneWidth(state, width) / LEAST_SCALE / leaf);
}

/** Nothing, if the tree is to be listed. */
function sceneOf(context: Context, picture: Picture) {
  const { t, state } = context;
  const [width, isTight] = [paneWidth(state, context.width), isNarrow(context)];
  if (state.explore.picture === "outline") return undefined;
  // For an audience the tree is packed close, so that it is enlarged more.
  const spread = state.explore.isPresenting
    ? { width: Math.min(width / 1.4, WIDEST), drop: 25 }
    : { width: Math.min(width, WIDEST) };
  const layout = layOutToFit(t, picture, { ...spread, hasNoGutter: isTight });
  const fits = picture.whole && layout.width * LEAST_SCALE <= width * MOST_OVERHANG;
  return !isTight || fits || (picture.whole && state.explore.picture === "all")
    ? treeScene(t, picture, layout)
    : undefined;
}

export function treePane(
  context: Context,
  { picture, spoken }: Moment,
  isOutdated: boolean,
): TemplateResult {
  const { t, state, dispatch } = context;
  const { zoom } = state.explore;
  const on: Handlers = {
    visit: (id) =>
      dispatch(goToStep(picture.nodes.find((node) => node.id === id)?.step ?? 0, picture.last)),
    unfold: (id) => dispatch(unfold(id)),
  };
  const scene = sceneOf(context, picture);
  const size = zoom ? "zoomed" : picture.whole ? "fitted" : "fitted folded";
  const tree = scene
    ? html`${drawing(scene, `drawing ${size}`, on)}${outline(t, spoken)}`
    : outline(t, picture, on);
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree} .style=${`--zoom:${zoom ?? 1}`} ?inert=${isOutdated}>${tree}</div>`;
}

/** The nodes that matter, the most important last: at a cut-off, that is the first move pruned. */
function subjectsOf({ state }: Context, { step, nodes }: Picture): string[] {
  const { unfolded } = state.explore;
  if (unfolded) return [nodes.find(({ parent }) => parent === unfolded)?.id ?? unfolded, unfolded];
  const pruned = step.skipped
    ? nodes.filter((node) => node.parent === step.node && node.state === "pruned")
    : [];
  return [step.setter, pruned.at(-1)?.id, step.node, pruned[0]?.id].flatMap((id) => id ?? []);
}

/** Beside a short pane the pseudocode scrolls too. */
function followCode({ find }: Context): void {
  const [code, line] = [find(".code"), find(".code [aria-current=true]")];
  if (code && line) code.scrollTop = line.offsetTop + 2.5 * line.offsetHeight - code.clientHeight;
}

/** Scrolls the pane, and never the page, just far enough to show them. */
export function followSearch(context: Context, picture: Picture): void {
  const MARGIN = 24;
  const pane = context.find("[part=tree]");
  if (!pane) return;
  const frame = pane.getBoundingClientRect();
  // A slide program may have scaled the whole element.
  const scale = frame.width / pane.offsetWidth || 1;
  const distance = (fromStart: number, pastEnd: number) => {
    const spare = fromStart / scale - MARGIN;
    return spare < 0 ? spare : Math.max(0, Math.min(spare, pastEnd / scale + MARGIN));
  };
  followCode(context);
  for (const id of subjectsOf(context, picture)) {
    const box = pane.querySelector(`[data-id="${id}"]`)?.getBoundingClientRect();
    if (!box) continue;
    pane.scrollBy(
      distance(box.left - frame.left, box.right - frame.right),
      distance(box.top - frame.top, box.bottom - frame.bottom),
    );
  }
}
