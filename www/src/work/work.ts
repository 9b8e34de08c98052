/** Work follows from state. Only this layer runs searches and timers, and frees engine memory. */

import type { Action, State } from "../model/state.ts";
import type { Jobs } from "./jobs.ts";
import type { Thinker } from "./thinker.ts";

/** What work is given to do it with. */
export interface Tools {
  readonly jobs: Jobs;
  readonly thinker: Thinker;
  dispatch(action: Action): void;
  /** Draws again, for work that has moved on by itself. */
  redraw(): void;
  /** Where hidden frames go, and the address of the page, which other files sit beside. */
  readonly root: ParentNode;
  pageUrl(): string;
  /** Fires an event for the host page. */
  announce(type: string, detail: object): void;
}

/** The work behind one view. */
export interface Work<Results> {
  /** The results so far for `state`, at `width` pixels. It is called before each drawing. */
  follow(state: State, width: number): Results;
  /** Stops timers and frees memory. Following again undoes it. */
  stop(): void;
  /** Whether it goes on, and keeps its results, while another view is open. */
  readonly outlastsView?: boolean;
}

/** A time in milliseconds: `undefined` is not measured yet, and `null` never will be. */
export type Time = number | null | undefined;
