/** Runs in the sandbox: loads a student's script, with a page and a console that do nothing. */

import type { Failure, FunctionInfo } from "../protocol.ts";

/** Evaluates code where some of the student's names are in scope. `given` is in scope too. */
export type Scope = (code: string, given?: unknown) => unknown;

export class Stop {
  readonly kind;
  readonly message;

  constructor(kind: Failure["kind"], message: string) {
    this.kind = kind;
    this.message = message;
  }
}

/** Anything can be read from it or done to it. What waits for the page to load is called at once. */
const stub: object = new Proxy(() => {}, {
  get: (_, key) =>
    key === Symbol.iterator ? () => [].values() : key === Symbol.toPrimitive ? () => 0 : stub,
  set: () => true,
  construct: () => stub,
  apply(_, __, [event, listener]) {
    if (event === "DOMContentLoaded" || event === "load") listener();
    return stub;
  },
});

const ask = () => {
  throw new Stop("error", "prompt() was called");
};
/** What the program has put off with `setTimeout`. */
export const delayed: (() => void)[] = [];
const delay = (action: () => void) => delayed.length || delayed.push(action);

const STUBBED =
  "document window console require module exports process alert confirm setInterval requestAnimationFrame $ jQuery React";
const CAPTURE = "__scope((__code, given) => eval(__code));";

/** Every change keeps each line where it was. `const` becomes `let`, so that it can be set. */
function prepare(source: string): string {
  return source
    .replace(/^[ \t]*import\b[^;\n(]*;?|^#!.*|^[ \t]*export\s*\{[^}\n]*\};?/gm, "")
    .replace(/^([ \t]*)export (default )?/gm, "$1")
    .replace(/\bconst(?=\s)/g, "let")
    .replace(/\bwhile\s*\(/g, "$&__tick(), ")
    .replace(/\b(for\s*\([^;{}\n]{0,80};)(\s*;)?/g, (all, start, empty) =>
      / (of|in) /.test(start) ? all : `${start}__tick(), ${empty ? "true;" : ""}`,
    )
    .replace(
      /([;{}]\s*\n[ \t]+)(?=function\s+[\w$]+|let [\w$]+ = (?:function|\([^()\n]*\) =>))/g,
      `$1${CAPTURE}`,
    );
}

export function failureOf(error: unknown): Failure {
  const line = Number(/student\.js:(\d+)/.exec((error as Error)?.stack ?? "")?.[1]) || undefined;
  if (error instanceof Stop) return { kind: error.kind, message: error.message };
  const kind = /call stack|too much recursion/i.test(`${error}`) ? "endless" : "error";
  return { kind, message: `${error}`.slice(0, 200), line };
}

/** Runs `source` as far as it goes, and gives the scopes that it opened. A syntax error throws. */
export function run(source: string, tick: () => void): Scope[] {
  const scopes: Scope[] = [];
  const names = STUBBED.split(" ");
  // biome-ignore lint/security/noGlobalEval: running the student's code is this worker's job
  const start = globalThis.eval(
    `(function (__scope, __tick, prompt, setTimeout, localStorage, ${names}) { return function () { ${CAPTURE}${prepare(source)}\n} })\n//# sourceURL=student.js`,
  );
  try {
    start(
      (scope: Scope) => scopes.length < 200 && scopes.push(scope),
      tick,
      ask,
      delay,
      { getItem: () => null, setItem() {}, removeItem() {} },
      ...names.map(() => stub),
    )();
  } catch {
    // The game that it starts has no player. Its functions are defined all the same.
  }
  return scopes;
}

/** The names of a function's parameters, from its text. */
function parametersOf(text: string): string[] {
  const list = /^(?:async\s+)?([\w$]+)\s*=>/.exec(text)?.[1] ?? /\(([^)]*)\)/.exec(text)?.[1] ?? "";
  return list.split(",").flatMap((each) => /[\w$]+/.exec(each)?.[0] ?? []);
}

/** Whether a function declares another inside it that is called twice or more, as a search is. */
function hasInnerSearch(body: string): boolean {
  const inner = [...body.matchAll(/function\s+([\w$]+)|([\w$]+) = (?:function|\([^()]*\) =>)/g)];
  const calls = body.replace(/function\s+[\w$]+/g, "").match(/[\w$]+(?=\s*\()/g) ?? [];
  return inner.some(([, one, other]) => calls.filter((name) => name === (one ?? other)).length > 1);
}

/** `functions` maps each name, or `Class.method`, to the function. */
// biome-ignore lint/complexity/noBannedTypes: these are any functions at all
export function describe(source: string, functions: Map<string, Function>): FunctionInfo[] {
  const own = (name: string) => name.replace(/.*\./, "");
  const reach = new Map<string, Set<string>>();
  const enclosing = new Set<string>();
  for (const [name, each] of functions) {
    const body = `${each}`.replace(/^[^(=]*|\/\/.*/g, "");
    reach.set(own(name), new Set(body.match(/[\w$]+(?=\s*\()/g)));
    if (hasInnerSearch(body)) enclosing.add(own(name));
  }
  for (const reached of reach.values()) {
    for (const name of reached) for (const further of reach.get(name) ?? []) reached.add(further);
  }
  const isRecursive = (name: string) => reach.get(name)?.has(name) ?? false;
  return [...functions].map(([name, each]) => {
    const at = source.search(
      new RegExp(
        `(function\\s+|^\\s*)${own(name).replaceAll("$", "\\$")}\\s*\\([^)]*\\)\\s*\\{|\\b${own(name)}\\s*=`,
        "m",
      ),
    );
    return {
      name,
      line: source.slice(0, at + own(name).length).split("\n").length,
      parameters: parametersOf(`${each}`),
      required: each.length,
      mentions: [
        ...new Set(
          [...functions].flatMap(([other, its]) =>
            other === name || reach.get(own(name))?.has(own(other))
              ? (`${its}`.match(/[\w$]+/g) ?? [])
              : [],
          ),
        ),
      ],
      isRecursive: isRecursive(own(name)),
      searches: [own(name), ...(reach.get(own(name)) ?? [])].some(
        (each) => isRecursive(each) || enclosing.has(each),
      ),
    };
  });
}
