// Rules with state, game inputs and a range of teams, in every view.

import { readFileSync } from "node:fs";
import { button, expectChanges, field, heatmap, rulePicker } from "./calculator-page.js";
import { openLog, standings } from "./seasons-page.js";
import { expect, test } from "./support.js";
import { editor, start, write } from "./workbench-page.js";

const CLUB = readFileSync(
  new URL("../../crates/rating/tests/rules/club.toml", import.meta.url),
  "utf8",
);

async function writeClub(page) {
  await page.goto("#/workbench?rule=elo&ratings=1500,1550&scores=2,0&lang=en");
  await write(page, CLUB);
  // The home edge levels the teams, so each moves by half of a newcomer's 40.
  await expectChanges(page, "+20", "−20");
}

test("state and inputs change the result, the map and the link", async ({ page }) => {
  await writeClub(page);
  await page.getByRole("link", { name: "Open this rule in the calculator" }).click();
  await expect(field(page, "Me: games")).toBeHidden();
  await page.getByText("State and game inputs").click();
  await field(page, "Me: games").fill("30");
  await field(page, "Me: streak").fill("4");
  await page.getByRole("combobox", { name: "stage" }).selectOption({ label: "Final" });
  await expectChanges(page, "+20", "−40");
  await expect(page).toHaveURL(/with=games:30:0,streak:4:0,weight:2/);

  await page.reload();
  await expectChanges(page, "+20", "−40");
  await expect(page.getByTestId("state-0")).toContainText("streak → 5");
  await expect(heatmap(page)).toHaveAccessibleName(/from [−-]39 to \+38/);
  await expect(page.getByText("With these scores a win gives +20 and a loss −20.")).toBeVisible();
  await button(page, "Reset these").click();
  await expectChanges(page, "+20", "−20");
});

test("a link's state that does not fit the rule is said", async ({ page }) => {
  await page.goto("#/calc?rule=glicko2&with=sigma:1:2");
  await expect(page.getByRole("alert")).toContainText("with could not be read");
});

test("the number of teams can change, and a team that leaves comes back", async ({ page }) => {
  await page.goto("#/calc?rule=openskill&ratings=25,25,31&scores=1,1,0&with=sigma:5:5:2");
  const count = page.getByRole("combobox", { name: "Teams in the game" });
  await count.selectOption("2");
  await expectChanges(page, "0", "0");
  await count.selectOption("3");
  await expect(field(page, "Team 3's rating")).toHaveValue("31");
  await expect(field(page, "Team 3: sigma")).toHaveValue("2");
  await rulePicker(page).selectOption("glicko2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a replay reads game inputs, and its games open with their state", async ({ page }) => {
  await writeClub(page);
  await page.getByRole("link", { name: "Seasons" }).click();
  await openLog(
    page,
    "club.csv",
    "home,away,score,neutral,stage\nP,Q,1:0,TRUE,Final\nP,Q,1:0,yes,",
  );
  // 2 × 40 × 0.5, and then 40 × (1 − 1 / (1 + 10^(−80 / 400))) = 15.47.
  await expect(standings(page).first().getByRole("cell")).toContainText(["1", "P", "1555", "2"]);
  await page.getByRole("link", { name: "#2" }).click();
  await expectChanges(page, "+15", "−15");
  await expect(page.getByTestId("state-0")).toContainText("streak → 2");
});

test("every starter is a rule", async ({ page }) => {
  await start(page);
  for (const name of ["Blank rule", "Elo with a K table", "Margin ladder", "Four-team ladder"]) {
    await button(page, "New").click();
    await button(page, name).click();
    await expect(editor(page)).toContainText(name);
    await expect(page.getByTestId("editor-status")).toContainText("No errors");
  }
  // Against three equals, each win is worth half of 12.
  await expectChanges(page, "+18", "+6", "−6", "−18");
});

test("converting keeps results and comments, and can be undone", async ({ page }) => {
  await start(page);
  await button(page, "Convert to format 2").click();
  await expect(editor(page)).toContainText("format = 2");
  await expect(editor(page)).toContainText("agreed at the meeting");
  await expectChanges(page, "+7", "−2");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("format = 1");
});

test("completion knows the other team's names", async ({ page }) => {
  await writeClub(page);
  await page.keyboard.insertText('peak = "" ');
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("other.str", { delay: 30 });
  await expect(page.getByRole("listbox").getByRole("option")).toContainText([
    "other.streak",
    "other.strength",
  ]);
});
