/** What refused input might mean, ready to be drawn small. */

import type { Refusal } from "../engine/index.ts";
import { attempt, ParsedTree, type Picture, type TreeShape } from "../engine/index.ts";
import { type Subject, treeOptions } from "../model/subject.ts";

/** A larger tree is described, and not drawn. */
const MOST_NODES = 90;

/** A board's text is its own picture. */
export interface Candidate {
  text: string;
  tree?: { picture?: Picture; shape?: TreeShape };
}

export function candidatesOf(subject: Subject, refusal?: Refusal): Candidate[] {
  return (refusal?.candidates ?? []).map((text) => {
    if (subject.kind === "board") return { text };
    const options = { ...treeOptions(subject), branching: 2, depth: undefined };
    const parsed = ParsedTree.read(text, options);
    const [shape] = attempt(() => parsed.shape(options));
    const picture = parsed.size() > MOST_NODES ? undefined : parsed.sketch(options);
    parsed.free();
    return { text, tree: { picture, shape } };
  });
}
