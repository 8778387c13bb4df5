// The URL holds the state.

import { button, expectChanges, field, heatmap, rulePicker } from "./calculator-page.js";
import { expect, test } from "./support.js";

test("the address brings back the rule, the game and the view", async ({ page, context }) => {
  await page.goto("");
  await rulePicker(page).selectOption("thuai5");
  await field(page, "My rating").fill("200");
  await field(page, "Opponent's rating").fill("200");
  await field(page, "My score").fill("700");
  await field(page, "Opponent's score").fill("600");
  await button(page, "Sum").click();
  await button(page, "Zoom in").click();
  await expect(page).toHaveURL(/window=/);

  const other = await context.newPage();
  await other.goto(page.url());
  // The third vector of thuai5.
  await expectChanges(other, "+74", "−8");
  await expect(button(other, "Sum")).toHaveAttribute("aria-pressed", "true");
  await expect(button(other, "Reset the view")).toBeEnabled();
});

test("Back and Forward undo and redo", async ({ page }) => {
  await page.goto("");
  await field(page, "My score").fill("2000");
  await rulePicker(page).selectOption("points");
  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page).toHaveTitle(/Gallery/);

  await page.goBack();
  await expectChanges(page, "+2", "0");
  await page.goBack();
  await expectChanges(page, "+523", "−30");
  await expect(rulePicker(page)).toHaveValue("thuai4");
  await page.goBack();
  await expect(field(page, "My score")).toHaveValue("1400");
  await page.goForward();
  await expect(field(page, "My score")).toHaveValue("2000");
});

test("a bad link says what is wrong, and keeps what is right", async ({ page }) => {
  for (const [fault, named] of [
    ["rule=thuai44", "thuai44"],
    ["ratings=1,2,3", "ratings"],
    ["window=%E0%A4", "window"],
    ["set=nothing:1", "nothing"],
    ["set=gap_scale:wide", "wide"],
    ["minus=nobody", "nobody"],
  ]) {
    await page.goto(`#/calc?scores=2000,600&${fault}`);
    await expect(page.getByRole("alert")).toContainText(named);
    await expectChanges(page, "+523", "−30");
  }
  await page.goto("#/nowhere?layer=none&lang=xx");
  await expectChanges(page, "+256", "−30");
});

test("a game for which the rule is undefined is explained, and the map stays", async ({ page }) => {
  await page.goto("#/calc?ratings=1000,1000&set=gap_scale:0");
  await expectChanges(page, "—", "—");
  await expect(page.getByRole("alert").first()).toContainText("damping");
  await expect(heatmap(page)).toHaveAccessibleName(/Grey: undefined/);
});

test("a link that names no check still draws, and says so", async ({ page }) => {
  await page.goto("#/calc?shade=nonsense&lang=en");
  await expect(page.getByRole("alert")).toContainText("nonsense");
  await expect(page.getByRole("application").first()).toHaveAccessibleName(/Values from/);
});

test("a write of the address that is still waiting does not undo a navigation", async ({
  page,
}) => {
  await page.goto("");
  await field(page, "My score").evaluate((input) => {
    for (const typed of ["2", "20"]) {
      input.value = typed;
      input.dispatchEvent(new Event("input"));
    }
    // The page hears of a new address only later, and losing focus makes it write at once.
    location.hash = "#/gallery";
    dispatchEvent(new Event("focusout"));
  });
  await expect(page).toHaveTitle(/Gallery/);
});
