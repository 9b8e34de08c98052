// Each way of depending on the project, tried from a folder outside the checkout.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";

const scratch = mkdtempSync(join(tmpdir(), "minimax-lab-"));
const repository = join(scratch, "repository");

const env = {
  ...process.env,
  // The crate is compiled afresh, but its dependencies need not be.
  CARGO_TARGET_DIR: resolve(process.env.CARGO_TARGET_DIR ?? "target"),
  // The build must survive a space in the home folder, and git as it is set up on Windows.
  TOOLS: join(scratch, "my tools"),
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: "core.autocrlf",
  GIT_CONFIG_VALUE_0: "true",
  npm_config_audit: "false",
  npm_config_prefer_offline: "true",
};

async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env });
  return stdout.trim();
}

const PROGRAM = `
  import init, { find_best_move } from "minimax-lab";
  import "minimax-lab/element";
  await init();
  console.log(find_best_move("XX..O....", true).move);`;

const TYPED_PROGRAM = `
  import init, { type BoardOptions, type EngineError, find_best_move } from "minimax-lab";
  import "minimax-lab/element";
  await init();
  const options: BoardOptions = { order: "best" };
  const nodes: number = find_best_move(["XX.", ".O.", "..."], true, options).stats.nodes;
  const code: EngineError["code"] = "game_over";
  // @ts-expect-error
  find_best_move("XX..O....", true, { dept: nodes });
  // @ts-expect-error: what only the page uses is not declared
  import { Recording } from "minimax-lab";`;

function project(name, files) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return folder;
}

describe("packages", { concurrency: true }, () => {
  // A repository of the working tree, so that changes not yet committed are tested too.
  before(async () => {
    const files = await run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard");
    for (const file of files.split("\n").filter(existsSync)) cpSync(file, join(repository, file));
    const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(repository, "git", ...author, "commit", "-m", "test");
    symlinkSync(process.env.TOOLS ?? join(homedir(), ".cache/minimax-lab"), env.TOOLS);
  });

  after(() => rmSync(scratch, { recursive: true }));

  test("the npm tarball works in Node, through a bundler and with types", async () => {
    const folder = project("tarball", {
      "package.json": '{ "type": "module" }',
      "main.js": PROGRAM,
      "typed.ts": TYPED_PROGRAM,
    });
    const packed = await run(".", "npm", "pack", "--silent", "--pack-destination", folder);
    await run(folder, "npm", "install", `./${packed.split("\n").at(-1)}`);
    assert.equal(await run(folder, process.execPath, "main.js"), "3");

    await build({
      absWorkingDir: folder,
      entryPoints: ["main.js"],
      bundle: true,
      format: "esm",
      outfile: "out.js",
    });
    assert.equal(await run(folder, process.execPath, "out.js"), "3");
    assert.match(readFileSync(join(folder, "out.js"), "utf8"), /customElements\.define/);

    // The declarations must not need the DOM's, which a program for Node does not have.
    const tsc = resolve("node_modules/.bin/tsc");
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"];
    assert.equal(await run(folder, tsc, ...flags, "typed.ts"), "");
  });

  test("npm install of a git URL builds the package, when allowed as docs/api.md says", async () => {
    const url = `git+${pathToFileURL(repository)}`;
    const folder = project("git", {
      ".npmrc": "allow-git=root",
      "package.json": JSON.stringify({ type: "module", allowScripts: { [url]: true } }),
      "main.js": PROGRAM,
    });
    await run(folder, "npm", "install", url);
    assert.equal(await run(folder, process.execPath, "main.js"), "3");
  });

  test("a Rust program can depend on the crate by git URL", async () => {
    const folder = project("rust", {
      "Cargo.toml": `[package]
        name = "user"
        edition = "2024"
        [dependencies]
        minimax-lab = { git = "${pathToFileURL(repository)}" }`,
      "src/main.rs": `fn main() {
        let board: minimax_lab::Board = "XX..O....".parse().unwrap();
        println!("{}", board.find_best_move(true, &Default::default()).unwrap().cell.number());
      }`,
    });
    assert.equal(await run(folder, "cargo", "run", "--quiet", "--target-dir", "target"), "3");
  });
});
