import { open } from "../../www/src/model/receive.ts";

export const pairsOf = (link) => [...new URLSearchParams(link)];

/** Any action that changes the state in place then throws. */
function frozen(value) {
  if (typeof value !== "object" || value === null) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

export const after = (state, ...actions) =>
  actions.reduce((before, action) => frozen(action(before)), frozen(state));

/** The state after opening `link` and then doing `actions`. */
export const opened = (link, ...actions) => after(open(pairsOf(link)), ...actions);
