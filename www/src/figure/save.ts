/** Saves a scene as an SVG file that needs no style sheet, since slide programs read none. */

import { html, render } from "lit-html";
import { download } from "../ui/download";
import { groups } from "./drawing";
import type { Ink, Scene } from "./scene";

const COLOURS: Record<Ink, string> = {
  ink: "#20242c",
  quiet: "#555a62",
  faint: "#85888d",
  rule: "#dbdcdd",
  wash: "#f4f4f4",
  paper: "#ffffff",
  accent: "#2456c4",
  tint: "#e2e9f7",
  alarm: "#b3261e",
};

export function saveSvg(scene: Scene): void {
  const { width, height } = scene;
  const holder = document.createElement("div");
  render(
    html`<svg viewBox=${`0 0 ${width} ${height}`} width=${width} height=${height} font-family="sans-serif"
      stroke-linecap="round" stroke-linejoin="round">${groups(scene, {}, (ink) => COLOURS[ink])}</svg>`,
    holder,
  );
  const text = new XMLSerializer()
    .serializeToString(holder.children[0] as Element)
    .replace(/<!--.*?-->/g, "");
  download("minimax-lab.svg", text, "image/svg+xml");
}
