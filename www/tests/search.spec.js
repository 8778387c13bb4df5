// The five-in-a-row lab.

import { readFile } from "node:fs/promises";
import { command, expect, test } from "./support.js";

const board = (page) => page.getByRole("application", { name: /Board|棋盘/ });
const turn = (page) => page.getByTestId("turn");

async function pointAt(page, cell) {
  const { width } = await board(page).boundingBox();
  const [x, y] = [cell.charCodeAt(0) - 97 + 1.3, 15.5 - Number(cell.slice(1))];
  return { position: { x: (x * width) / 15.8, y: (y * width) / 15.8 } };
}

test("a person plays by mouse and keyboard, keeps the tree, and can undo", async ({ page }) => {
  await page.goto("index.html#/search?lang=en&think=20000");
  await expect(turn(page)).toHaveText("Your move.");
  await board(page).click(await pointAt(page, "h8"));
  await expect(turn(page)).toContainText("The engine played");
  await expect(page.getByTestId("tree-size")).toContainText(/of which [1-9]\d+ were kept/);
  await expect(
    page.getByRole("table", { name: "Candidate moves" }).getByRole("row"),
  ).not.toHaveCount(1);
  await expect(page.getByTestId("best-line")).toHaveText(/^[a-o]\d+ [a-o]\d+/);

  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await board(page).press(key);
  await expect(page).toHaveURL(/moves=h8,\w+,g10,\w+/);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".stone")).toHaveCount(2);
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "I play White" }).click();
  await expect(turn(page)).toHaveText("The engine played h8. Your move.");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap makes five", async ({ page }) => {
    await page.goto("index.html#/search?lang=zh&moves=a1,o1,a2,o3,a3,o5,a4,o7");
    await expect(turn(page)).toContainText("轮到你了");
    await board(page).tap(await pointAt(page, "a5"));
    await expect(turn(page)).toHaveText("你赢了。");
  });
});

test("a link with an illegal move says so", async ({ page }) => {
  await page.goto("index.html#/search?lang=en&moves=h8,h8");
  await expect(page.getByRole("alert")).toHaveText("h8 is taken.");
  await page.getByRole("button", { name: "New game" }).click();
  await expect(turn(page)).toHaveText("Your move.");
});

test("the metrics are those of the command line", async ({ page }) => {
  test.slow();
  await page.goto(
    "index.html#/search?lang=en&tab=metrics&nodes=200000&configs=none,ld+exp&cull_sizes=100,1000&culls=absolute",
  );
  await expect(page.getByRole("table", { name: "Metrics" }).getByRole("columnheader")).toHaveCount(
    3,
  );
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save CSV" }).click();
  const line = "search --nodes 200000 -c none -c ld+exp --cull-sizes 100,1000 --absolute --csv";
  expect(await readFile(await (await saving).path(), "utf8")).toBe(command(line));
});

test("a budget too large is refused, and a cancelled run keeps what it has", async ({ page }) => {
  await page.goto("index.html#/search?lang=en&tab=metrics&nodes=1e10");
  await expect(page.getByRole("alert")).toContainText("memory limit");
  await page.getByRole("textbox", { name: "Node budget" }).fill("20,000,000");
  await expect(page.getByRole("table", { name: "Metrics" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(page.getByRole("table", { name: "Metrics" })).toBeVisible();
});

test("a match opens in Replay with one click", async ({ page }) => {
  await page.goto(
    "index.html#/search?lang=en&tab=match&configs=none,ld+exp&openings=2&move_nodes=500",
  );
  await expect(page.getByTestId("games-played")).toHaveText("4 games", { timeout: 30_000 });
  await page.getByRole("link", { name: "Open in Replay" }).click();
  await expect(page.getByTestId("log-name")).toContainText(/match\.csv\s*4 games, 2 teams/);
});
