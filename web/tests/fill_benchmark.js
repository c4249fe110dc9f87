// Times how a 1920 × 1080 map fills at each zoom, beside the engine's time for the same samples.
// Usage: node web/tests/fill_benchmark.js [ADDRESS-PARTS], such as "mc=1.16.5" or "dim=nether"
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { openBarePage } from "./bare_browser.js";
import { startServer } from "./launch.js";

const ZOOMS = [5, 2, 1, 0, -1, -2, -4, -6, -10, -16];
const RUNS = 3;

/** Runs in the page. Gives the milliseconds to each state, and those that the server spent on samples until filled. */
async function timeView(fragment) {
  const map = document.getElementById("map");
  const states = ["coarse", "filled", "marked", "sharp"];
  const times = {};
  performance.clearResourceTimings();
  let start;
  await new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`the map is still ${map.dataset.state} after 30 seconds`)), 30_000);
    const observer = new MutationObserver(() => {
      start ??= performance.now();
      for (const state of states.slice(0, states.indexOf(map.dataset.state) + 1)) {
        times[state] ??= performance.now() - start;
      }
      if (times.sharp) done(observer.disconnect());
    });
    observer.observe(map, { attributeFilter: ["data-state"] });
    location.hash = fragment;
  });
  const tiles = performance
    .getEntriesByType("resource")
    .filter(({ responseEnd }) => responseEnd - start <= times.filled);
  return { ...times, samples: tiles.reduce((sum, { serverTiming }) => sum + (serverTiming[0]?.duration ?? 0), 0) };
}

const [server, page] = await Promise.all([startServer(), openBarePage()]);
const { threads } = await (await fetch(`${server.url}api/v1/status`)).json();
await page.resize(1920, 1080);
await page.goto(`${server.url}#tab=none&zoom=5`);
while (!(await page.evaluate(() => document.querySelector('[data-state="sharp"]') !== null))) await sleep(100);
const box = await page.evaluate(() => document.getElementById("map").getBoundingClientRect().toJSON());
await page.resize(2 * 1920 - box.width, 2 * 1080 - box.height);
// A new browser is busy with itself for a while.
await sleep(3000);

console.log(`Milliseconds, the median of ${RUNS} new seeds. "Engine" is its processor time over ${threads} threads.`);
console.log(
  "| Blocks a pixel | Coarse | Filled | Engine | Ratio | With markers | Sharpened |\n|---|---|---|---|---|---|---|",
);
let seed = 0;
for (const zoom of ZOOMS) {
  const runs = [];
  while (runs.length < RUNS) {
    const fragment = `#${process.argv[2] ?? ""}&seed=${++seed}&zoom=${zoom}&x=100&z=100&tab=none`;
    runs.push(await page.evaluate(timeView, fragment));
  }
  const { coarse, filled, marked, sharp, samples } = runs.sort((a, b) => a.filled - b.filled)[RUNS >> 1];
  const engine = samples / threads;
  const scale = zoom > 0 ? `1/${2 ** zoom}` : (2 ** -zoom).toLocaleString("en");
  const whole = (...times) => times.map((time) => time.toFixed(0));
  console.log(
    `| ${[scale, ...whole(coarse, filled, engine), (filled / engine).toFixed(1), ...whole(marked, sharp)].join(" | ")} |`,
  );
}
console.log(`The load average is ${loadavg()[0].toFixed(1)}; other work on the machine lengthens all but "Engine".`);
await page.close();
await server.stop();
