/** A picture as SVG. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Drawn, Fold, Path, Picture } from "../engine";
import type { Text } from "../text";
import { miniBoard } from "../ui/board";
import type { Content } from "../ui/controls";
import { TURNS } from "../ui/options";
import {
  childrenOf,
  classesOf,
  foldLabel,
  type Handlers,
  nameOf,
  valueLabel,
  windowLabel,
} from "./labels";
import type { Layout } from "./layout";

const SHAPES = { max: "M0-19l22 35h-44z", min: "M0 19l22-35h-44z" };
const BOARD = "M-21-21h42v42h-42z";

export function drawing(
  t: Text,
  picture: Picture,
  layout: Layout,
  on: Handlers,
  zoom = 1,
): TemplateResult {
  const { width, height, x, y, leaf } = layout;
  const { nodes, whole } = picture;
  const parentOf = (node: Drawn) => nodes.find(({ id }) => id === node.parent);
  /** How far up an edge its cut mark or scissors lie, clear of labels and of each other. */
  const rise = (node: Drawn) => (node.moves ? 0.45 : 0.3);
  const half = (node: Drawn) => (node.board ? 21 : node.moves ? 17 : 13);

  /** Where a node's edge ends: above its window, or the fields for one. */
  const end = (node: Drawn) =>
    y(node) - half(node) - (!whole ? 0 : windowLabel(t, node) ? 19 : on.fields?.(node)[1] ? 30 : 0);

  /** The middle of the edge from `parent`, or of its last stretch, and its direction in degrees. */
  function middle(parent: Drawn, node: Drawn): [number, number, number] {
    if (!whole) return [x(node), y(node) - 31, 90];
    const [across, down] = [x(node) - x(parent), end(node) - y(parent) - half(parent)];
    return [
      x(node) - across * rise(node),
      end(node) - down * rise(node),
      (Math.atan2(down, across) * 180) / Math.PI,
    ];
  }

  function edge(node: Drawn): Content {
    const parent = parentOf(node);
    if (!parent) return "";
    const route = whole ? `L${x(node)} ${end(node)}` : `V${y(node) - 48}H${x(node)}V${end(node)}`;
    const [left, top, angle] = middle(parent, node);
    const severed = node.state === "pruned" && parent.state !== "pruned";
    return svg`<path class=${`edge ${node.state}${node.chosen ? " chosen" : ""}`} d=${`M${x(parent)} ${y(parent) + half(parent)}${route}`} />${
      severed
        ? svg`<g transform=${`translate(${left} ${top})rotate(${angle})`}><path class="backing" d="M-3-5h6v10h-6z" /><path class="cut" d="M-4 6l3-12m5 0l-3 12" /></g>`
        : ""
    }`;
  }

  /** Text with the lines behind it blanked out. */
  function backed(style: string, text: string, left: number, top: number): SVGTemplateResult {
    const across = text.length * 6.2 + 4;
    return svg`<rect class="backing" x=${left - across / 2} y=${top - 11} width=${across} height="16.5" rx="4" />
      <text class=${style} x=${left} y=${top}>${text}</text>`;
  }

  /** Text that is narrowed if it would be wider than `room`. */
  function fitted(
    style: string,
    text: string,
    left: number,
    top: number,
    room: number,
  ): SVGTemplateResult {
    return svg`<text class=${style} x=${left} y=${top} lengthAdjust="spacingAndGlyphs" textLength=${text.length * 10 > room + 2 ? room : nothing}>${text}</text>`;
  }

  function fold(text: string, id: Path, left: number, top: number): SVGTemplateResult {
    const unfold = (event: Event) => {
      event.stopPropagation();
      on.unfold?.(id);
    };
    return svg`<g @click=${unfold}>${backed("fold", text, left, top)}</g>`;
  }

  function field(
    content: Content,
    left: number,
    top: number,
    across: number,
    down: number,
  ): Content {
    return content
      ? svg`<foreignObject x=${left} y=${top - down / 2} width=${across} height=${down}>${content}</foreignObject>`
      : "";
  }

  function draw(node: Drawn): SVGTemplateResult {
    const { board, moves, earlier, later } = node;
    const [name, value, window] = [
      nameOf(picture, node),
      valueLabel(t, node),
      windowLabel(t, node),
    ];
    const shape = board
      ? BOARD
      : moves
        ? SHAPES[node.turn]
        : `M${-leaf / 2}-13h${leaf}v26h${-leaf}z`;
    const parent = parentOf(node);
    const [onEdge, before, after] = on.fields?.(node) ?? [];
    const [edgeX = 0, edgeY = 0] = parent ? middle(parent, node) : [];
    const pages = (page: Fold | undefined, text: (count: string) => string, left: number) =>
      page ? fold(text(t.count(page.count)), page.id, left - x(node), 45) : "";
    return svg`<g class=${classesOf(picture, node)} data-id=${node.id} transform=${`translate(${x(node)} ${y(node)})`} @click=${() => on.visit?.(node)}>
      ${window ? backed("window", window, 0, -half(node) - 7) : ""}
      <path class="shape" d=${shape} />
      ${
        board
          ? svg`<g transform="translate(-21-21)scale(1.4)">${miniBoard(board, node.number)}</g>
            <text class="tag" x="25" y="-8">${name}</text>${fitted("value", value.replace(" ", ""), 24, 14, 36)}`
          : moves
            ? svg`<text class="name" y=${node.turn === "max" ? 12 : -3}>${name}</text><text class="value" x="22" y="5">${value}</text>`
            : svg`${fitted("leaf", value, 0, 5, leaf - 4)}<text class="index" y="25">${name}</text>`
      }
      ${moves && !childrenOf(picture, node).length ? fold(foldLabel(t, node), node.id, 0, half(node) + 16) : ""}
      ${pages(earlier, t.earlier, x(node) - 80)} ${pages(later, t.more, x(node) + 80)}
      ${field(onEdge, edgeX - x(node) - 15, edgeY - y(node), 30, 30)} ${field(before, -48, -34, 96, 30)} ${field(after, 21, 0, 54, 34)}
    </g>`;
  }

  const levels = nodes.filter(
    (node, index) => nodes.findIndex(({ level }) => level === node.level) === index,
  );
  const label = (node: Drawn) =>
    nodes.some(({ level, moves }) => level === node.level && moves)
      ? svg`<text class="tag" x="5" y=${y(node) + 4}>${TURNS[node.turn]}</text>`
      : "";
  // The edges that matter most are drawn last, since a folded tree's edges overlap.
  const weight = (node: Drawn) =>
    node.state === "open" ? 3 : node.chosen ? 2 : +(node.state === "done");
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="drawing" viewBox=${`0 0 ${width} ${height}`}
    width=${width * zoom} height=${height * zoom} aria-hidden=${on.fields ? nothing : true}>
    <rect class="backing" width=${width} height=${height} />
    ${levels.map(label)} ${[...nodes].sort((a, b) => weight(a) - weight(b)).map(edge)} ${nodes.map(draw)}
    ${picture.above ? fold(t.levelsAbove(picture.above.count), picture.above.id, width / 2, 16) : ""}
  </svg>`;
}
