/** Runs in the sandbox: answers the page's requests about one JavaScript program. It judges nothing. */

import {
  type Argument,
  type Call,
  type Mode,
  type Reply,
  type Request,
  SLICE_MS,
  type Survey,
  type Value,
} from "../protocol.ts";
import { delayed, describe, failureOf, run, type Scope, Stop } from "./loader.ts";

type Callable = (...given: unknown[]) => unknown;
type Holder = Record<string, unknown>;

/** A global, or a part of an object, under its name in the survey. */
interface Variable {
  get(): unknown;
  set(value: unknown): void;
  owner?: Holder;
}

/** Passes of loops in one call on a nearly full board, and calls in one trace. */
const [MOST_TICKS, MOST_ENTERED] = [300_000, 3000];

const builtIns = new Set(Object.getOwnPropertyNames(globalThis));
const variables = new Map<string, Variable>();
const initial = new Map<string, unknown>();
let recursive: string[] = [];
let ticks = 0;
let board: unknown;
/** The board as it was given, in JSON. */
let start: string | undefined;
let entered: Value[] = [];

function tick(): void {
  if (ticks-- < 0) throw new Stop("endless", "a loop");
}

/** `value` as JSON can hold it, cut short if it is large. */
function plain(value: unknown, levels = 4): Value {
  if (typeof value === "number") return Math.max(-1e300, Math.min(value, 1e300));
  if (typeof value === "string") return value.slice(0, 40);
  if (typeof value !== "object" || !value) return typeof value === "boolean" ? value : null;
  const entries = Object.entries(value instanceof Set ? [...value] : value);
  if (!levels || entries.length >= 20) return "<object>";
  if (Array.isArray(value) || value instanceof Set)
    return Array.from(value, (each) => plain(each, levels - 1));
  return Object.fromEntries(entries.map(([key, each]) => [key, plain(each, levels - 1)]));
}

