// What goes wrong: wild numbers, dead Workers, old browsers and long sessions.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support.js";

/** Every tool, on a small job. */
const PLACES = [
  "calc?rule=thuai6&legs=",
  "workbench?rule=elo&tool=audit",
  "workbench?rule=elo&tool=publish",
  "workbench?rule=elo&tool=export",
  "seasons?tab=replay&second=elo",
  "seasons?tab=plan",
  "seasons?tab=evaluate&second=glicko2",
  "seasons?tab=publish",
  "seasons?tab=simulate&rules=elo&teams=6&games=4&seasons=10",
  "ranks?games_judged=8&up=6,8&down=6,8&vs_rank=15k",
  "search?moves=h8,h9&think=2000",
  "search?tab=metrics&nodes=5000",
  "search?tab=match&openings=1&move_nodes=100",
];

const settled = async (page) => {
  await expect(page.locator("main .card").first()).toBeVisible();
  // Work starts after a pause in typing, the longest of which is half a second.
  await page.waitForTimeout(700);
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 30_000 });
};

async function unfold(page, place) {
  await page.goto(`index.html#/${place}`);
  await settled(page);
  await page.locator("details:not([open])").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
}

for (const place of PLACES) {
  test(`${place} fits a phone, passes axe, and is all in Chinese`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await unfold(page, `${place}&lang=zh&theme=${place.length % 2 ? "dark" : "light"}`);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const prose = await page.locator("main").evaluate((main) => {
      const labels = [...main.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
      const copy = new DOMParser().parseFromString(main.innerHTML, "text/html").body;
      for (const code of copy.querySelectorAll("code, pre, ll-editor")) code.remove();
      return [copy.textContent, ...labels].join("\n");
    });
    expect(prose.match(/\b[A-Za-z]+ [a-z]+ [a-z]+\b/g)).toBeNull();
    await page.getByRole("button", { name: "English", exact: true }).first().click();
    await expect(page.locator("html")).toHaveAttribute("lang", /^en/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

for (const place of PLACES.filter((place) => !/publish|export|replay|evaluate/.test(place))) {
  test(`${place} survives any number in any field`, async ({ page }) => {
    test.slow();
    await unfold(page, `${place}&lang=en`);
    const fields = page.locator("ll-number input");
    await expect(fields.first()).toBeVisible();
    const labels = await fields.evaluateAll((all) => all.map((field) => field.ariaLabel));
    // Each round waits less than the pause before background work, so only the last of a field's
    // values reaches the Worker. The order turns, so that each value gets there for some field.
    const wild = ["1e15", "-1e15", "1e-300", "0", "-1"];
    for (const [turn, label] of [...new Set(labels)].entries()) {
      const field = page.locator(`ll-number input[aria-label="${label}"]`).first();
      const before = await field.inputValue();
      for (const text of [
        "NaN",
        "Infinity",
        "1e999",
        ...wild.map((_, i) => wild[(i + turn) % 5]),
      ]) {
        await field.fill(text);
      }
      await page.waitForTimeout(550);
      await field.fill(before);
    }
    await settled(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a Worker that dies is reported, and the work runs again", async ({ page }) => {
  await page.goto("index.html#/ranks?lang=en&record=WWL");
  await expect(page.getByTestId("straight-wins")).toHaveText("17");
  await settled(page);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      self.postMessage = () => {};
      self.addEventListener("message", () => {
        throw new RangeError("out of memory");
      });
    });
  }
  await page.getByRole("button", { name: "Add a win" }).click();
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await expect(page.getByLabel("My results")).toHaveValue("WWLW");
  await page.getByRole("button", { name: "Run again" }).click();
  await expect(page.getByTestId("straight-wins")).toHaveText("16");
});

test("memory stays flat over 10,000 redraws", async ({ page }) => {
  test.setTimeout(400_000);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      globalThis.memory = instance.exports.memory;
      return instance;
    };
  });
  await page.setViewportSize({ width: 240, height: 400 });
  await page.goto("index.html#/calc?rule=elo&lang=en");
  await page.getByText("Tune the parameters").click();
  const client = await page.context().newCDPSession(page);
  const bytesAfter = async (redraws) => {
    const drawn = await page
      .getByRole("slider", { name: "k", exact: true })
      .evaluate(async (slider, redraws) => {
        const canvas = document.querySelector(".map canvas");
        // A map that is off screen is not redrawn during a drag.
        canvas.scrollIntoView();
        await new Promise((seen) => new IntersectionObserver(seen).observe(canvas));
        await new Promise(requestAnimationFrame);
        const context = canvas.getContext("2d");
        let drawn = 0;
        context.putImageData = () => drawn++;
        for (let i = 0; i < redraws; i++) {
          slider.valueAsNumber = 10 + (i % 40);
          slider.dispatchEvent(new Event("input"));
          // The page redraws in microtasks. Painting every redraw as well would take minutes.
          for (let turn = 0; turn < 100 && drawn <= i; turn++) await null;
          if (i % 100 === 0) await scheduler.yield();
        }
        return drawn;
      }, redraws);
    expect(drawn).toBe(redraws);
    await client.send("HeapProfiler.collectGarbage");
    const { usedSize: heap } = await client.send("Runtime.getHeapUsage");
    return { heap, wasm: await page.evaluate(() => memory.buffer.byteLength) };
  };
  const [warm, later] = [await bytesAfter(400), await bytesAfter(10_000)];
  expect(later.wasm - warm.wasm).toBeLessThan(500_000);
  expect(later.heap - warm.heap).toBeLessThan(2_000_000);
});
