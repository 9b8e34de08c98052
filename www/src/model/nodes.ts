/** Changes to a tree of objects, for the editor. Each gives a new tree. */

import type { Kind, NodeObject, Path } from "../engine/index.ts";

export interface Node extends NodeObject {
  children?: Node[];
}

export const NEW_TREE: Node = { children: [{ value: 0 }, { value: 0 }] };

const placesOf = (path: Path) => path.split("/").filter(Boolean).map(Number);

export const parentOf = (path: Path): Path => path.replace(/\d+\/$/, "");

export function nodeAt(root: Node, path: Path): Node | undefined {
  return placesOf(path).reduce<Node | undefined>((node, place) => node?.children?.[place], root);
}

export function changeNode(root: Node, path: Path, change: (node: Node) => Node): Node {
  const below = (node: Node, [first, ...rest]: number[]): Node => {
    if (first === undefined) return change(node);
    const children = node.children?.map((child, place) =>
      place === first ? below(child, rest) : child,
    );
    return { ...node, children };
  };
  return below(root, placesOf(path));
}

/** A leaf hands its value down to its first child. Given odds keep their sum. */
export function addChild(root: Node, path: Path): Node {
  return changeNode(root, path, ({ children, ...node }) => {
    if (!children) return { ...node, value: undefined, children: [{ value: node.value }] };
    const p = children.some((child) => child.p !== undefined) ? 0 : undefined;
    return { ...node, children: [...children, { value: 0, p }] };
  });
}

/** A node that loses its last child becomes a leaf. The root cannot. */
export function removeNode(root: Node, path: Path): Node {
  const place = placesOf(path).at(-1);
  return changeNode(root, parentOf(path), (node) => {
    const children = node.children?.filter((_, each) => each !== place);
    if (children?.length) return { ...node, children };
    return node === root
      ? root
      : { ...node, kind: undefined, children: undefined, value: node.value ?? 0 };
  });
}

/** Only the children of a chance node keep their probabilities. */
export function setKind(root: Node, path: Path, kind: Kind): Node {
  return changeNode(root, path, (node) => ({
    ...node,
    kind,
    children: node.children?.map((child) =>
      kind === "chance" ? child : { ...child, p: undefined },
    ),
  }));
}

/** Every node's path, level by level. */
export function levelOrder(root: Node): Path[] {
  const paths = ["/"];
  for (const path of paths) {
    paths.push(...(nodeAt(root, path)?.children ?? []).map((_, place) => `${path}${place}/`));
  }
  return paths;
}

/** Names the nodes A, B, C… level by level, as books do. After Z come AA, AB… */
export function letterNodes(root: Node): Node {
  const letters = (index: number): string =>
    (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) +
    String.fromCharCode(65 + (index % 26));
  return levelOrder(root).reduce(
    (tree, path, index) => changeNode(tree, path, (node) => ({ ...node, name: letters(index) })),
    root,
  );
}
