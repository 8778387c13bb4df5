// Saving and copying where downloads are dropped and the clipboard is denied. Chromium stands in for
// the apps, with WeChat's user agent and a recording share sheet.

import { button } from "./calculator-page.js";
import { expect, test } from "./support.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

const sheet = (page) => page.getByRole("dialog");

test.describe("in WeChat", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 13) Chrome/116.0 Mobile MicroMessenger/8.0" });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    }),
  );

  test("a map is a picture to press and hold", async ({ page }) => {
    await page.goto("");
    await button(page, "PNG").tap();
    const picture = sheet(page).getByRole("img", { name: "thuai4-mine.png" });
    await expect(picture).toHaveAttribute("src", /^data:image\/png/);
    await expect(picture).toHaveJSProperty("naturalWidth", 1800);
    await button(page, "Close").tap();
    await expect(sheet(page)).toBeHidden();
  });

  test("a rule file and a link are text to select", async ({ page }) => {
    await page.goto("#/workbench?rule=elo");
    await button(page, "Copy link").tap();
    await expect(page.getByLabel("Copy this by hand")).toHaveValue(/#\/calc\?rule=/);
    await button(page, "Save .toml").tap();
    await expect(sheet(page).getByRole("textbox")).toHaveValue(/^format = 1$/m);
  });

  test("a file goes to the share sheet, where there is one", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        window.shared = [file.name, (await file.text()).slice(0, 10)];
      };
    });
    await page.goto("");
    await button(page, "CSV").tap();
    await button(page, "Share…").tap();
    await expect
      .poll(() => page.evaluate("window.shared"))
      .toEqual(["thuai4-mine.csv", "rating_gap"]);
  });
});

test("any other phone browser downloads, and offers the same ways", async ({ page }) => {
  await page.goto("");
  await Promise.all([page.waitForEvent("download"), button(page, "SVG").tap()]);
  await button(page, "Other ways").tap();
  await expect(sheet(page).getByRole("textbox")).toHaveValue(/^<svg/);
});
