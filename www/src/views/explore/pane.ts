/** Explore's window onto a tree: drawing or outline, zoom, folds, and following the search. */

import { html, type TemplateResult } from "lit-html";
import type { Picture } from "../../engine";
import { drawing } from "../../figure/drawing";
import type { Handlers } from "../../figure/labels";
import { GUTTER, LEAF, layOut, NODE } from "../../figure/layout";
import { outline } from "../../figure/outline";
import { saveSvg } from "../../figure/save";
import { goToStep, setZoom, toggleOutline, unfold } from "../../model/explore";
import type { State } from "../../model/state";
import { shownSearch } from "../../model/study";
import { type Context, isNarrow } from "../../ui/context";
import { button, type Content, icon } from "../../ui/controls";

/** From this width the pseudocode stands beside the tree, and takes `ASIDE` of it. */
const [WIDE, ASIDE] = [1040, 396];
const ZOOM_STEP = 1.25;

/** The pane's width inside its margins and border, in an element of `width`. */
function paneWidth(width: number): number {
  return Math.min(width, 1500) - 48 - (width >= WIDE ? ASIDE : 0) - 4;
}

function isOutline(state: State, width: number): boolean {
  return isNarrow({ width }) || state.explore.asOutline;
}

/** How many leaves can be shown side by side. */
export function leavesThatFit(state: State, width: number): number {
  const isBoard = shownSearch(state).subject.kind === "board";
  if (isOutline(state, width)) return isBoard ? 12 : 32;
  return Math.floor((paneWidth(width) - GUTTER) / (isBoard ? NODE : LEAF));
}

export function treePane(context: Context, picture: Picture, isOutdated: boolean): TemplateResult {
  const { t, state, width, dispatch } = context;
  const on: Handlers = {
    visit: (node) => dispatch(goToStep(node.step, picture.last)),
    unfold: (id) => dispatch(unfold(id)),
  };
  const tree = isOutline(state, width)
    ? outline(t, picture, on)
    : html`${drawing(t, picture, layOut(picture, paneWidth(width)), on, state.explore.zoom)}${outline(t, picture)}`;
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree} ?inert=${isOutdated}>${tree}</div>`;
}

function zoomTools({ t, state, width, dispatch, find }: Context, picture: Picture): Content {
  const { zoom, asOutline } = state.explore;
  const zoomButton = (path: string, name: string, to: number) =>
    button(icon(path), () => dispatch(setZoom(to)), { kind: "icon", name, off: asOutline });
  const fit = () => {
    const layout = layOut(picture, paneWidth(width));
    const { clientWidth = 1, clientHeight = 1 } = find("[part=tree]") ?? {};
    const fitting = Math.min(clientWidth / layout.width, clientHeight / layout.height);
    dispatch(setZoom(Math.abs(fitting - zoom) < 0.05 ? 1 : fitting)); // a second press undoes it
  };
  return [
    zoomButton("M3 8h10", t.zoomOut, zoom / ZOOM_STEP),
    zoomButton("M3 8h10M8 3v10", t.zoomIn, zoom * ZOOM_STEP),
    button(t.fit, fit, { off: asOutline }),
    button(t.outline, () => dispatch(toggleOutline), { pressed: asOutline }),
  ];
}

export function paneTools(context: Context, picture: Picture, isOutdated: boolean): TemplateResult {
  const { t, width, find } = context;
  const save = () => {
    const layout = layOut(picture, Math.max(830, paneWidth(width)));
    const within = find(".lab");
    if (within) saveSvg(drawing(t, picture, layout, {}), within);
  };
  return html`<div class="row" ?inert=${isOutdated}>
    <span class="quiet grows">▲ MAX · ▼ MIN · □ ${t.leaf}</span>
    ${isNarrow(context) ? "" : zoomTools(context, picture)} ${button(t.saveSvg, save)}
  </div>`;
}

/** Scrolls the pane, and never the page, just far enough to show the node that matters. */
export function followSearch({ state, find }: Context): void {
  const { unfolded } = state.explore;
  const pane = find("[part=tree]");
  const node = pane?.querySelector(unfolded === undefined ? ".current" : `[data-id="${unfolded}"]`);
  if (!pane || !node) return;
  const [frame, box] = [pane.getBoundingClientRect(), node.getBoundingClientRect()];
  // An opened fold needs room for its children too.
  const [marginBefore, marginAfter] = [30, unfolded === undefined ? 40 : 140];
  const distance = (fromStart: number, pastEnd: number) => {
    const spare = fromStart - marginBefore;
    return spare < 0 ? spare : Math.max(0, Math.min(spare, pastEnd + marginAfter));
  };
  pane.scrollBy(
    distance(box.left - frame.left, box.right - frame.right),
    distance(box.top - frame.top, box.bottom - frame.bottom),
  );
}
