/** Runs in the sandbox: starts Pyodide from the bytes that the page sends, and then the harness. */

import { loadPyodide } from "pyodide";
import { inflate } from "../../engine/inflate.ts";
import { SLICE_MS } from "../protocol.ts";
import harness from "./harness.py";
import loader from "./loader.py";
import numpy from "./numpy.py";
import stubs from "./stubs.py";
import values from "./values.py";

/** Past this, Python raises `MemoryError`. */
const MOST_BYTES = 512 * 2 ** 20;

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function start(files: Record<string, string>): Promise<(request: string) => string> {
  const bytesOf = (url: unknown) => inflate(files[`${url}`.replace(/.*\//, "")] ?? "");
  globalThis.fetch = async (url) =>
    new Response(await bytesOf(url), { headers: { "content-type": "application/wasm" } });
  const module = new TextDecoder().decode(await bytesOf("pyodide.asm.mjs"));
  limitMemory();
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: (await import(`data:text/javascript,${encodeURIComponent(module)}`))
      .default,
    lockFileContents: new TextDecoder().decode(await bytesOf("pyodide-lock.json")),
    jsglobals: {},
    stdout() {},
    stderr() {},
  });
  for (const [name, source] of Object.entries({ loader, numpy, stubs, values }))
    pyodide.FS.writeFile(`${name}.py`, source);
  pyodide.runPython(harness);
  return pyodide.runPython(`Harness(${SLICE_MS / 1000}).respond`);
}

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = async ({ data }) => {
    const respond = await start(data).catch(() => undefined);
    port.onmessage = ({ data }) => port.postMessage(respond?.(data));
    port.postMessage(respond !== undefined);
  };
  port.postMessage(true);
};
