/** Program: a student's own code, or a whole class's, checked on every position. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { droppedFiles, LIMITS } from "../../check/files.ts";
import {
  bringBack,
  checkCurrent,
  currentFile,
  editFile,
  MOST_FILES,
  openFiles,
  stopChecking,
} from "../../model/program.ts";
import type { Context } from "../../ui/context.ts";
import { button, type Content, valueIn } from "../../ui/controls.ts";
import { errors } from "../../ui/messages.ts";
import type { ProgramResults } from "../../work/program.ts";
import type { View } from "../view.ts";
import { classTable } from "./class.ts";
import { countPanel } from "./count.ts";
import example from "./example.txt";
import { linesPanel } from "./lines.ts";
import { reportOn } from "./report.ts";
import starter from "./starter.py";

async function open({ dispatch }: Context, files: [string, File][]): Promise<void> {
  const { readFiles } = await import("../../check/unpack.ts");
  const found = await readFiles(files);
  if (found.length) dispatch(openFiles(found, true));
}

function picker(context: Context, label: string, isFolder: boolean): TemplateResult {
  const onChange = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    await open(
      context,
      [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]),
    );
    input.value = ""; // so that the same file can be chosen again
  };
  return html`<label class="picker">${label}<input type="file" multiple ?webkitdirectory=${isFolder} @change=${onChange}></label>`;
}

/** The source, with its lines numbered, since failures name a line. */
function sourceField({ t, state, dispatch }: Context): TemplateResult {
  const { name, source } = currentFile(state.program);
  const numbers = Array.from(source.split("\n", 9999), (_, index) => index + 1).join("\n");
  const onScroll = (event: Event) => {
    const field = event.target as HTMLTextAreaElement;
    field.previousElementSibling?.scrollTo(0, field.scrollTop);
  };
  const onKey = (event: KeyboardEvent) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && dispatch(checkCurrent);
  return html`<label class="field"><span>${t.sourceCode}${name && ` · ${name}`}</span>
    <div class="listing"><pre aria-hidden="true">${numbers}</pre>
    <textarea wrap="off" spellcheck="false" autocapitalize="off" maxlength=${LIMITS.program} placeholder=${t.pasteProgram} .value=${live(source)}
      @input=${(event: Event) => dispatch(editFile({ source: valueIn(event) }))} @scroll=${onScroll} @keydown=${onKey}></textarea></div></label>`;
}

function buttons(context: Context, { isRunning }: ProgramResults): TemplateResult {
  const { t, state, dispatch } = context;
  const { source } = currentFile(state.program);
  return html`<div class="row">
    ${isRunning ? button(t.stop, () => dispatch(stopChecking)) : button(t.check, () => dispatch(checkCurrent), { kind: "primary", off: !source.trim() })}
    ${picker(context, t.openFiles, false)} ${picker(context, t.openFolder, true)}
    ${button(t.starter, () => dispatch(openFiles([{ name: "starter.py", source: starter }], false)))}
    ${state.program.before ? button(t.bringBack, () => dispatch(bringBack), { kind: "link" }) : ""}
  </div>`;
}

function welcome({ t, dispatch }: Context): Content {
  const tryExample = () => dispatch(openFiles([{ name: "example.js", source: example }], true));
  return html`<h2>${t.programTitle}</h2><p>${t.programIntro}</p>
    <p>${button(t.tryExample, tryExample, { kind: "primary" })}</p><p class="quiet">${t.programPrivacy}</p>`;
}

function draw(context: Context, results: ProgramResults): TemplateResult {
  const { t, state } = context;
  const { files, current, leftOut } = state.program;
  const checked = results.checked[current];
  const isFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const onDrop = async (event: DragEvent) => {
    if (!isFiles(event)) return;
    event.preventDefault();
    open(context, await droppedFiles(event.dataTransfer as DataTransfer));
  };
  return html`<div class="program" @dragover=${(event: DragEvent) => isFiles(event) && event.preventDefault()} @drop=${onDrop}>
    ${errors(context, leftOut ? t.filesLeftOut(leftOut, MOST_FILES) : undefined)}
    ${files.length > 1 ? classTable(context, results) : ""}
    <div class="halves">
      <div>${sourceField(context)} ${buttons(context, results)}</div>
      <div class="findings">${checked ? reportOn(context, checked) : welcome(context)}</div>
    </div>
    ${linesPanel(context, results.lines)} ${countPanel(context, results.counting)}
  </div>`;
}

export const programView: View<ProgramResults> = { draw };
