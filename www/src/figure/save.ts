/** Saves a drawing as an SVG file that needs no style sheet, since slide programs read none. */

import { render, type TemplateResult } from "lit-html";

const STYLES =
  "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin font-family font-size font-weight text-anchor text-decoration";

const toRgb = (parts: string) => `rgb(${parts.split(" ").map((part) => Math.round(+part * 255))})`;

/** Draws inside `within` for a moment, to learn the styles. */
export function saveSvg(drawing: TemplateResult, within: Element): void {
  const holder = within.appendChild(document.createElement("div"));
  render(drawing, holder);
  for (const element of holder.querySelectorAll("path, rect, text")) {
    const style = getComputedStyle(element);
    for (const name of STYLES.split(" ")) {
      const value = style.getPropertyValue(name === "text-decoration" ? `${name}-line` : name);
      element.setAttribute(
        name,
        value.replace(/color\(srgb (.*)\)/, (_, parts) => toRgb(parts)),
      );
    }
  }
  const text = new XMLSerializer()
    .serializeToString(holder.children[0] as Element)
    .replace(/<!--.*?-->/g, "");
  holder.remove();
  const link = document.createElement("a");
  link.href = `data:image/svg+xml,${encodeURIComponent(text)}`;
  link.download = "minimax-lab.svg";
  link.click();
}
