import type { TemplateResult } from "lit-html";
import type { Context } from "../ui/context.ts";

/** A view turns state and results into a template. Drawing starts nothing and changes nothing. */
export interface View<Results> {
  draw(context: Context, results: Results): TemplateResult;
  /** Acts on a shortcut, given as `KeyboardEvent.code`, and says whether it did. */
  key?(context: Context, results: Results, code: string): boolean;
  /** The browser is about to print the standalone page. */
  beforePrint?(context: Context, results: Results): void;
  /** Scrolls, once the drawing is in the page. `before` is the view's previous drawing, if any. */
  scroll?(now: Drawing<Results>, before?: Drawing<Results>): void;
}

export interface Drawing<Results> {
  context: Context;
  results: Results;
}
