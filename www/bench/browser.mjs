// Runs a suite in Chromium, bundled as the site's own code is.

import { chromium } from "@playwright/test";
import { assets } from "../build/assets.mjs";
import { bundleOne, WWW } from "../build/bundle.mjs";

/**
 * Calls the `measure` that a file exports, in a browser of its own.
 * @param {string} path
 * @returns {Promise<{ figures: import("./shared/measure.mjs").Figure[], runtime: string }>}
 */
export async function measureInBrowser(path) {
  const content = await bundleOne({
    entryPoints: [path],
    absWorkingDir: WWW,
    format: "iife",
    globalName: "suite",
    loader: { ".csv": "text" },
    plugins: [assets()],
  });
  const browser = await chromium.launch({ executablePath: process.env.LADDERLAB_BROWSER });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1500 } });
    await page.addScriptTag({ content });
    const figures = await page.evaluate("suite.measure()");
    return { figures, runtime: `Chromium ${browser.version()}` };
  } finally {
    await browser.close();
  }
}
