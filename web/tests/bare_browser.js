// Chromium with nothing watching it. Playwright records every response, which takes longer than drawing a tile does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium } from "./launch.js";

const FLAGS = (
  "--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
  "--disable-component-update --disable-sync --disable-extensions"
).split(" ");

export async function openBarePage() {
  const profile = mkdtempSync(join(tmpdir(), "wildseed-"));
  const flags = [...FLAGS, `--user-data-dir=${profile}`, ...(process.getuid() === 0 ? ["--no-sandbox"] : [])];
  const browser = spawn(findChromium(), flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  process.on("exit", () => browser.kill());

  // The DevTools protocol: JSON messages, each ended by a zero byte.
  const waiting = [];
  let rest = "";
  browser.stdio[4].on("data", (bytes) => {
    const messages = (rest + bytes).split("\0");
    rest = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) waiting[message.id]?.(message);
  });
  const call = async (method, params, sessionId) => {
    browser.stdio[3].write(`${JSON.stringify({ id: waiting.length, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((answer) => waiting.push(answer));
    if (error ?? result.exceptionDetails) throw new Error(JSON.stringify(error ?? result.exceptionDetails));
    return result;
  };

  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => call(method, params, sessionId);
  return {
    goto: (url) => send("Page.navigate", { url }),
    resize: (width, height) =>
      send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false }),
    async evaluate(work, argument) {
      const expression = `(${work})(${JSON.stringify(argument)})`;
      return (await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
    },
    async close() {
      await Promise.all([once(browser, "exit"), call("Browser.close")]);
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}
