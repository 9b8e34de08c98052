/** A scene as SVG that needs no style sheet, since slide programs read none. */

import { html, render, type TemplateResult } from "lit-html";
import { groups, rounded } from "../drawing.ts";
import type { Scene } from "../scene.ts";
import { COLOURS } from "./colours.ts";

export function plainSvg(scene: Scene, scale = 1): TemplateResult {
  const [width, height] = [rounded(scene.width), rounded(scene.height)];
  return html`<svg viewBox=${`0 0 ${width} ${height}`} width=${width * scale} height=${height * scale} font-family="sans-serif"
    stroke-linecap="round" stroke-linejoin="round">${groups(scene, {}, (ink) => COLOURS[ink])}</svg>`;
}

export function toSvg(scene: Scene): string {
  const holder = document.createElement("div");
  render(plainSvg(scene), holder);
  const text = new XMLSerializer().serializeToString(holder.children[0] as Element);
  return text.replace(/<!--.*?-->/g, "");
}