function attempt(action: () => unknown): unknown {
  ticks = MOST_TICKS;
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The program's own, if it has made one. */
function instanceOf(kind: object): unknown {
  const made = [...variables.values()].map(({ get }) => get());
  return (
    made.find((each) => each instanceof (kind as Callable)) ??
    Reflect.construct(kind as Callable, [])
  );
}

function findVariables(source: string, scopes: Scope[]): void {
  for (const name of new Set(source.match(/[A-Za-z_$][\w$]*/g))) {
    const isKnown = (scope: Scope) => attempt(() => scope(`(${name}, () => ${name})`));
    const isDeclared = new RegExp(
      `(function|class|var|let|const|,)\\s+[[{]?\\s*${name.replaceAll("$", "\\$")}\\b`,
    ).test(source);
    const scope = isDeclared && name !== "given" && scopes.findLast(isKnown);
    // A comma also comes before an argument, such as `JSON`, which is not the program's to set.
    const isBuiltIn = () => scope && scope(name) === Reflect.get(globalThis, name);
    if (builtIns.has(name) && isBuiltIn()) continue;
    const set = scope && attempt(() => scope(`(given) => { ${name} = given }`));
    if (set)
      variables.set(name, { get: isKnown(scope) as Variable["get"], set: set as Variable["set"] });
  }
  // An object's parts, and those of one instance of each class, are variables too.
  for (const [name, { get }] of [...variables]) {
    const value = get();
    const isClass =
      typeof value === "function" &&
      (/^class/.test(`${value}`) || Object.keys(value.prototype ?? {}).length > 0);
    const owner = (isClass ? attempt(() => instanceOf(value)) : value) as Holder;
    if (typeof owner !== "object" || !owner || Array.isArray(owner) || owner === globalThis)
      continue;
    const methods = isClass ? Object.getOwnPropertyNames(value.prototype) : [];
    // What its methods use may be set only when a game starts.
    const code = isClass
      ? `${value}`
      : Object.values(owner)
          .filter((each) => typeof each === "function")
          .join();
    const used = code.match(/(?<=\bthis\.)[\w$]+/g) ?? [];
    for (const key of [...Object.keys(owner), ...methods, ...used].filter(
      (key) => key !== "constructor",
    )) {
      variables.set(`${name}.${key}`, {
        get: () => owner[key],
        set: (value) => Reflect.set(owner, key, value),
        owner,
      });
    }
    if (isClass) variables.set(name, { get: () => owner, set() {} });
  }
}

function load(source: string): Survey {
  const survey: Survey = { functions: [], variables: {}, newBoards: [], strings: [] };
  try {
    ticks = MOST_TICKS;
    findVariables(source, run(source, tick));
  } catch (error) {
    return { ...survey, failure: failureOf(error) };
  }
  const functions = new Map<string, Callable>();
  for (const [name, { get }] of variables) {
    const value = attempt(get);
    initial.set(name, value);
    if (typeof value !== "function") survey.variables[name] = plain(value);
    else if (attempt(() => !`${value}`.includes("[native code]") && `${value}` !== "0"))
      functions.set(name, value as Callable);
  }
  survey.functions = describe(source, functions);
  recursive = survey.functions.filter((each) => each.isRecursive).map((each) => each.name);
  const makers = survey.functions.filter(
    (each) =>
      /init|new|create|empty|start|reset/i.test(each.name) && !each.required && !each.searches,
  );
  survey.newBoards = makers.map(({ name }) => plain(attempt(functions.get(name) as Callable)));
  survey.strings = [...new Set(source.match(/(["'`])[^\n"'`]{0,19}\1/g))].map((quoted) =>
    quoted.slice(1, -1),
  );
  return survey;
}

function traced(original: Callable): Callable {
  const isBoard = (each: unknown) =>
    Array.isArray(each) && (each.length > 8 || Array.isArray(each[0]));
  return function (this: unknown, ...given) {
    if (entered.length < MOST_ENTERED) entered.push(plain(given.find(isBoard) ?? board));
    return original.apply(this, given);
  };
}

const hasMoved = () => JSON.stringify(board) !== start;

function unlessMoved(original: Callable): Callable {
  return function (this: unknown, ...given) {
    return hasMoved() ? undefined : original.apply(this, given);
  };
}

/** What `name` holds when a call begins. */
function fresh(name: string, value: unknown, { restarts }: Call, mode: Mode): unknown {
  if (mode === "trace" && recursive.includes(name)) return traced(value as Callable);
  if (restarts.includes(name)) return unlessMoved(value as Callable);
  const isTable =
    JSON.stringify(survey.variables[name]) === "{}" &&
    !name.includes(".") &&
    typeof value === "object";
  return isTable ? Reflect.construct((value as object).constructor, []) : value;
}

/** Each call finds the program as it was just after loading. JavaScript is too quick to need memory. */
function answer(call: Call, mode: Mode): Reply {
  const given = (value: Argument) =>
    typeof value === "string" && value[0] === "$"
      ? value === "$board"
        ? board
        : initial.get(value.slice(1))
      : value;
  [board, entered, ticks] = [call.board, [], call.isSmall ? MOST_TICKS : Infinity];
  start = JSON.stringify(board);
  delayed.length = 0;
  try {
    for (const [name, value] of initial) variables.get(name)?.set(fresh(name, value, call, mode));
    // What the checker sets is no change of the program's.
    const before = new Map(initial);
    for (const [name, value] of Object.entries(call.variables)) {
      before.set(name, given(value));
      variables.get(name)?.set(before.get(name));
    }
    const called = variables.get(call.name) as Variable;
    const result = plain((called.get() as Callable).apply(called.owner, call.arguments.map(given)));
    // A program may pause before it moves, to look as if it thinks.
    if (result === null && !hasMoved()) delayed[0]?.();
    const isChanged = ([name, value]: [string, unknown]) =>
      typeof value !== "function" && variables.get(name)?.get() !== value;
    const changed = [...before]
      .filter(isChanged)
      .map(([name]) => [name, plain(variables.get(name)?.get())]);
    return { result, board: plain(board), changed: Object.fromEntries(changed), entered };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

let survey: Survey;

function respond(request: Request): Survey | Reply[] {
  if ("source" in request) {
    survey = load(request.source);
    return survey;
  }
  const [replies, end] = [[] as Reply[], performance.now() + SLICE_MS];
  for (const call of request.calls) {
    replies.push(answer(call, request.mode));
    if (performance.now() > end) break;
  }
  return replies;
}

// An async function that is called the wrong way fails after it has returned.
self.onunhandledrejection = (event) => event.preventDefault();

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = ({ data }) => port.postMessage(JSON.stringify(respond(JSON.parse(data))));
  port.postMessage(true);
};
