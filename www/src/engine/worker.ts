/** A second copy of the engine, for searches that would freeze the page. */

import { initSync } from "../../../build/engine.js";
import { type Call, run } from "./calls.ts";

const REPORT_MS = 150;

self.onmessage = ({ data }: MessageEvent<Call & { module: WebAssembly.Module }>) => {
  initSync({ module: data.module });
  const start = performance.now();
  let reported = 0;
  const progress = (nodes: number) => {
    const ms = performance.now() - start;
    if (ms - reported < REPORT_MS) return;
    reported = ms;
    postMessage({ nodes, ms });
  };
  postMessage(run(data, progress));
};
