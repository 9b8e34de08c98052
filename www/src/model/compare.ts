/** Actions on Compare's two extras: Match my count, and the growth plot. */

import { type Action, type Compare, update } from "./state";

export function setCompare(changes: Partial<Compare>): Action {
  return (state) => update(state, "compare", changes);
}

const THAI_DIGITS = "๐๑๒๓๔๕๖๗๘๙";

/** Reads `18297`, `18,297`, `18 297` or `18.297`, in Thai digits too. */
export function readCount(typed: string): number | undefined {
  const text = typed.trim().replace(/[๐-๙]/g, (digit) => `${THAI_DIGITS.indexOf(digit)}`);
  const isCount = /^(\d{1,9}|\d{1,3}([,.\s_']\d{3}){1,2})$/.test(text);
  return isCount ? Number(text.replace(/\D/g, "")) : undefined;
}
