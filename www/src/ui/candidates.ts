/** The readings of ambiguous input, as small previews to choose from. */

import { html } from "lit-html";
import { boardScene } from "../figure/board.ts";
import { drawing } from "../figure/drawing.ts";
import { blank } from "../figure/labels.ts";
import { BARE, layOut } from "../figure/layout.ts";
import { treeScene } from "../figure/tree.ts";
import type { Text } from "../text/index.ts";
import type { Candidate } from "../work/candidates.ts";
import { button, type Content } from "./controls.ts";

function preview(t: Text, { text, tree }: Candidate): Content {
  const start = html`<code>${text.length > 44 ? `${text.slice(0, 43)}…` : text}</code>`;
  if (!tree) return [drawing(boardScene(text), "mini"), start];
  const picture = tree.picture && blank(tree.picture);
  const needs = { ...BARE, width: 0, drop: 18 };
  return [
    picture ? drawing(treeScene(t, picture, layOut(t, picture, needs)), "small") : "",
    tree.shape
      ? html`<span>${t.treeShape(t.count(tree.shape.leaves), tree.shape.height)}</span>`
      : "",
    start,
  ];
}

export function candidateList(
  t: Text,
  candidates: Candidate[],
  choose: (text: string) => void,
): Content {
  if (!candidates.length) return "";
  return html`<div class="candidates" role="group" aria-label=${t.whichOne}><b>${t.whichOne}</b>
    ${candidates.map((each) => button(preview(t, each), () => choose(each.text)))}</div>`;
}
