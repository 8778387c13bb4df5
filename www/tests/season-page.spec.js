// A published season, opened from disk with the network off.

import { statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { openLog } from "./seasons-page.js";
import { command, expect, test } from "./support.js";

const ODD = `</script><img src=x id=planted> & "50%+1" #?=`;
const LOG = `date,home,away,score
2025-03-01,Owls,Kite,3:1
2025-03-02,Kite,"${ODD.replaceAll('"', '""')}",2:2
2025-03-20,Héron,Owls,4:0
2025-03-21,Kite,Owls,5:2
2025-03-22,Owls,Héron,1:0`;

function publish(flags, log = LOG) {
  const [games, file] = ["games.csv", "season.html"].map((name) => test.info().outputPath(name));
  writeFileSync(games, log);
  command(`publish ${flags}`, "--log", games, "-o", file);
  return { url: pathToFileURL(file).href, file, games };
}

const rows = (page, slot) => page.locator(`[data-slot=${slot}] tbody tr`);
const table = (page) => page.locator("#standings tbody tr:visible");

test.beforeEach(({ context }) => context.setOffline(true));

test("a contestant finds their team, and why they lost points", async ({ page }) => {
  await page.goto(publish("-r elo").url);
  await page.getByRole("searchbox").pressSequentially("hero");
  await expect(table(page)).toHaveCount(1);
  await page.getByRole("searchbox").fill("ｏｗ");
  await table(page).getByRole("link").click();
  await expect(page.locator("#view h2")).toHaveText("Owls");
  await expect(rows(page, "games")).toHaveCount(4);
  expect((await rows(page, "rivals").allTextContents()).sort()).toEqual([
    "Héron21-0-1",
    "Kite21-0-1",
  ]);
  // 1516 against 1500: the favourite loses round(32 / (1 + 10^(-16/400))) = 17.
  await rows(page, "games")
    .filter({ hasText: "2025-03-20" })
    .getByRole("link", { name: "−17" })
    .click();
  await expect(page.getByTestId("change-0")).toHaveText("−17");
  await expect(page.getByLabel("My rating")).toHaveValue("1516");
  await expect(page.getByText("Why this result")).toBeVisible();
  await page.reload();
  await expect(page.getByTestId("new-0")).toHaveText("1499");
  await page.goBack();
  await page.getByLabel("This is my team").check();
  const offer = rows(page, "prospects").locator("a.change").first();
  const win = await offer.innerText();
  await offer.click();
  await expect(page.getByTestId("change-0")).toHaveText(win);
  await page.goto(page.url().split("#")[0]);
  await expect(page.locator("#own")).toHaveText("My team: Owls");
});

test("every game opens with its state, and gives the change that is listed", async ({ page }) => {
  await page.goto(`${publish("-r glicko2").url}#team=Owls`);
  for (let row = 0; row < 4; row++) {
    const link = rows(page, "games").nth(row).locator("a.change");
    const [change, rating] = [
      await link.innerText(),
      await rows(page, "games").nth(row).locator("td").last().innerText(),
    ];
    await link.click();
    await expect(page.getByTestId("change-0")).toHaveText(change);
    await expect(page.getByTestId("new-0")).toHaveText(rating);
    await page.goBack();
  }
});

test("names stay text, and a link to nothing says so", async ({ page }) => {
  const { url } = publish("-r elo");
  await page.goto(url);
  await table(page).getByRole("link", { name: ODD }).click();
  await expect(page.locator("#view h2")).toHaveText(ODD);
  await rows(page, "games").getByRole("link", { name: "Kite" }).click();
  await rows(page, "rivals").getByRole("link", { name: ODD }).click();
  await page.reload();
  await expect(page.locator("#view h2")).toHaveText(ODD);
  await expect(page.locator("#planted")).toHaveCount(0);
  for (const hash of ["team=Nobody", "team=Owls&game=2", "team=Owls&against=Owls", "team=%E0"]) {
    await page.goto(`${url}#${hash}`);
    await expect(page.locator("#view h2")).toHaveText("Not in this season");
  }
});

test("without the calculator, each team still has its page", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${publish("-r elo --no-calculator --locale zh").url}#team=Kite`);
  await expect(rows(page, "games")).toHaveCount(3);
  await expect(page.locator("a.change")).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 27, 35)");
});

