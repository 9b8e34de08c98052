/** The one list of element attributes and link parameters, with their types. */

/** The words each setting takes. The first is its default. */
export const CHOICES = {
  view: ["play", "compare", "explore", "practice", "program"],
  algorithm: ["alpha-beta", "minimax"],
  human: ["X", "O"],
  first: ["X", "O"],
  player: ["X", "O"],
  scoring: ["flat", "quickest"],
  cutoff: ["equal", "strict"],
  order: ["natural", "reverse", "centre", "promising", "best", "worst"],
  heuristic: ["none", "lines"],
  memory: ["none", "table", "symmetry"],
  root: ["max", "min"],
  exercise: ["alpha-beta", "minimax", "chance"],
  picture: ["fit", "all", "outline"],
  counted: ["positions", "prunes"],
  lang: ["en", "th"],
  theme: ["auto", "light", "dark"],
} as const;

export type Choice = keyof typeof CHOICES;
export type Word<Name extends Choice> = (typeof CHOICES)[Name][number];
export type ViewName = Word<"view">;
export type Algorithm = Word<"algorithm">;
export type Level = 1 | 2 | 3;
export type Step = number | "end";

export const LARGEST_NUMBER = 2 ** 32 - 1;

export type Settings = { readonly [Name in Choice]?: Word<Name> } & {
  readonly views?: readonly ViewName[];
  readonly level?: Level;
  readonly windows?: boolean;
  readonly solution?: boolean;
  /** The engine reads boards, trees and levels, so they are kept as typed. */
  readonly board?: string;
  readonly tree?: string;
  readonly levels?: string;
  readonly moves?: readonly number[];
  readonly size?: number;
  readonly line?: number;
  readonly depth?: number;
  readonly branching?: number;
  readonly height?: number;
  readonly seed?: number;
  readonly step?: Step;
  readonly scores?: boolean;
  readonly code?: boolean;
  /** The branching of the growth plot, which is open if this is given. */
  readonly growth?: number;
  /** In per cent. */
  readonly zoom?: number;
  readonly unfold?: string;
  readonly count?: number;
};

export type Name = keyof Settings;

/** Those of `names` that are keys of `object`, with their values. */
export function pick<T extends object, Key extends keyof T>(
  object: T,
  names: readonly Key[],
): Partial<Pick<T, Key>> {
  const present = names.filter((name) => name in object);
  return Object.fromEntries(present.map((name) => [name, object[name]])) as Partial<Pick<T, Key>>;
}

export function nextSeed(seed: number): number {
  return seed === LARGEST_NUMBER ? 0 : seed + 1;
}
