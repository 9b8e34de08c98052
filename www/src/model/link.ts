/** The link codec: the only place where settings are strings. Attributes are read here too. */

import { CHOICES, LARGEST_NUMBER, type Level, type Name, type Settings } from "./settings.ts";
import type { Rejected } from "./state.ts";

export type Pairs = readonly (readonly [name: string, value: string])[];

/** Longer addresses are cut short by many servers and mail programs. */
export const LONGEST_LINK = 8000;

interface Codec<Value> {
  /** What could be read of `text` and, if not all of it, what was expected. */
  read(text: string): { value?: Value; expected?: string };
  write(value: Value, others: Settings): string;
}

/** Other spellings that people type. */
const ALIASES = new Map(
  Object.entries({ center: "centre", easy: "1", medium: "2", hard: "3", true: "on", false: "off" }),
);

const bare = (text: string) => text.toLowerCase().replace(/[-_\s]/g, "");

/** One of `words`, which stands for the value at the same place in `values`. */
function spelt<Value>(words: readonly string[], values: readonly Value[]): Codec<Value> {
  return {
    read(text) {
      const wanted = ALIASES.get(bare(text)) ?? bare(text);
      const index = words.findIndex((word) => bare(word) === wanted);
      return index < 0 ? { expected: words.join(", ") } : { value: values[index] };
    },
    write: (value) => words[values.indexOf(value)] ?? "",
  };
}

const word = <Word extends string>(words: readonly Word[]) => spelt(words, words);

function whole(least: number, most = LARGEST_NUMBER): Codec<number> {
  return {
    read(text) {
      const value = Number(text);
      const isValid = /^\d+$/.test(text.trim()) && value >= least && value <= most;
      return isValid ? { value } : { expected: `${least}…${most}` };
    },
    write: String,
  };
}

const onOrOff = spelt(["off", "on"], [false, true]);

const asTyped: Codec<string> = { read: (value) => ({ value }), write: String };

/** In the order in which links are written. */
const CODECS: { [Each in Name]-?: Codec<NonNullable<Settings[Each]>> } = {
  view: word(CHOICES.view),
  algorithm: word(CHOICES.algorithm),
  human: word(CHOICES.human),
  first: word(CHOICES.first),
  player: word(CHOICES.player),
  scoring: word(CHOICES.scoring),
  cutoff: word(CHOICES.cutoff),
  order: word(CHOICES.order),
  heuristic: word(CHOICES.heuristic),
  memory: word(CHOICES.memory),
  root: word(CHOICES.root),
  level: spelt<Level>(["1", "2", "3"], [1, 2, 3]),
  exercise: word(CHOICES.exercise),
  windows: onOrOff,
  solution: onOrOff,
  lang: { read: (tag) => word(CHOICES.lang).read(tag.replace(/[-_].*/, "")), write: String },
  theme: word(CHOICES.theme),
  views: {
    read(text) {
      const items = (text.match(/[^\s,;]+/g) ?? []).map(word(CHOICES.view).read);
      const views = [...new Set(items.flatMap((item) => item.value ?? []))];
      const expected = items.find((item) => item.expected)?.expected;
      return { value: views.length ? views : undefined, expected };
    },
    write: (views) => views.join(","),
  },
  board: asTyped,
  tree: asTyped,
  levels: asTyped,
  size: whole(3, 8),
  line: whole(3, 8),
  // On 3×3 the cells run together, as in 519. They are parted once the board is read: see vet.ts.
  moves: {
    read: (text) =>
      /^[\d\s,;]*$/.test(text)
        ? { value: (text.match(/\d{1,9}/g) ?? []).map(Number) }
        : { expected: "1, 2, 3…" },
    write: (cells, { size = 3 }) => cells.join(size > 3 ? "," : ""),
  },
  depth: whole(1),
  branching: whole(2),
  height: whole(1),
  seed: whole(0),
  step: {
    read(text) {
      if (bare(text) === "end") return { value: "end" };
      const { value, expected } = whole(0).read(text);
      return { value, expected: expected && `${expected}, end` };
    },
    write: String,
  },
  scores: onOrOff,
  growth: whole(2, 10),
  picture: word(CHOICES.picture),
  code: onOrOff,
  zoom: whole(20, 400),
  unfold: {
    read: (value) => (/^\/(\d+\/)*$/.test(value) ? { value } : { expected: "/0/2/" }),
    write: String,
  },
  count: whole(0),
  counted: word(CHOICES.counted),
};

export const NAMES = Object.keys(CODECS) as Name[];

/** The setting that `typed` names, in any case. */
export function nameOf(typed: string): Name | undefined {
  return NAMES.find((name) => name === typed.trim().toLowerCase());
}

/** An empty value means the default. If a name is repeated, the last value counts. */
export function readSettings(pairs: Pairs): { settings: Settings; rejected: Rejected[] } {
  const settings: Partial<Record<Name, unknown>> = {};
  const rejected: Rejected[] = [];
  for (const [typed, text] of pairs) {
    const name = nameOf(typed);
    if (!name) {
      rejected.push({ why: "unknown", name: typed });
      continue;
    }
    const { value, expected } = text ? CODECS[name].read(text) : {};
    if (value === undefined) delete settings[name];
    else settings[name] = value;
    if (expected && text.trim()) rejected.push({ why: "value", name, value: text, expected });
  }
  return { settings: settings as Settings, rejected };
}

export function writeSettings(settings: Settings): [Name, string][] {
  return NAMES.flatMap((name): [Name, string][] => {
    const value = settings[name];
    const text = value === undefined ? "" : (CODECS[name] as Codec<unknown>).write(value, settings);
    return text ? [[name, text]] : [];
  });
}

/** The part of a link after `#`. */
export function toFragment(settings: Settings): string {
  return `${new URLSearchParams(writeSettings(settings))}`.replaceAll("%2C", ",");
}

/**
 * Splits an address into its settings and the address of the page itself. Settings follow `#`, but
 * are also taken from after `?`, where other names belong to the server.
 */
export function splitAddress(address: string): { page: string; pairs: Pairs } {
  const url = new URL(address);
  const inQuery = [...url.searchParams].filter(([name]) => nameOf(name));
  const inFragment = [...new URLSearchParams(url.hash.slice(1))];
  for (const [name] of inQuery) url.searchParams.delete(name);
  url.hash = "";
  return { page: url.href, pairs: [...inQuery, ...inFragment] };
}
