/** The boards and trees that the Example menu offers. */

import {
  type BoardSubject,
  EMPTY_BOARD,
  GAME_BOARD,
  HANDOUT_TREE,
  type Subject,
  type TreeSubject,
} from "./subject.ts";

const board = (text: string): BoardSubject => ({ ...GAME_BOARD, text });
const tree = (source: TreeSubject["source"]): TreeSubject => ({ ...HANDOUT_TREE, source });

export const EXAMPLES = {
  game: GAME_BOARD,
  comparison: { ...board("X...O...."), player: "O" },
  test1: board("XX..O...."),
  test2: board("OXX.O.X.."),
  test3: board(EMPTY_BOARD),
  handout: HANDOUT_TREE,
  textbook: tree("[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"),
  deep: tree("[[[[6, 9], [4, 8]], [[7, 8], [3, 5]]], [[[2, 9], [5, 1]], [[8, 6], [9, 7]]]]"),
  bestOrder: tree("[[[8, 7], [12, 11]], [[4, 3], [6, 5]]]"),
  worstOrder: tree("[[[5, 6], [3, 4]], [[11, 12], [7, 8]]]"),
  named: tree(
    '"Opening"[attack -> Trade[quiet -> 4, sharp -> 7], defend -> Hold[quiet -> 2, sharp -> 9], wait -> Drift[quiet -> 6, sharp -> 5]]',
  ),
  chance: tree(
    "[safe -> chance[1/2 -> 4, 1/2 -> 6], risky -> chance[1/6 -> 21, 1/3 -> 6, 1/2 -> -2]]",
  ),
  dice: {
    ...tree("[[0.75 -> [6, 8], 0.25 -> [2, 7]], [0.4 -> [9, 1], 0.6 -> [7, 11]]]"),
    levels: "max,chance,min",
  },
  twoOpponents: { ...tree("[[[8, 5], [7, 9]], [[6, 4], [3, 12]]]"), levels: "max,min,min" },
  estimates: tree("[7:[8:[3, 2], 6:[9, 4]], 5:[4:[6, 1], 7:[5, 8]]]"),
  random: { ...tree({ seed: 1, height: 3 }), branching: 3 },
} satisfies Record<string, Subject>;

export type Example = keyof typeof EXAMPLES;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as Example[];

/** The example that has the same board or tree as `subject`, whatever the options. */
export function exampleOf(subject: Subject): Example | undefined {
  if (subject.kind === "tree" && typeof subject.source !== "string") return "random";
  return EXAMPLE_NAMES.find((name) => {
    const example: Subject = EXAMPLES[name];
    if (example.kind === "tree")
      return subject.kind === "tree" && example.source === subject.source;
    if (subject.kind !== "board" || example.text !== subject.text) return false;
    return !example.player || example.player === subject.player;
  });
}
