/** All that a view is given to draw with, besides the results of its work. */

import type { Action, State } from "../model/state.ts";
import type { Text } from "../text/index.ts";

/** Below this width, in pixels, trees become outlines. The style sheets have the same figure. */
const NARROW = 700;

export interface Context {
  readonly state: State;
  readonly t: Text;
  readonly width: number;

  // The rest is for event handlers, and is never called while drawing.
  readonly document: Document;
  dispatch(action: Action): void;
  /** Dispatches an action that changes the view, and moves focus into the new one. */
  navigate(action: Action): void;
  find<Found extends Element = HTMLElement>(selector: string): Found | null;
}

export function isNarrow({ width }: Pick<Context, "width">): boolean {
  return width < NARROW;
}

/** The width inside the margins, which the style sheets set. */
export function innerWidth({ width }: Pick<Context, "width">): number {
  return Math.min(width, 1500) - (width < NARROW ? 28 : 48);
}
