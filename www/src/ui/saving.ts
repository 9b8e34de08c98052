/** The controls that save a scene in each format. */

import { onWhite } from "../figure/export/figure";
import { toPng } from "../figure/export/png";
import { toSvg } from "../figure/export/svg";
import { toTikz } from "../figure/export/tikz";
import type { Scene } from "../figure/scene";
import { setFigure } from "../model/figure";
import type { Context } from "./context";
import { button, type Choices, type Content, choices } from "./controls";
import { download } from "./download";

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
