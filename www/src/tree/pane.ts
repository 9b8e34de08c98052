/** Explore's window onto a tree: drawing or outline, zoom, folds, and following the search. */

import { html, type TemplateResult } from "lit-html";
import type { Drawn, Picture } from "../engine";
import type { Lab } from "../lab";
import { memo } from "../memo";
import { button, icon } from "../parts/controls";
import type { Subject } from "../subject";
import { drawing } from "./drawing";
import { GUTTER, LEAF, layOut, NODE } from "./layout";
import { outline } from "./outline";
import { saveSvg } from "./save";

/** From this width the pseudocode stands beside the tree, and takes `ASIDE` of it. */
const [WIDE, ASIDE] = [1040, 396];
const ZOOM = 1.25;

export function treePane(lab: Lab) {
  const view = memo<{ focus?: number; followed?: boolean }>();
  let opened: ReturnType<typeof view> = {};
  let zoom = 1;
  let asOutline = false;

  const isOutline = () => lab.narrow || asOutline;
  /** Inside the margins and the border. */
  const width = () => Math.min(lab.width, 1500) - 48 - (lab.width >= WIDE ? ASIDE : 0) - 4;

  /** The tree, then the view's `transport`, then the tools. */
  function draw(
    picture: Picture,
    visit: (node: Drawn) => void,
    transport: TemplateResult,
  ): TemplateResult {
    const t = lab.text;
    const redrawWith = (change: () => unknown) => () => {
      change();
      opened.followed = false;
      lab.draw();
    };
    const on = {
      visit,
      unfold: (id: number) => redrawWith(() => Object.assign(opened, { focus: id }))(),
    };
    const layout = layOut(picture, width());
    const zoomTo = (to: () => number) =>
      redrawWith(() => {
        zoom = Math.max(0.2, Math.min(4, to()));
      });
    const fit = () => {
      const { clientWidth = 1, clientHeight = 1 } = lab.find("[part=tree]") ?? {};
      const fitting = Math.min(clientWidth / layout.width, clientHeight / layout.height);
      return Math.abs(fitting - zoom) < 0.05 ? 1 : fitting; // a second press undoes it
    };
    const save = () =>
      saveSvg(
        drawing(t, picture, layOut(picture, Math.max(830, width())), {}),
        lab.find(".lab") ?? lab.host,
      );
    const toggleOutline = redrawWith(() => {
      asOutline = !asOutline;
    });
    const off = asOutline;
    return html`<div class="pane">
      <div part="tree" tabindex="0" role="group" aria-label=${t.tree}>
        ${isOutline() ? outline(t, picture, on) : html`${drawing(t, picture, layout, on, zoom)}${outline(t, picture)}`}
      </div>
      ${transport}
      <div class="row">
        <span class="quiet grows">▲ MAX · ▼ MIN · □ ${t.leaf}</span>
        ${
          lab.narrow
            ? ""
            : [
                button(
                  icon("M3 8h10"),
                  zoomTo(() => zoom / ZOOM),
                  { kind: "icon", name: t.zoomOut, off },
                ),
                button(
                  icon("M3 8h10M8 3v10"),
                  zoomTo(() => zoom * ZOOM),
                  { kind: "icon", name: t.zoomIn, off },
                ),
                button(t.fit, zoomTo(fit), { off }),
                button(t.outline, toggleOutline, { pressed: asOutline }),
              ]
        }
        ${button(t.saveSvg, save)}
      </div>
    </div>`;
  }

  /** Scrolls the pane, and never the page, just far enough to show the node that matters. */
  function drawn(): void {
    const pane = lab.find("[part=tree]");
    if (!pane || opened.followed) return;
    opened.followed = true;
    const node = pane.querySelector(
      opened.focus === undefined ? ".current" : `[data-id="${opened.focus}"]`,
    );
    if (!node) return;
    const [frame, box] = [pane, node].map((each) => each.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
    ];
    const beyond = (before: number, after: number) =>
      Math.min(0, before - 30) ||
      Math.max(0, Math.min(before - 30, after + (opened.focus === undefined ? 40 : 140)));
    pane.scrollBy(
      beyond(box.left - frame.left, box.right - frame.right),
      beyond(box.top - frame.top, box.bottom - frame.bottom),
    );
  }

  return {
    draw,
    drawn,
    /** How many leaves can be shown side by side. */
    room: ({ board }: Subject) =>
      isOutline() ? (board ? 12 : 32) : Math.floor((width() - GUTTER) / (board ? NODE : LEAF)),
    /** The fold that the user has opened, until `moment` changes. */
    focus(moment: unknown[]): number | undefined {
      opened = view(moment, () => ({}));
      return opened.focus;
    },
  };
}
