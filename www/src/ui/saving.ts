/** The controls that save a scene in each format. */

import { onWhite } from "../figure/export/figure.ts";
import { toPng } from "../figure/export/png.ts";
import { toSvg } from "../figure/export/svg.ts";
import { toTikz } from "../figure/export/tikz.ts";
import type { Scene } from "../figure/scene.ts";
import { setFigure } from "../model/figure.ts";
import type { Context } from "./context.ts";
import { button, type Choices, type Content, choices } from "./controls.ts";
import { download } from "./download.ts";

/** `name` is that of the file. */
export function saveControls({ t, state, dispatch }: Context, name: string, drawn: Scene): Content {
  const { isTransparent } = state.figure;
  const scene = isTransparent ? drawn : onWhite(drawn);
  const backgrounds: Choices<boolean> = [
    [false, t.white],
    [true, t.transparent],
  ];
  return [
    choices(t.background, backgrounds, isTransparent, (isTransparent) =>
      dispatch(setFigure({ isTransparent })),
    ),
    button(t.save("SVG"), () => download(`${name}.svg`, toSvg(scene), "image/svg+xml")),
    button(t.save("PNG"), async () =>
      download(`${name}.png`, (await toPng(scene)) ?? "", "image/png"),
    ),
    button(t.save("TikZ"), () => download(`${name}.tex`, toTikz(scene), "application/x-tex")),
  ];
}
