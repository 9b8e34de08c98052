/** Actions of the Program view. */

import { type Action, moveOn, type Program, type SourceFile, update } from "./state.ts";

export const MOST_FILES = 500;

export function setProgram(changes: Partial<Program>): Action {
  return (state) => update(moveOn(state), "program", changes);
}

export function currentFile({ files, current }: Program): SourceFile {
  return files[current] ?? { name: "", source: "" };
}

export function editFile(changes: Partial<SourceFile>): Action {
  return (state) => {
    const { files, current } = state.program;
    return setProgram({
      files: files.with(current, { ...currentFile(state.program), ...changes, problem: undefined }),
    })(state);
  };
}

export const checkCurrent: Action = (state) =>
  setProgram({ request: { files: [state.program.current] } })(state);

export const stopChecking = setProgram({ request: undefined });

/** Opens `files` in place of those now open, and checks them all if `areChecked`. */
export function openFiles(all: readonly SourceFile[], areChecked: boolean): Action {
  return (state) => {
    const { files: old, before } = state.program;
    const files = all.slice(0, MOST_FILES);
    const request = areChecked ? { files: files.map((_, index) => index) } : undefined;
    const isWorthKeeping = old.some(
      ({ name, source }) => source.trim() && !name.startsWith("example."),
    );
    return setProgram({
      files,
      current: 0,
      request,
      leftOut: all.length - files.length,
      before: isWorthKeeping ? old : before,
    })(state);
  };
}

export const bringBack: Action = (state) => {
  const { before, files } = state.program;
  return before
    ? setProgram({ files: before, before: files, current: 0, request: undefined, leftOut: 0 })(
        state,
      )
    : state;
};

/** Only the open file is kept over a reload, and nothing runs until it is asked to again. */
export function keptProgram(program: Program): Program {
  return {
    ...program,
    files: [currentFile(program)],
    current: 0,
    before: undefined,
    request: undefined,
    leftOut: 0,
  };
}

const THAI_DIGITS = "๐๑๒๓๔๕๖๗๘๙";

/** Reads `18297`, `18,297`, `18 297` or `18.297`, in Thai digits too. */
export function readCount(typed: string): number | undefined {
  const text = typed.trim().replace(/[๐-๙]/g, (digit) => `${THAI_DIGITS.indexOf(digit)}`);
  const isCount = /^(\d{1,9}|\d{1,3}([,.\s_']\d{3}){1,2})$/.test(text);
  return isCount ? Number(text.replace(/\D/g, "")) : undefined;
}
