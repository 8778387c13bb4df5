// A result belongs to the inputs that made it.

import { readFile } from "node:fs/promises";
import { button, expectChanges, field, heatmap, rulePicker, save } from "./calculator-page.js";
import { csv, openLog, standings } from "./seasons-page.js";
import { expect, test } from "./support.js";
import { editor, RULE, start, write } from "./workbench-page.js";

const outdated = (page) => page.getByText("Outdated", { exact: true });

/** Makes every Worker deaf from now on, so that whatever starts next is still running at Cancel. */
const stall = (page) =>
  page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });

async function cancelAll(page, count = 1) {
  await expect(button(page, "Cancel")).toHaveCount(count);
  for (let left = count; left > 0; left--) await button(page, "Cancel").first().click();
  await expect(page.getByText("Cancelled.")).toHaveCount(count);
}

const MATCH = "search?tab=match&configs=none,ld&openings=1&move_nodes=500";
for (const [name, address, input, result, jobs] of [
  ["Simulate", "seasons?tab=simulate&rules=elo&teams=4&games=4&seasons=10", "Seed", ".summary", 1],
  ["Rank windows", "ranks?", "Seed", "[data-testid=won-lost]", 1],
  ["Match", MATCH, "Seed", "[data-testid=games-played]", 1],
  ["Metrics", "search?tab=metrics&configs=none&nodes=2000", "Node budget", "table", 1],
]) {
  test(`${name} marks its last result while it works, and drops it at Cancel`, async ({ page }) => {
    await page.goto(`index.html#/${address}&lang=en`);
    await expect(page.locator(result)).toBeVisible();
    await expect(button(page, "Cancel")).toHaveCount(0);
    await stall(page);
    await field(page, input).fill("3000");
    await expect(page.locator("[inert]").locator(result)).toBeVisible();
    await expect(outdated(page).first()).toBeVisible();
    await cancelAll(page, jobs);
    await expect(page.locator(result)).toHaveCount(0);
  });
}

for (const [tab, result] of [
  ["replay", "ll-replay table"],
  ["plan", ".challenges"],
]) {
  test(`a cancelled log leaves no ${tab} under its name`, async ({ page }) => {
    await page.goto(`index.html#/seasons?tab=${tab}&rule=elo&lang=en`);
    await expect(page.locator(result).first()).toBeVisible();
    await stall(page);
    await openLog(page, "next.csv", csv("P,Q,1,0"));
    await expect(page.locator("[inert]").locator(result).first()).toBeVisible();
    await cancelAll(page);
    await expect(page.locator(result)).toHaveCount(0);
    await expect(page.getByTestId("log-name")).toHaveText("next.csv");
  });
}

test("a team's games are under its own name, on screen and in the file", async ({ page }) => {
  await page.goto("index.html#/seasons?rule=elo&team=P&lang=en");
  await openLog(page, "a.csv", csv("P,Q,1,0", "Q,R,1,0", "R,S,1,0"));
  await expect(page.locator(".games tbody tr")).toHaveCount(1);
  const saving = page.waitForEvent("download");
  await page.getByRole("group", { name: "Save the games" }).getByText("CSV").click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe("games-P.csv");
  expect((await readFile(await file.path(), "utf8")).trim().split("\n")).toHaveLength(2);
  await stall(page);
  await page.getByLabel("Follow").selectOption("R");
  await expect(page.locator(".games [inert] h2")).toHaveText("Games of P");
});

test("a plan starts from its first page for another team", async ({ page }) => {
  await page.goto("index.html#/seasons?tab=plan&from=standings&rule=elo&lang=en");
  const rows = Array.from({ length: 30 }, (_, i) => `${i},T${i},${i % 7},${1000 + i}`);
  await page
    .getByLabel("Standings: a team")
    .fill(["ID,Username,Points,Current Rating", ...rows].join("\n"));
  await expect(page.getByTestId("ratings-read")).toContainText(
    "team Username (2); rating Current Rating (4)",
  );
  await button(page, "Next page").click();
  await expect(page.getByText("21–29 / 29")).toBeVisible();
  await page.getByLabel("My team").selectOption("T3");
  await expect(page.getByText("1–20 / 29")).toBeVisible();
});

test("another log starts without the last one's columns and ratings", async ({ page }) => {
  await page.goto("index.html#/seasons?rule=elo&lang=en");
  for (const give of [
    (text) => page.getByLabel("paste a log").fill(text),
    (text) => openLog(page, "a.csv", text),
  ]) {
    await give(csv("P,Q,1,0"));
    await expect(standings(page)).toHaveText([/P\s*1516/, /Q\s*1484/]);
    const shut = page.locator("details:not([open]) > summary");
    while (await shut.count()) await shut.first().click();
    await page.getByLabel("Role of turns").selectOption("Score 1");
    await page.getByLabel("Starting ratings:").fill("Q 3000");
    await expect(standings(page).first()).toHaveText(/Q\s*2968/);
    await give(csv("P,Q,0,1"));
    await expect(standings(page)).toHaveText([/Q\s*1516/, /P\s*1484/]);
  }
  await button(page, "Use the last log's").click();
  await expect(standings(page).first()).toHaveText(/Q\s*3000/);
});

