/** A button that copies text or, where the host forbids that, selects it. */

import { html, type TemplateResult } from "lit-html";
import { noteCopy } from "../model/shell.ts";
import type { Context } from "./context.ts";
import { button } from "./controls.ts";

/** `selector` finds the element that shows `text`. */
export function copyButton(
  { t, state, dispatch, find }: Context,
  text: string,
  selector: string,
): TemplateResult {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      dispatch(noteCopy(text, true));
    } catch {
      const shown = find(selector);
      if (shown instanceof HTMLTextAreaElement) shown.select();
      else if (shown) shown.ownerDocument.getSelection()?.selectAllChildren(shown);
      dispatch(noteCopy(text, false));
    }
  };
  const { copied } = state.shell;
  const outcome = copied?.worked ? t.copied : t.copyBlocked;
  return html`${button(t.copy, copy)} <span aria-live="polite">${copied?.text === text ? outcome : ""}</span>`;
}
