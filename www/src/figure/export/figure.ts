/** What is exported of a search: its blank question, one step, or its solution. */

import type { Picture } from "../../engine/index.ts";
import type { Stage } from "../../model/state.ts";
import type { Text } from "../../text/index.ts";
import { blank, pointingAt } from "../labels.ts";
import { LARGE, layOutToFit } from "../layout.ts";
import { wrap } from "../measure.ts";
import { box, type Group, type Label, type Scene } from "../scene.ts";
import { treeScene } from "../tree.ts";

/** About the width of a page's text, and of a slide's. */
const WIDTH = 760;
const [MARGIN, LEADING, LEAST_CAPTION] = [10, 20, 420];

function withCaption(scene: Scene, caption: string): Scene {
  const width = Math.max(scene.width, LEAST_CAPTION);
  const marks = wrap(caption, LARGE, Math.min(width, WIDTH) - 2 * MARGIN).map(
    (text, line): Label => ({
      role: "caption",
      text,
      at: [0, line * LEADING],
      size: LARGE,
      ink: "ink",
      anchor: "start",
    }),
  );
  const group: Group = { role: "", at: [MARGIN, scene.height + LARGE], marks };
  return {
    width,
    height: scene.height + marks.length * LEADING + MARGIN,
    groups: [...scene.groups, group],
  };
}

/** `picture` is at the step shown for the stage `step`, and otherwise at the last. */
export function figureOf(t: Text, picture: Picture, stage: Stage, caption = ""): Scene {
  const shown = { question: blank(picture), step: picture, solution: pointingAt(picture, {}) }[
    stage
  ];
  const scene = treeScene(t, shown, layOutToFit(t, shown, { width: WIDTH, drop: 40 }));
  return stage === "step" && caption ? withCaption(scene, caption) : scene;
}

export function onWhite({ width, height, groups }: Scene): Scene {
  const polygons = [box(width / 2, height / 2, width, height)];
  const paper: Group = {
    role: "",
    at: [0, 0],
    marks: [{ role: "paper", polygons, fill: "paper" }],
  };
  return { width, height, groups: [paper, ...groups] };
}
