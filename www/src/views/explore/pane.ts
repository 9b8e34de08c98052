/** Explore's window onto a tree: drawing or outline, zoom, folds, and following the search. */

import { html, type TemplateResult } from "lit-html";
import type { Picture } from "../../engine";
import { drawing } from "../../figure/drawing";
import type { Handlers } from "../../figure/labels";
import { layOut } from "../../figure/layout";
import { outline } from "../../figure/outline";
import { treeScene } from "../../figure/tree";
import { goToStep, setZoom, toggleOutline, unfold } from "../../model/explore";
import type { State } from "../../model/state";
import { shownSearch } from "../../model/study";
import { type Context, innerWidth, isNarrow } from "../../ui/context";
import { button, type Content, icon } from "../../ui/controls";
import { panelButton } from "../../ui/panels";

/** From this width the pseudocode stands beside the tree, and takes `ASIDE` of it. */
const [WIDE, ASIDE] = [1040, 396];
const ZOOM_STEP = 1.25;
/** What a leaf and a board take, at the smallest size that can be read. */
const [LEAF_ROOM, BOARD_ROOM] = [24, 56];
/** In a wider pane than this, a small tree is enlarged and not spread out. */
const WIDEST = 900;

/** The pane's width inside its margins and border, in an element of `width`. */
function paneWidth(width: number): number {
  return innerWidth({ width }) - (width >= WIDE ? ASIDE : 0) - 4;
}

function isOutline(state: State, width: number): boolean {
  return isNarrow({ width }) || state.explore.asOutline;
}

/** How many leaves can be shown side by side. */
export function leavesThatFit(state: State, width: number): number {
  const isBoard = shownSearch(state).subject.kind === "board";
  if (isOutline(state, width)) return isBoard ? 12 : 32;
  return Math.floor(paneWidth(width) / (isBoard ? BOARD_ROOM : LEAF_ROOM));
}

function sceneOf({ t, width }: Context, picture: Picture) {
  return treeScene(t, picture, layOut(t, picture, { width: Math.min(paneWidth(width), WIDEST) }));
}

export function treePane(context: Context, picture: Picture, isOutdated: boolean): TemplateResult {
  const { t, state, width, dispatch } = context;
  const { zoom } = state.explore;
  const on: Handlers = {
    visit: (id) =>
      dispatch(goToStep(picture.nodes.find((node) => node.id === id)?.step ?? 0, picture.last)),
    unfold: (id) => dispatch(unfold(id)),
  };
  const tree = isOutline(state, width)
    ? outline(t, picture, on)
    : html`${drawing(sceneOf(context, picture), zoom ? "drawing zoomed" : "drawing fitted", on)}${outline(t, picture)}`;
  return html`<div part="tree" tabindex="0" role="group" aria-label=${t.tree} .style=${`--zoom:${zoom ?? 1}`} ?inert=${isOutdated}>${tree}</div>`;
}

function zoomTools({ t, state, dispatch, find }: Context): Content {
  const { zoom, asOutline } = state.explore;
  const scale = () => find<SVGSVGElement>(".drawing")?.getScreenCTM()?.a ?? 1;
  const zoomButton = (path: string, name: string, factor: number) =>
    button(icon(path), () => dispatch(setZoom(scale() * factor)), {
      kind: "icon",
      name,
      off: asOutline,
    });
  return [
    zoomButton("M3 8h10", t.zoomOut, 1 / ZOOM_STEP),
    zoomButton("M3 8h10M8 3v10", t.zoomIn, ZOOM_STEP),
    button(t.fit, () => dispatch(setZoom()), { off: asOutline || !zoom }),
    button(t.outline, () => dispatch(toggleOutline), { pressed: asOutline }),
  ];
}

export function paneTools(
  context: Context,
  hasChance: boolean,
  isOutdated: boolean,
): TemplateResult {
  const { t } = context;
  return html`<div class="row" ?inert=${isOutdated}>
    <span class="quiet grows">▲ MAX · ▼ MIN · ${hasChance ? `● ${t.kinds.chance} · ` : ""}□ ${t.leaf}</span>
    ${isNarrow(context) ? "" : zoomTools(context)} ${panelButton(context, "export", t.export)}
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
