/** Has the engine set an exercise, and solve it. */

import {
  attempt,
  chance_exercise,
  exercise,
  type Level,
  type Picture,
  Recording,
} from "../engine/index.ts";
import { exerciseSubject, prunes } from "../model/practice.ts";
import { LARGEST_NUMBER } from "../model/settings.ts";
import type { Exercise, Practice } from "../model/state.ts";
import { type TreeSubject, treeOptions } from "../model/subject.ts";
import { acceptTree } from "./subject.ts";

export interface Solved {
  subject: TreeSubject;
  /** Whether its tree is a flat list, which `branching` grouped. */
  isGrouped: boolean;
  /** The finished search. */
  picture: Picture;
}

export const wholePicture = (recording: Recording, step = LARGEST_NUMBER) =>
  recording.picture(step, LARGEST_NUMBER);

function generate({ kind, level, seed, root }: Exercise): string {
  const word = `${level}` as Level;
  return kind === "chance" ? chance_exercise(word, seed) : exercise(word, seed, root);
}

/** The caller frees `recording`. */
export function solve(practice: Practice): Solved & { recording: Recording } {
  const { kind, tree } = practice.exercise;
  const asked = exerciseSubject(practice, tree ?? generate(practice.exercise));
  const { parsed, shape } = acceptTree(asked);
  // Expected values need chance. In a tree that has none, it takes the opponent's place.
  const needsChance = kind === "chance" && !shape.has_chance;
  const subject = needsChance ? { ...asked, levels: `${asked.root},chance` } : asked;
  const [recording, tooLong] = attempt(() =>
    Recording.of_tree(parsed, prunes(practice), treeOptions(subject)),
  );
  parsed.free();
  if (tooLong) throw tooLong;
  const [, tooLarge] = attempt(() => recording.mark({}, false)); // to work by hand
  if (tooLarge) {
    recording.free();
    throw tooLarge;
  }
  return { subject, isGrouped: shape.is_grouped, recording, picture: wholePicture(recording) };
}

/** The same exercise from another seed. */
export function solveVariant(practice: Practice, seed: number): Solved {
  const { recording, ...solved } = solve({ ...practice, exercise: { ...practice.exercise, seed } });
  recording.free();
  return solved;
}