test("the standings and the heatmap print, and read without JavaScript", async ({
  page,
  browser,
}) => {
  const { url } = publish("-r elo --min-games 2");
  await page.goto(url);
  await expect(page.getByTestId("change-0")).toBeVisible();
  await expect(page.locator(".still")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  const plain = await (
    await browser.newContext({ javaScriptEnabled: false, offline: true })
  ).newPage();
  await plain.goto(url);
  for (const each of [page, plain]) {
    await expect(table(each)).toHaveCount(4);
    await expect(table(each).last()).toContainText(ODD);
    await expect(each.locator(".still > div > svg")).toBeVisible();
    await expect(each.locator("#search")).toBeHidden();
  }
});

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test(`it fits a phone and passes axe in ${locale} and ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width: 340, height: 700 });
    await page.emulateMedia({ colorScheme });
    const { url } = publish(`-r glicko2 --previous elo --inactive-days 9 --locale ${locale}`);
    for (const [hash, shown] of [
      ["", "#changes"],
      ["#team=Owls", ".history"],
    ]) {
      await page.goto(url + hash);
      await expect(page.locator(shown)).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}

test("200 teams and 20,000 games are under 2 MB, and going back keeps the place", async ({
  page,
}) => {
  const games = Array.from({ length: 20_000 }, (_, n) => {
    const home = (n * 7919) % 200;
    return `T${home},T${(home + 1 + ((n * 31) % 199)) % 200},${(n * n) % 7}:${n % 5}`;
  });
  const { url, file } = publish("-r glicko2", `home,away,score\n${games.join("\n")}`);
  expect(statSync(file).size).toBeLessThan(2_000_000);
  await page.goto(url);
  const last = table(page).last().getByRole("link");
  await last.click();
  await page.getByRole("button", { name: "Show more" }).first().click();
  const link = rows(page, "games").nth(60).locator("a.change");
  const change = await link.innerText();
  await link.click();
  await expect(page.getByTestId("change-0")).toHaveText(change);
  await page.goBack();
  await expect(link).toBeInViewport();
  await page.goBack();
  await expect(last).toBeInViewport();
});

test("an error in saving goes with its cause", async ({ page, context }) => {
  await context.setOffline(false);
  await page.goto("#/seasons?tab=publish&rule=elo&inactive_days=7");
  await openLog(page, "undated.csv", "team_a,team_b,score\nP,Q,3:1");
  await page.getByRole("button", { name: "Save the page" }).click();
  await expect(page.locator("ll-publish .notice")).toContainText("dates");
  await page.getByLabel("List idle teams apart").uncheck();
  await expect(page.locator("ll-publish .notice")).toBeHidden();
});

test("the site previews and saves the page that the command writes", async ({ page, context }) => {
  await context.setOffline(false);
  await page.goto("#/seasons?tab=publish&rule=elo&second=points&min_games=2");
  await openLog(page, "games.csv", LOG);
  await expect(page.getByText("every team's name and every game")).toBeVisible();
  await page.getByRole("button", { name: "Preview" }).click();
  const frame = page.frameLocator("iframe.preview");
  await frame.locator("#standings").getByRole("link", { name: "Kite" }).click();
  await expect(rows(frame, "games")).toHaveCount(3);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the page" }).click();
  const saved = test.info().outputPath("saved.html");
  await (await saving).saveAs(saved);
  await context.setOffline(true);
  const texts = [];
  for (const url of [
    pathToFileURL(saved).href,
    publish("-r elo --previous points --min-games 2").url,
  ]) {
    await page.goto(url);
    texts.push(
      await page.locator("body > header, #standings, #changes, #season-data").allTextContents(),
    );
  }
  expect(texts[0]).toEqual(texts[1]);
});
