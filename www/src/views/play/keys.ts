/** Play's shortcuts: a digit plays that cell, and an arrow goes to the board. */

import type { Context } from "../../ui/context";
import { playCell } from "../../work/game";

export function pressKey({ dispatch, find }: Context, code: string): boolean {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  const isArrow = code.startsWith("Arrow");
  if (digit) dispatch(playCell(Number(digit)));
  if (isArrow) find("[part=cell][tabindex='0']")?.focus();
  return isArrow || digit !== undefined;
}
