// A small WebDriver client for the system's Firefox and WebKit, which Playwright cannot drive.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const HOST = "127.0.0.1";
const PATIENCE_MS = 30_000;

/** Repeats `check` until it stops throwing, or throws its last error. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Each starts its driver on `port`, by way of `run`, and gives the capabilities to ask for. */
const DRIVERS = {
  async Firefox(run, port) {
    await run("geckodriver", ["--host", HOST, "--port", port]);
    return { "moz:firefoxOptions": { args: ["-headless"] } };
  },
  // WebKitGTK has no headless mode, so it gets a virtual screen.
  async WebKit(run, port) {
    const screen = await run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [display] = await once(screen.stdout, "data");
    await run("WebKitWebDriver", [`--host=${HOST}`, `--port=${port}`], {
      env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" },
    });
    return {};
  },
};

/** Starts the browser `name` for the length of the test `context`. */
export async function startBrowser(name, context) {
  const port = await freePort();
  const programs = [];
  let session;

  async function run(program, args, options) {
    const child = spawn(program, args, { stdio: "ignore", ...options });
    await once(child, "spawn");
    programs.unshift(child);
    return child;
  }

  async function send(method, path, body) {
    const response = await fetch(`http://${HOST}:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(3 * PATIENCE_MS),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${value?.error}: ${value?.message}`);
    return value;
  }

  context.after(async () => {
    try {
      if (session) await send("DELETE", session);
    } finally {
      for (const program of programs) program.kill();
    }
  });

  const alwaysMatch = await DRIVERS[name](run, port);
  await eventually(() => send("GET", "status"));
  session = `session/${(await send("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;
  const post = (path, body = {}) => send("POST", `${session}/${path}`, body);
  await post("window/rect", { width: 1280, height: 1000 });

  const idOf = (element) => Object.values(element)[0];
  return {
    async open(url) {
      await post("url", { url: "about:blank" });
      await post("url", { url });
    },
    async enterFrame(index) {
      await post("frame", { id: null });
      await post("frame", { id: index });
    },
    /** Calls the function `code` in the page. An element comes back as a handle. */
    evaluate: (code, ...args) =>
      post("execute/sync", { script: `return (${code})(...arguments)`, args }),
    click: (element) => post(`element/${idOf(element)}/click`),
    type: (element, text) => post(`element/${idOf(element)}/value`, { text }),
  };
}
