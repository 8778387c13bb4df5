// From a slider's move to the finished frame, in the built site, on a stand-in for a slow phone.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { WWW } from "../../build/bundle.mjs";
import { median } from "../shared/measure.mjs";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true };
const SLOWDOWN = 4;
const FRAME_MS = 16.7;
const [WARM_UP, MOVES] = [20, 41];

/**
 * Runs in the page. Each move is timed from its event to the end of the frame's work on the main
 * thread: script, layout and the canvas's pixels.
 * @param {HTMLInputElement} slider
 * @param {number} moves
 */
async function drag(slider, moves) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("ll-heatmap canvas"));
  canvas.scrollIntoView({ block: "center" });
  const [min, max, first] = [Number(slider.min), Number(slider.max), canvas.toDataURL()];
  const { port1, port2 } = new MessageChannel();
  const times = [];
  for (let move = 1; move <= moves; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.valueAsNumber = min + ((max - min) * (1 + (move % 8))) / 10;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(0);
    });
    times.push(performance.now() - start);
  }
  if (canvas.toDataURL() === first) throw new Error("the slider did not change the map");
  return times;
}

/** @returns {Promise<import("../shared/measure.mjs").Figure[]>} */
export async function measure() {
  const site = pathToFileURL(join(WWW, "../dist/index.html"));
  const browser = await chromium.launch({ executablePath: process.env.LADDERLAB_BROWSER });
  /** @type {Record<string, { median_ms: number, worst_ms: number }>} */
  const cases = {};
  try {
    for (const rule of ["thuai6", "glicko2"]) {
      const page = await browser.newPage(PHONE);
      await page.goto(`${site}#/calc?rule=${rule}&lang=en`);
      await page.getByText("Tune the parameters").click();
      const tools = await page.context().newCDPSession(page);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      const slider = page.locator(".folds input[type=range]").first();
      const times = (await slider.evaluate(drag, WARM_UP + MOVES)).slice(WARM_UP);
      cases[rule] = { median_ms: median(times), worst_ms: Math.max(...times) };
      await page.close();
    }
  } finally {
    await browser.close();
  }
  const value = Math.max(...Object.values(cases).map((it) => it.median_ms));
  return [{ name: "slider_to_picture_ms", value, atMost: FRAME_MS, cases }];
}
