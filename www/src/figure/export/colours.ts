import type { Ink } from "../scene.ts";

/** A figure that leaves the page is dark on white, whatever the theme. */
export const COLOURS: Record<Ink, string> = {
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
