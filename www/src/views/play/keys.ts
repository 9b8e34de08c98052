/** Play's shortcuts: a digit plays that cell, or starts its number, and an arrow goes to the board. */

import type { RoundState } from "../../engine/index.ts";
import { typeMove } from "../../model/play.ts";
import type { Context } from "../../ui/context.ts";
import { playKey, playTyped } from "../../work/game.ts";

const digitOf = (code: string) => /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];

export function pressKey({ dispatch, find }: Context, { size }: RoundState, code: string): boolean {
  const digit = digitOf(code);
  if (code.startsWith("Arrow")) find("[part=cell][tabindex='0']")?.focus();
  else if (!digit || (size === 3 && digit === "0")) return false;
  else if (size === 3) dispatch(playKey(Number(digit)));
  else {
    dispatch(typeMove(digit));
    find(".typed input")?.focus();
  }
  return true;
}

/** On a Thai layout the digit keys type letters, which are of no use in a position. */
export function pressInField({ state, dispatch }: Context, event: KeyboardEvent): void {
  const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
  const digit = isPlain && /^\D$/.test(event.key) && digitOf(event.code);
  if (event.key === "Enter") dispatch(playTyped);
  if (!digit) return;
  event.preventDefault();
  dispatch(typeMove(state.play.typed + digit));
}
