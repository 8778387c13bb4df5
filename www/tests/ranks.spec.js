// Rank windows.

import { expect, test } from "./support.js";

const perChange = (page) => page.getByTestId("games-per-change");
const SOLVED = { timeout: 30_000 };

test("it opens on TOM, solved and simulated", async ({ page }) => {
  await page.goto("index.html#/ranks?lang=en");
  await expect(perChange(page)).toHaveText("42.3479", SOLVED);
  await expect(page.getByRole("table", { name: "Each rank" })).toContainText(/69\.3814%.*59\.8/s);
  const [won, lost] = (await page.getByTestId("won-lost").textContent()).split("–").map(Number);
  expect(won + lost).toBe(10_000);
  await page.getByText("List the changes").click();
  await expect(page.getByRole("table", { name: "Changes of rank" }).getByRole("row")).toHaveCount(
    21,
  );
  await expect(page.getByRole("table", { name: "Comparison" })).toContainText(/TOM\s*30\.6%/);
});

test("a design lives in the URL, and a contradiction is named", async ({ page }) => {
  await page.goto("index.html#/ranks?lang=en&games_judged=10&up=7,9&down=7,9");
  await expect(perChange(page)).toHaveText("13.4711", SOLVED);
  await page.getByText("Design the rule and the player").click();
  await page.getByRole("textbox", { name: "Wins for up one" }).fill("3");
  await expect(page.getByRole("alert").first()).toContainText("“up one at 3 wins” contradicts");
  await page.goBack();
  await expect(perChange(page)).toHaveText("13.4711", SOLVED);
  await page.getByRole("checkbox", { name: "Wins for up two" }).uncheck();
  await expect(page).toHaveURL(/up=7,&/);
});

for (const [keys, reason] of [
  ["slope=0", "slope of zero"],
  ["up=,&down=,", "never moves"],
  ["games_judged=40&up=26,&down=26,", "only simulated"],
  ["preset=fox&rank=9d", "never promotes"],
]) {
  test(`with ${keys} it says why there is no exact answer, and simulates`, async ({ page }) => {
    await page.goto(`index.html#/ranks?lang=en&${keys}`);
    await expect(page.locator(".note").filter({ hasText: reason }).first()).toBeVisible(SOLVED);
    await expect(page.getByTestId("won-lost")).toBeVisible();
  });
}

test("a long simulation can be cancelled", async ({ page }) => {
  await page.goto("index.html#/ranks?lang=en&games=2e9");
  const card = page.locator("section", { hasText: "One simulated career" });
  await card.getByRole("button", { name: "Cancel" }).click();
  await card.getByRole("textbox", { name: "Games" }).fill("100");
  await expect(page.getByTestId("won-lost")).toBeVisible();
});

test("Fox holds a change, and the outlook tells one rank from two", async ({ page }) => {
  await page.goto("index.html#/ranks?preset=fox&rank=1d&record=WWLWWWWWWWLWWWWWL&lang=en");
  await expect(page.getByTestId("chance-up")).toHaveText("100%");
  await expect(page.getByTestId("ranks-up")).toHaveText(/One rank: 75%\s*Two ranks: 25%/);
  await expect(page.getByText("2k–2d is applied to every rank")).toBeVisible();
});

test("a long window's outlook is estimated, and says so", async ({ page }) => {
  await page.goto("index.html#/ranks?games_judged=25&up=13&down=13&lang=en");
  await expect(page.getByTestId("chance-up")).toHaveText(/^≈(49|50)/);
  await expect(page.getByText("estimated by simulation")).toBeVisible();
});
