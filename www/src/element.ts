/** Defines `<minimax-lab>` for a host page. Loading this a second time does nothing. */

import { defineElement } from "./host/define.ts";
import { embeddedSession } from "./host/embedded.ts";

/** Share expects the standalone page beside this script. */
const script = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
const folder = /^(.*\/)minimax-lab[^/]*$/.exec(script)?.[1] ?? "";

defineElement((lab, attributes) => {
  lab.pageUrl = `${folder}index.html`;
  return embeddedSession(lab, attributes);
});
