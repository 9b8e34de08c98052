/** The one list of element attributes and link parameters, and the code that reads it. */

import type { BoardOptions, TreeOptions } from "./engine";

/** The words each setting takes. The first is its default. */
export const CHOICES = {
  view: ["play", "compare", "explore", "practice"],
  algorithm: ["alpha-beta", "minimax"],
  human: ["X", "O"],
  first: ["X", "O"],
  player: ["X", "O"],
  scoring: ["flat", "quickest"],
  cutoff: ["equal", "strict"],
  order: ["natural", "reverse", "centre", "best", "worst"],
  root: ["max", "min"],
  level: ["1", "2", "3"],
  windows: ["off", "on"],
  lang: ["en", "th"],
  theme: ["auto", "light", "dark"],
} as const;

/** The settings that are whole numbers, and the least each can be. */
const LEAST = { depth: 1, branching: 2, height: 1, seed: 0, step: 0 } as const;
const MOST = 2 ** 32 - 1;

/** The engine reads these, so they are kept as typed. */
const TEXTS = ["views", "board", "tree", "moves"] as const;

/** Other spellings that people type, without hyphens or spaces. */
const ALIASES = new Map(
  Object.entries({ center: "centre", easy: "1", medium: "2", hard: "3", true: "on", false: "off" }),
);

export type Choice = keyof typeof CHOICES;
export type Word<Name extends Choice> = (typeof CHOICES)[Name][number];
export type ViewName = Word<"view">;
export type Settings = { [Name in Choice]?: Word<Name> } & {
  [Name in keyof typeof LEAST | (typeof TEXTS)[number]]?: string;
};
export type Name = keyof Settings;

export const NAMES = [...Object.keys(CHOICES), ...TEXTS, ...Object.keys(LEAST)] as Name[];

/** A setting that was left out because it made no sense. Unknown names expect nothing. */
export interface Rejected {
  name: string;
  value: string;
  expected?: string;
}

/** Reads name–value pairs. An empty value means the default. */
export function readSettings(pairs: Iterable<[string, string]>): [Settings, Rejected[]] {
  const settings: Record<string, string | undefined> = {};
  const rejected: Rejected[] = [];
  for (const [typed, value] of pairs) {
    const name = NAMES.find((name) => name === typed.trim().toLowerCase());
    if (!name) {
      rejected.push({ name: typed, value });
      continue;
    }
    const [read, expected] = readValue(name, value);
    settings[name] = read || undefined;
    if (expected && value.trim()) rejected.push({ name, value, expected });
  }
  return [settings, rejected];
}

/** What could be read of `value` and, if not all of it, what was expected. */
function readValue(name: Name, value: string): [string?, string?] {
  if (name === "board" || name === "tree") return [value];
  if (name === "moves") return [value.replace(/[\s,;]/g, "")];
  const text = value.trim().toLowerCase();
  if (name === "views") {
    const views = text.match(/[^\s,;]+/g)?.map((view) => readValue("view", view)) ?? [];
    const known = new Set(views.flatMap(([view]) => view ?? []));
    return [[...known].join(), views.find(([view]) => !view)?.[1]];
  }
  if (name in LEAST) {
    const least = LEAST[name as keyof typeof LEAST];
    if (name === "step" && text === "end") return [text];
    if (/^\d+$/.test(text) && +text >= least && +text <= MOST) return [`${+text}`];
    return [undefined, `${least}…${MOST}${name === "step" ? ", end" : ""}`];
  }
  const words: readonly string[] = CHOICES[name as Choice];
  const bare = (word: string) => word.toLowerCase().replace(/[-_ ]/g, "");
  const wanted = name === "lang" ? text.split(/[-_]/)[0] : (ALIASES.get(text) ?? bare(text));
  const word = words.find((word) => bare(word) === wanted);
  return word ? [word] : [undefined, words.join(", ")];
}

/** The settings that have a value, in a fixed order. */
export function entries(settings: Settings): [Name, string][] {
  return NAMES.flatMap((name) => (settings[name] ? [[name, settings[name]]] : []));
}

/** The part of a link after `#`. */
export function toFragment(settings: Settings): string {
  return `${new URLSearchParams(entries(settings))}`.replaceAll("%2C", ",");
}

/** Those of `names`, which are separated by spaces, that `settings` has. */
export function pick(settings: Settings, names: string): Settings {
  const wanted = names.split(" ");
  return Object.fromEntries(Object.entries(settings).filter(([name]) => wanted.includes(name)));
}

export function usesAlphaBeta(settings: Settings): boolean {
  return settings.algorithm !== "minimax";
}

const number = (text?: string) => (text ? +text : undefined);

export function boardOptions({ depth, scoring, cutoff, order, player }: Settings): BoardOptions {
  return { depth: number(depth), scoring, cutoff, order, player };
}

/** An order that trees lack is passed on all the same, for the engine to refuse. */
export function treeOptions({ depth, cutoff, order, root, branching }: Settings): TreeOptions {
  return { depth: number(depth), cutoff, order, root, branching: number(branching) } as TreeOptions;
}
