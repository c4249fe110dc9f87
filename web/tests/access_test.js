import assert from "node:assert/strict";
import { command, eventually, MC, pageTest, SEED, titleOf } from "./harness.js";

const TABS = ["Layers", "Biomes", "Seeds", "Eyes", "Dragon", "Wildlife"];

async function checkDetailsOfMiddle(visit) {
  await visit.shows(".details", "/execute");
  const [x, , z] = (await visit.facts()).Position.split(", ");
  assert.ok(Math.abs(x - visit.address.x) <= 1 && Math.abs(z - visit.address.z) <= 100);
  const [place] = await command(["at", SEED, `(${x}, ${z})`, "--mc", MC, "--json"]);
  await visit.shows(".details h2", titleOf(place.biome));
}

pageTest("the keyboard alone works the map and the panels", async (visit, page) => {
  await visit.open({ zoom: 2 });
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); ++presses) {
      assert.ok(presses < 30, "the focus never gets there");
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(visit.button("Layers"));
  await page.keyboard.press("Enter");
  await tabTo(visit.field("Grid"));
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await visit.arrives({ layers: "grid", tab: "none" });

  await page.keyboard.press("/");
  await tabTo(page.locator("#map"));
  await page.keyboard.press("ArrowRight");
  await visit.arrives({ x: 20, z: 0 });
  await page.keyboard.press("+");
  await visit.arrives({ zoom: 3 });
  await page.keyboard.press("Enter");
  await checkDetailsOfMiddle(visit);
  await page.keyboard.press("Escape");
  await page.locator(".details").waitFor({ state: "detached" });

  const nameless = await page
    .locator("button, input, select, textarea")
    .evaluateAll((controls) =>
      controls
        .filter((it) => !(it.ariaLabel || it.labels?.length || (it.matches("button") && it.textContent)))
        .map((it) => it.outerHTML),
    );
  assert.deepEqual(nameless, []);
});

pageTest(
  "on a phone everything fits, a tap describes a place and a pinch zooms",
  async (visit, page) => {
    await visit.open({ zoom: 2, x: 3000, z: 0 });
    for (const tab of TABS) {
      await visit.button(tab).tap();
      const overflow = await page
        .locator("html, #world, .panel:not([hidden])")
        .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
      assert.deepEqual(overflow, [0, 0, 0], tab);
      assert.ok((await page.locator("#map").boundingBox()).height > 200, tab);
    }
    await visit.button("Close the panel").tap();
    await visit.arrives({ tab: "none" });
    const [left, top] = (await visit.pixelOf(3000, 0)).page;
    await page.touchscreen.tap(left, top);
    await checkDetailsOfMiddle(visit);

    const touch = await page.context().newCDPSession(page);
    const fingers = (apart) => [-1, 1].map((side) => ({ x: left + side * apart, y: top + 150 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
    for (const apart of [45, 60])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await visit.arrives({ zoom: 3 });
  },
  { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
);

pageTest(
  "the theme follows the system until one is chosen",
  async (visit, page) => {
    const isDark = (wanted) =>
      eventually(async () => {
        const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        assert.equal(Number(/\d+/.exec(paper)) < 64, wanted);
      });
    await visit.open({ zoom: 5 });
    await isDark(true);
    await page.emulateMedia({ colorScheme: "light" });
    await isDark(false);
    await visit.button("Switch between light and dark").click();
    await page.reload();
    await isDark(true);
  },
  { colorScheme: "dark" },
);

pageTest("the page works in a browser that blocks its storage", async (visit, page) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visit.open({ zoom: 5, tab: "layers" });
  await visit.button("Switch between light and dark").click();
  assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), "dark");
  await visit.shows("#layers-panel", "Relief");
});
