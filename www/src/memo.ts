/** Remembers one result until its inputs change. `drop` is given each result that is let go. */
export function memo<T>(drop?: (old: T) => void) {
  let kept: { inputs: unknown[]; result: T } | undefined;
  const clear = () => {
    if (kept) drop?.(kept.result);
    kept = undefined;
  };
  const get = (inputs: unknown[], make: () => T): T => {
    if (!kept || inputs.some((input, index) => input !== kept?.inputs[index])) {
      clear();
      kept = { inputs, result: make() };
    }
    return kept.result;
  };
  return Object.assign(get, { clear });
}
