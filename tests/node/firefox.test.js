// One whole game in Firefox, through WebDriver, since Playwright cannot drive a stock Firefox.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on } from "node:events";
import { resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

async function startFirefox(context) {
  const driver = spawn("geckodriver", ["--host", "127.0.0.1", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  let address;
  for await (const [output] of on(driver.stdout, "data")) {
    address = /Listening on (\S+)/.exec(output)?.[1];
    if (address) break;
  }
  const send = async (method, path, body) => {
    const response = await fetch(`http://${address}/session${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  let session;
  context.after(async () => {
    if (session) await send("DELETE", `/${session.sessionId}`);
    driver.kill();
  });
  session = await send("POST", "", {
    capabilities: { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"] } } },
  });
  return (path, body = {}) => send("POST", `/${session.sessionId}/${path}`, body);
}

test("a whole game in Firefox, with its coarse clock", { timeout: 180_000 }, async (context) => {
  const post = await startFirefox(context);
  const inLab = (code) =>
    post("execute/sync", {
      script: `const lab = document.querySelector("minimax-lab").shadowRoot; return ${code}`,
      args: [],
    });
  const text = (part) => inLab(`lab.querySelector("[part=${part}]")?.innerText ?? ""`);
  const waitFor = async (part, pattern) => {
    while (!pattern.test(await text(part))) await sleep(50, null, { signal: context.signal });
  };

  await post("url", { url: pathToFileURL(resolve("dist/index.html")).href });
  await waitFor("status", /Your turn/);
  for (const [cell, answer] of [
    [5, "played 1"],
    [9, "played 3"],
    [2, "played 8"],
    [4, "played 6"],
    [7, "draw"],
  ]) {
    const [id] = Object.values(await inLab(`lab.querySelectorAll("[part=cell]")[${cell - 1}]`));
    await post(`element/${id}/click`);
    await waitFor("status", new RegExp(answer));
  }
  await waitFor("moves", /^[^…]*$/);
  assert.match(await text("moves"), /2,316\s+961/);
  assert.equal((await text("moves")).match(/\s(0\.0*)?[1-9][\d.,]* [mµn]s/g).length, 4);
});
