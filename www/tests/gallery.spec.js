// Every generation side by side, and differences between rules.

import { button, cellRead, expectChanges, heatmap, rulePicker } from "./calculator-page.js";
import { expect, test } from "./support.js";

test("shows every rule on its own domain, and opens a game from one", async ({ page }) => {
  await page.goto("#/gallery");
  const card = (name) => page.locator("section", { has: page.getByRole("heading", { name }) });
  await expect(heatmap(page)).toHaveCount(18 + 1);
  await expect(heatmap(card("League points"))).toHaveAccessibleName(/from 0 to \+2\./);
  await button(page, "Sum").click();
  await expect(heatmap(card("League points"))).toHaveAccessibleName(/Every value here is 2/);
  await expect(heatmap(card("Elo"))).toHaveAccessibleName(/Every value here is 0/);

  await heatmap(card("Elo")).press("Enter");
  await expect(rulePicker(page)).toHaveValue("elo");
  // 32 × (1 − 1 / (1 + 10^(100 / 400))) = 20.48
  await expectChanges(page, "+20", "−20");
});

test("maps the difference between any two rules", async ({ page }) => {
  await page.goto("#/gallery");
  const card = page.locator("section", { hasText: "Where two rules differ" });
  await expect(heatmap(card)).toHaveAccessibleName(/THUAI5 ladder − THUAI5.*Values from/);
  await card.getByRole("combobox", { name: /^minus/ }).selectOption("thuai5");
  await expect(heatmap(card)).toHaveAccessibleName(/The two rules agree here/);
  await card.getByRole("combobox", { name: /^minus/ }).selectOption("thuai9");
  await card.getByRole("link", { name: "Explore it in the calculator" }).click();
  await expect(page.getByRole("combobox", { name: /^Difference from/ })).toHaveValue("thuai9");
});

test("a cell of a difference map is one rule's change less the other's", async ({ page }) => {
  await page.goto("#/calc?rule=thuai5&ratings=200,200&scores=700,600");
  await page.getByRole("combobox", { name: /^Difference from/ }).selectOption("thuai5-deployed");
  await heatmap(page).press("ArrowUp");
  await heatmap(page).press("ArrowDown");
  // The third vector of each: 274 − 225.
  expect(await cellRead(page)).toEqual({ value: 49, ratings: [200, 200], scores: [700, 600] });
});
