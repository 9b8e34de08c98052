// Each way of depending on the project, tried from a folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { build } from "esbuild";

const scratch = mkdtempSync(join(tmpdir(), "minimax-lab-"));
const repository = join(scratch, "repository");
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

const PROGRAM = `
  import init, { find_best_move } from "minimax-lab";
  import "minimax-lab/element";
  await init();
  console.log(find_best_move("XX..O....", true).move);`;

function project(name, files) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return folder;
}

// A repository of the working tree, so that changes not yet committed are tested too.
before(() => {
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").split(
    "\n",
  );
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "test",
  );
});

after(() => rmSync(scratch, { recursive: true }));

test("the npm tarball works in Node, through a bundler and with types", async () => {
  const folder = project("tarball", {
    "package.json": '{ "type": "module" }',
    "main.js": PROGRAM,
    "typed.ts": `${PROGRAM}
      const nodes: number = find_best_move(["XX.", ".O.", "..."], true, { order: "best" }).stats.nodes;
      // @ts-expect-error
      find_best_move("XX..O....", true, { dept: nodes });`,
  });
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", folder)
    .split("\n")
    .at(-1);
  run(folder, "npm", "install", `./${tarball}`);
  assert.equal(run(folder, process.execPath, "main.js"), "3");

  await build({
    absWorkingDir: folder,
    entryPoints: ["main.js"],
    bundle: true,
    format: "esm",
    outfile: "out.js",
  });
  assert.equal(run(folder, process.execPath, "out.js"), "3");
  assert.match(readFileSync(join(folder, "out.js"), "utf8"), /customElements\.define/);

  const tsc = resolve("node_modules/.bin/tsc");
  assert.equal(run(folder, tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts"), "");
});

test("npm install of a git URL builds the package", () => {
  const folder = project("git", { "package.json": '{ "type": "module" }', "main.js": PROGRAM });
  run(folder, "npm", "install", `git+file://${repository}`);
  assert.equal(run(folder, process.execPath, "main.js"), "3");
});

test("a Rust program can depend on the crate by git URL", () => {
  const folder = project("rust", {
    "Cargo.toml": `[package]
      name = "user"
      edition = "2024"
      [dependencies]
      minimax-lab = { git = "file://${repository}" }`,
    "src/main.rs": `fn main() {
      let board: minimax_lab::Board = "XX..O....".parse().unwrap();
      println!("{}", board.find_best_move(true, &Default::default()).unwrap().cell.number());
    }`,
  });
  assert.equal(run(folder, "cargo", "run", "--quiet"), "3");
});