test("a slip in a field takes every answer away until it is mended", async ({ page }) => {
  await page.goto("index.html#/calc?lang=en");
  await expect(page.getByTestId("break-even")).toBeVisible();
  await field(page, "My score").fill("");
  await field(page, "My score").pressSequentially("2o");
  await expectChanges(page, "—", "—");
  await expect(page.getByTestId("break-even")).toHaveCount(0);
  await expect(page.locator("[inert] ll-heatmap, [inert] ll-lines, [inert] .steps")).toHaveCount(3);
  await expect(button(page, "CSV")).toBeDisabled();
  await field(page, "My score").fill("1400");
  await expectChanges(page, "+256", "−30");
  await expect(outdated(page)).toHaveCount(0);

  await page.goto(`index.html#/${MATCH}&lang=en`);
  await expect(button(page, "Save the log")).toBeEnabled();
  await field(page, "Seed").fill("1400 600");
  await expect(page.getByRole("alert")).toContainText("more than one number");
  await expect(button(page, "Save the log")).toBeDisabled();
  await page.getByRole("link", { name: "Calculator" }).click();
  await expectChanges(page, "+256", "−30");
});

test("changed parameters are in the rule's name wherever it goes", async ({ page }) => {
  await page.goto("index.html#/calc?rule=elo&set=k:16&lang=en");
  const name = "Elo (changed: k = 16)";
  await expect(rulePicker(page).locator("option:checked")).toHaveText(name);
  await expect(heatmap(page)).toHaveAccessibleName(/changed: k = 16/);
  const svg = await save(page, "SVG");
  expect([svg.name, svg.bytes.includes(name)]).toEqual(["elo-changed-k-16-mine.svg", true]);
  await page.goto(
    "index.html#/seasons?tab=simulate&rule=elo&set=k:16&rules=elo&seasons=10&lang=en",
  );
  await expect(page.locator(".summary td:first-child")).toHaveText([name, "Elo", "Glicko-2"]);
  await page.goto("index.html#/workbench?rule=elo&set=k:16&lang=en");
  await expect(editor(page)).toContainText("Elo (variant)");
});

test("with an error in the text, nothing of the earlier rule can be saved", async ({ page }) => {
  await start(page);
  await button(page, "Export").click();
  await expect(button(page, "Save code")).toBeEnabled();
  await write(page, `${RULE}oops`);
  for (const name of ["Save code", "Save test vectors", "Copy"])
    await expect(button(page, name)).toBeDisabled();
  await expect(page.getByText("The text has an error.")).toBeVisible();
  await write(page, RULE);
  await expect(button(page, "Save code")).toBeEnabled();
});

test("the preview follows the rule, and its links stay within it", async ({ page }) => {
  await start(page);
  await button(page, "Publish").click();
  await button(page, "Preview").click();
  const preview = page.frameLocator(".preview");
  await expect(preview.getByRole("heading", { level: 1 })).toHaveText("Flat");
  await write(page, RULE.replace("Flat", "Steep").replace("= 7", "= 9"));
  await expect(preview.getByRole("heading", { level: 1 })).toHaveText("Steep");
  await preview.getByRole("link", { name: "Formulas" }).click();
  await preview.getByRole("link", { name: "Try it" }).first().click();
  await expect(preview.getByTestId("change-0")).toHaveText("+9");
  await expect(preview.getByRole("heading", { level: 1 })).toHaveText("Steep");
});

test("a draft deleted in another tab says so, and can be kept", async ({ page, context }) => {
  await start(page);
  await expect(page).toHaveURL(/draft=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Delete").click();
  await expect(page.getByRole("alert")).toContainText("deleted in another tab");
  await expect(page.getByTestId("editor-status")).not.toContainText("kept");
  await button(page, "Keep it").click();
  await expect(page.getByTestId("editor-status")).toContainText("kept in this browser");
  await expect(other.getByText("My drafts (1)")).toBeVisible();
});

test("a check that tried nothing is not shown as passed", async ({ page }) => {
  await start(page, RULE.replace("[0, 50]", "[0, 1]"));
  await expect(page.getByTestId("audit-tally")).toContainText("2 could try no game");
  await expect(page.locator(".verdict.untried")).toHaveText(["Not tried", "Not tried"]);
});
