// Proofs, mending, and scoring a rule on a log.

import { button } from "./calculator-page.js";
import { openLog } from "./seasons-page.js";
import { expect, test } from "./support.js";
import { editor, write } from "./workbench-page.js";

const SEARCH = { timeout: 60_000 };
const GREEDY = `format = 1
name = "Greedy"
kind = "competition"
start = 0
domain = { scores = [0, 5000], gap = 20 }
[params]
prize = 7
share = { value = 9, min = 0, max = 20 } # agreed at the meeting
[win]
winner = "prize"
loser = "0"
[draw]
underdog = "share"
favourite = "share"
`;

test("Mend proposes numbers, which apply as one edit that can be undone", async ({ page }) => {
  await page.goto("#/workbench?rule=elo&lang=en");
  await write(page, GREEDY.replace("prize = 7", "prize = { value = 7, min = 7, max = 7 }"));
  await expect(page.getByTestId("check-base-reward")).toContainText("Proved");
  const check = page.getByTestId("check-win-beats-draw");
  await button(check, "Mend").click();
  await expect(check.getByRole("row", { name: /share/ })).toHaveText(/share\s*9\s*7/, SEARCH);
  await expect(check.getByRole("application", { name: /^Heatmap/ })).toHaveAccessibleName(
    /from −2 to 0/,
  );
  await button(check, "Apply these numbers").click();
  await expect(editor(page)).toContainText("{ value = 7, min = 0, max = 20 } # agreed");
  await expect(page.getByTestId("audit-tally")).toContainText("6 proved");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("value = 9");

  await button(check, "Apply these numbers").click(SEARCH);
  await expect(button(page, "Undo")).toBeFocused();
  await button(page, "Undo").click();
  await expect(editor(page)).toContainText("value = 9");
  await expect(button(page, "Undo")).toBeHidden();
});

test("a search can be cancelled, and says what resists", async ({ page }) => {
  await page.goto("#/workbench?rule=thuai6&tool=tune&lang=en");
  await page.getByLabel("Meet both aims").check();
  await button(page, "Search").click();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await page.getByLabel("Meet both aims").uncheck();
  await write(page, GREEDY.replace('"prize"', '"prize * winner_score"'));
  await button(page, "Search").click();
  await expect(page.getByText("No numbers were found that meet")).toContainText("bounded", SEARCH);
});

test("a log's later games are foretold, and tuned for", async ({ page }) => {
  await page.goto(
    "#/seasons?rule=elo&set=k:1&second=glicko2&tab=evaluate&since=2025-02-01&lang=en",
  );
  // In each month the earlier letter wins three games in four.
  const teams = [..."PQRSTU"];
  const pairs = teams.flatMap((a) => teams.filter((b) => b !== a).map((b) => [a, b]));
  const month = (date) =>
    [0, 1, 2, 3].flatMap((round) =>
      pairs.map(
        ([a, b], i) => `${date},${a},${b},${a < b !== ((i + round) % 4 === 0) ? "1:0" : "0:1"}`,
      ),
    );
  await openLog(
    page,
    "log.csv",
    ["date,home,away,score", ...month("2025-01-05"), ...month("2025-02-05")].join("\n"),
  );
  await expect(page.getByRole("heading", { name: "120 games foretold" })).toBeVisible();
  const rows = page.getByRole("table", { name: "Forecasts" }).locator("tbody tr");
  // The first team wins half of all games, so knowing nothing costs ln 2.
  await expect(rows).toHaveText([/Elo.*0\.[56]\d/s, /Glicko-2/, /Knowing nothing\s*0\.6931/]);
  await button(page, "Search").click();
  await expect(page.getByRole("row", { name: /later games/ })).toBeVisible(SEARCH);

  await page.getByLabel("Foretell the games").fill("next week");
  await expect(page.getByRole("alert")).toContainText("cannot be read as a date");
  await expect(page.getByRole("table", { name: /Forecasts|Before and after/ })).toHaveCount(0);
});
