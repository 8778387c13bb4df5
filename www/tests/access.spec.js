// Language, theme, small screens, the keyboard and assistive technology.

import AxeBuilder from "@axe-core/playwright";
import { button, expectChanges, field, heatmap } from "./calculator-page.js";
import { expect, test } from "./support.js";

/** The sum of red, green and blue in the corner of the heatmap. */
const paper = (page) =>
  heatmap(page)
    .locator("canvas")
    .evaluate((canvas) => {
      const [red, green, blue] = canvas
        .getContext("2d")
        .getImageData(canvas.width - 1, 0, 1, 1).data;
      return red + green + blue;
    });

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page and its messages are in Chinese until the reader chooses", async ({ page }) => {
    await page.goto("");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await field(page, "我的得分").fill("很多");
    await expect(page.getByRole("alert")).toContainText("数");
    await button(page, "English").click();
    await expect(page.getByRole("alert")).toContainText("number");
    await page.goto("");
    await expect(page).toHaveTitle(/Calculator/);
  });
});

test("the theme follows the browser until the reader chooses, charts included", async ({
  page,
}) => {
  await page.goto("");
  await expect.poll(() => paper(page)).toBeGreaterThan(700);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(button(page, "Dark theme")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => paper(page)).toBeLessThan(150);
  await button(page, "Dark theme").click();
  await page.reload();
  await expect.poll(() => paper(page)).toBeGreaterThan(700);
});

for (const lang of ["en", "zh"]) {
  test(`nothing overflows at 360 px, in ${lang}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const place of [
      "calc?rule=thuai4",
      "calc?rule=thuai6&legs=",
      "calc?rule=thuai9&minus=thuai6-competition",
      "calc?ratings=999999999,999999999&scores=999999999,1",
      `calc?rule=${"x".repeat(200)}`,
      "gallery?layer=sum",
    ]) {
      await page.goto(`#/${place}&lang=${lang}`);
      await expect(page.locator("canvas").last()).toHaveAttribute("width");
      for (const shut of await page.locator("details:not([open]) > summary").elementHandles()) {
        await shut.click();
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(360);
    }
  });

  for (const view of ["calc", "gallery"]) {
    for (const theme of ["light", "dark"]) {
      test(`axe finds nothing in ${view}, ${lang}, ${theme}`, async ({ page }) => {
        await page.goto(`#/${view}?lang=${lang}&theme=${theme}&set=gap_scale:60`);
        await expect(page.locator("canvas").last()).toHaveAttribute("width");
        if (view === "calc") {
          await page.locator("details:not([open]) > summary").first().click();
          await page.getByRole("textbox").first().fill("?");
          await expect(page.getByRole("alert")).toBeVisible();
        }
        await page.getByRole("application").first().press("ArrowUp");
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
      });
    }
  }
}

test("the keyboard alone reaches the game, the map and what follows it", async ({ page }) => {
  await page.goto("");
  await expectChanges(page, "+256", "−30");
  const tabTo = async (control) => {
    const focused = () => control.evaluate((element) => element === document.activeElement);
    for (let stop = 0; stop < 25 && !(await focused()); stop++) await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await expect(control).not.toHaveCSS("outline-style", "none");
  };
  await tabTo(field(page, "My score"));
  await page.keyboard.type("2000");
  await expectChanges(page, "+523", "−30");
  await tabTo(button(page, "Sum"));
  await page.keyboard.press("Space");
  await tabTo(heatmap(page));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("cell-value")).toHaveText("+493");
  await tabTo(page.getByRole("slider", { name: "Loser's score" }));
  await page.keyboard.press("ArrowRight");
  await expect(field(page, "My score")).toHaveValue("2001");
});
