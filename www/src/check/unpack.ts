/** The programs in files, notebooks and zips. Its library is slow to start, so import it late. */

import { unzipSync } from "fflate";
import type { SourceFile } from "../model/state.ts";
import { isHidden, LIMITS } from "./files.ts";

const refused = (name: string, problem: SourceFile["problem"]): SourceFile => ({
  name,
  source: "",
  problem,
});

function limitFor(name: string): number {
  if (/\.zip$/i.test(name)) return LIMITS.zip;
  return /\.ipynb$/i.test(name)
    ? LIMITS.notebook
    : /\.(py|[mc]?js|txt)$|^[^.]*$/i.test(name)
      ? LIMITS.program
      : 0;
}

const tooLarge = (name: string) => refused(name, limitFor(name) ? "tooLarge" : "otherLanguage");

/** A notebook's code cells, one after another. */
function codeOf(text: string): string {
  const cells: { cell_type: string; source: string | string[] }[] = JSON.parse(text).cells;
  return cells
    .flatMap((cell) => (cell.cell_type === "code" ? [cell.source].flat().join("") : []))
    .join("\n\n");
}

/** Course platforms zip the zips that students hand in, so one level of nesting is opened. */
function read(
  name: string,
  bytes: Uint8Array,
  budget: { bytes: number },
  depth: number,
): SourceFile[] {
  try {
    if (!/\.zip$/i.test(name)) {
      const text = new TextDecoder().decode(bytes);
      return [{ name, source: /\.ipynb$/i.test(name) ? codeOf(text) : text }];
    }
    if (depth > 1) return [refused(name, "unreadable")];
    const prefix = depth ? `${name}/` : "";
    const skipped: SourceFile[] = [];
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        const fits = limitFor(name) > 0 && originalSize <= Math.min(limitFor(name), budget.bytes);
        if (isHidden(name)) return false;
        if (fits) budget.bytes -= originalSize;
        else skipped.push(tooLarge(prefix + name));
        return fits;
      },
    });
    return [
      ...Object.entries(entries).flatMap(([inner, bytes]) =>
        read(prefix + inner, bytes, budget, depth + 1),
      ),
      ...skipped,
    ];
  } catch {
    return [refused(name, "unreadable")];
  }
}

export async function readFiles(files: [path: string, file: File][]): Promise<SourceFile[]> {
  const [found, budget] = [[] as SourceFile[], { bytes: LIMITS.unzipped }];
  for (const [path, file] of files.filter(([path]) => !isHidden(path))) {
    if (!limitFor(path) || file.size > limitFor(path)) found.push(tooLarge(path));
    else found.push(...read(path, new Uint8Array(await file.arrayBuffer()), budget, 0));
  }
  return found.sort((one, other) =>
    one.name.localeCompare(other.name, undefined, { numeric: true }),
  );
}
