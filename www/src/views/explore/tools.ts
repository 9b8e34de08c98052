/** The row of tools under Explore's tree. */

import { html, type TemplateResult } from "lit-html";
import { setPresenting, setZoom, toggleCode, togglePicture } from "../../model/explore.ts";
import { type Context, isNarrow } from "../../ui/context.ts";
import { button, type Content, icon } from "../../ui/controls.ts";
import { panelButton } from "../../ui/panels.ts";
import { MOST_LEAVES_SHOWN, type Moment } from "../../work/explore.ts";
import type { Reading } from "../../work/subject.ts";
import { practiseButton } from "../source/index.ts";

const ZOOM_STEP = 1.25;

function zoomTools({ t, state, dispatch, find }: Context): Content {
  const { zoom, picture } = state.explore;
  const off = picture === "outline";
  const scale = () => find<SVGSVGElement>(".drawing")?.getScreenCTM()?.a ?? 1;
  const zoomButton = (path: string, name: string, factor: number) =>
    button(icon(path), () => dispatch(setZoom(scale() * factor)), { kind: "icon", name, off });
  return [
    zoomButton("M3 8h10", t.zoomOut, 1 / ZOOM_STEP),
    zoomButton("M3 8h10M8 3v10", t.zoomIn, ZOOM_STEP),
    button(t.fit, () => dispatch(setZoom()), { off: off || !zoom }),
  ];
}

/** Offered while it would change something. */
function showAll({ t, state, dispatch }: Context, { picture, canShowAll }: Moment): Content {
  const pressed = canShowAll && state.explore.picture === "all";
  if (picture.whole && !pressed) return "";
  const name = canShowAll ? undefined : `${t.showAll}: ${t.tooLargeToShow(MOST_LEAVES_SHOWN)}`;
  return button(t.showAll, () => dispatch(togglePicture("all")), {
    pressed,
    off: !canShowAll,
    name,
  });
}

export function paneTools(context: Context, moment: Moment, reading: Reading): TemplateResult {
  const { t, state, dispatch } = context;
  const { picture, code, isPresenting } = state.explore;
  const atDesk = (content: Content) => (isPresenting ? "" : content);
  const present = button(isPresenting ? t.stopPresenting : t.present, () =>
    dispatch(setPresenting(!isPresenting)),
  );
  return html`<div class="row pane-tools" ?inert=${reading.refusal !== undefined}>
    ${isNarrow(context) ? "" : zoomTools(context)} ${showAll(context, moment)}
    ${atDesk(button(t.outline, () => dispatch(togglePicture("outline")), { pressed: picture === "outline" }))}
    <span class="spacer"></span>
    ${button(t.pseudocode, () => dispatch(toggleCode), { pressed: code })}
    ${atDesk([practiseButton(context, reading), panelButton(context, "export", t.export), panelButton(context, "guide", t.help)])}
    ${isNarrow(context) && !isPresenting ? "" : present}
  </div>`;
}
