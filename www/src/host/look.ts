import type { Lab } from "./lab.ts";

/** Gives the standalone page the language and theme of its element. */
export function showLook({ state, text }: Lab): void {
  const { documentElement } = document;
  documentElement.lang = text.lang;
  documentElement.style.colorScheme = state.shell.theme === "auto" ? "" : state.shell.theme;
}
