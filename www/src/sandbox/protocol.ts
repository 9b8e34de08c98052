/** What the page and a sandbox say to each other. It is the same for every language. */

export type Language = "python" | "javascript";

/** Anything that JSON can hold. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

export interface FunctionInfo {
  /** A method is `Class.method`. */
  name: string;
  line: number;
  parameters: string[];
  /** How many of them have no default. */
  required: number;
  /** Whether it calls itself, and whether it leads to a function that does. */
  isRecursive: boolean;
  searches: boolean;
  /** The names that it, and all that it calls, mention. */
  mentions: string[];
}

export interface Failure {
  /** `endless` is a loop or recursion that was stopped; `missing` is a module that is not here. */
  kind: "error" | "endless" | "missing";
  message: string;
  line?: number;
}

/** What loading a program finds. */
export interface Survey {
  functions: FunctionInfo[];
  /** Globals and `Class.attribute`s. Those that are used but never set are `null`. */
  variables: Record<string, Value>;
  /** What its functions for a new board return. */
  newBoards: Value[];
  /** The strings in the source that are a word or two long. */
  strings: string[];
  failure?: Failure;
}

/** An argument: the board, the one instance of a class, or a value. */
export type Argument = "$board" | `$${string}` | Value;

export interface Call {
  name: string;
  arguments: Argument[];
  board: Value;
  /** The variables that are set first. `$board` stands for the board. */
  variables: Record<string, Argument>;
  /** The functions that start a new game. Once the move is made they must not run, and wipe it out. */
  restarts: string[];
  /** Whether the board is so full that a long loop must be an endless one. */
  isSmall: boolean;
}

export interface Reply {
  result?: Value;
  /** The board afterwards, and the other variables that changed. */
  board?: Value;
  changed?: Record<string, Value>;
  failure?: Failure;
  /** In `trace` mode, the board at each call of a recursive function. */
  entered?: Value[];
}

/** `remember` answers a repeated recursive call from memory. `trace` records every one. */
export type Mode = "plain" | "remember" | "trace";

export type Request = { source: string } | { calls: Call[]; mode: Mode };

/** A sandbox replies to as many of a request's calls as it can in this long. */
export const SLICE_MS = 200;
