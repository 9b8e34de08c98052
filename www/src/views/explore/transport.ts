/** The controls that move through a search, and their keys. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Picture } from "../../engine/index.ts";
import { goToStep } from "../../model/explore.ts";
import type { Action } from "../../model/state.ts";
import type { Context } from "../../ui/context.ts";
import { button, icon, valueIn } from "../../ui/controls.ts";

const ICONS = {
  start: "M4 3v10M12 3L7 8l5 5",
  back: "M10 3L5 8l5 5",
  play: "M5 3l8 5-8 5z",
  pause: "M5 3v10M11 3v10",
  forward: "M6 3l5 5-5 5",
  end: "M12 3v10M4 3l5 5-5 5",
};

interface Control {
  name: string;
  /** As `KeyboardEvent.code`. */
  key: string;
  path?: string;
  /** Missing if the control has nowhere to go. */
  action?: Action;
}

export function controls({ t, state }: Context, { step, last, first_prune }: Picture): Control[] {
  const { number, over, next_prune } = step;
  // After the last prune comes the first again.
  const prune = next_prune ?? first_prune;
  const { playing } = state.explore;
  const [atStart, atEnd] = [number === 0, number === last];
  const to = (target: number, isOff: boolean) => (isOff ? undefined : goToStep(target, last));
  return [
    { name: t.toStart, key: "Home", path: ICONS.start, action: to(0, atStart) },
    { name: t.back, key: "ArrowLeft", path: ICONS.back, action: to(number - 1, atStart) },
    {
      name: playing ? t.pause : t.autoplay,
      key: "Space",
      path: playing ? ICONS.pause : ICONS.play,
      action: goToStep(atEnd ? 0 : number, last, !playing),
    },
    { name: t.forward, key: "ArrowRight", path: ICONS.forward, action: to(number + 1, atEnd) },
    { name: t.toEnd, key: "End", path: ICONS.end, action: to(last, atEnd) },
    { name: t.stepOver, key: "KeyO", action: to(over, atEnd) },
    { name: t.nextPrune, key: "KeyP", action: to(prune ?? last, !prune || prune === number) },
  ];
}

export function transport(context: Context, picture: Picture, isOutdated: boolean): TemplateResult {
  const { t, dispatch } = context;
  const { step, last } = picture;
  const position = t.stepOf(t.count(step.number), t.count(last));
  const buttons = controls(context, picture).map(({ name, path, action }) => {
    const [act, off] = [() => action && dispatch(action), !action];
    return path ? button(icon(path), act, { kind: "icon", name, off }) : button(name, act, { off });
  });
  return html`<div class="row transport" ?inert=${isOutdated}>
    ${buttons}
    <input type="range" class="grows" aria-label=${t.step} aria-valuetext=${position} max=${last}
      .value=${live(`${step.number}`)}
      @input=${(event: Event) => dispatch(goToStep(Number(valueIn(event)), last))}>
    <span class="quiet">${position}</span>
  </div>`;
}
