/** Which key presses are ours. Those never reach the host page, and all others do. */

import { isPresenting, setPresenting } from "../model/explore.ts";
import type { Lab } from "./lab.ts";

export function handleKey(lab: Lab, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  if (event.code === "Escape" && isPresenting(lab.state)) lab.dispatch(setPresenting(false));
  if (event.ctrlKey || event.metaKey || event.altKey || /Tab|Escape/.test(event.code)) return;
  // Slide programs turn on these keys, which would also move a slider.
  if (/Page/.test(event.code) && !lab.isPage && target.matches("[type=range]")) {
    event.preventDefault();
    return;
  }
  const takesText = target.matches("textarea, select, input:not([type])");
  const usedByControl =
    takesText ||
    (/Space|Enter/.test(event.code) && target.matches("button, summary, input")) ||
    (/Arrow|Home|End|Page/.test(event.code) && target.matches("[type=radio], [type=range]"));
  // `code` names the key whatever the layout: a Thai keyboard sends ๅ and ถ for 1 and 5.
  if (!usedByControl && !event.defaultPrevented && lab.key(event.code)) event.preventDefault();
  if (usedByControl || event.defaultPrevented) event.stopPropagation();
}
