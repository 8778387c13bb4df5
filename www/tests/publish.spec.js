// Published documents, and the site's own page for each rule.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { initSync, publish } from "../generated/workbench.js";
import { DIST, expect, readSite, storedOffline, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const read = (path, encoding) => readFile(new URL(path, import.meta.url), encoding);
const builtin = (id) => read(`../../crates/rating/rules/${id}.toml`, "utf8");
const PROSE =
  "# Notice\n\nSee [the rules](https://example.org).\n\n| a | b |\n|---|--:|\n| 1 | 2 |";

async function open(page, source, options) {
  initSync({ module: await read("../generated/workbench_bg.wasm") });
  const html = publish(source, options, await readFile(join(DIST, "index.html"), "utf8"));
  const path = test.info().outputPath("rule.html");
  await writeFile(path, html);
  await page.goto(pathToFileURL(path).href);
}

test("a document opens from a file, and its examples load into its calculator", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, await builtin("thuai4"), {});
  const upset = page.locator(".example", { hasText: "An upset" });
  await upset.getByRole("link").click();
  await expect(page.getByTestId("change-0")).toHaveText(await upset.locator(".gain").innerText());
  await page.getByLabel("My rating").fill("300");
  await page.getByLabel("Opponent's rating").fill("300");
  await page.getByLabel("My score", { exact: true }).fill("250");
  await page.getByLabel("Opponent's score").fill("150");
  await expect(page.getByTestId("new-1")).toHaveText("286");
  expect(requests).toHaveLength(1);
});

test("markup in any field stays text", async ({ page }) => {
  const markup = `</script><!--<script></style></title></pre>"><img src=x id=planted> $&`;
  const text = `'${markup}'`;
  const source = `# ${markup}
    format = 1
    name = ${text}
    about = ${text}
    kind = "ladder"
    start = 0
    origin = { source = ${text} }
    domain = { scores = [0, 10], gap = 20 }
    params = { a = { value = 7, about = ${text} } }
    steps = { b = { formula = "a", about = ${text} } }
    win = { winner = { formula = "b", about = ${text} }, loser = "0" }`;
  await open(page, source, { title: `T${markup}`, prose: markup, audit: true });
  await expect(page.getByTestId("change-0")).toHaveText("+7");
  await expect(page).toHaveTitle(`T${markup}`);
  for (const part of ["h1", ".lead", ".prose", "#formulas", "#parameters", ".game-card"]) {
    await expect(page.locator(part)).toContainText(markup);
  }
  expect(await page.locator("#file pre").textContent()).toBe(source);
  await expect(page.locator("#planted")).toHaveCount(0);
});

for (const [id, lang, colorScheme, width] of [
  ["thuai6", "en", "light", 1200],
  ["thuai9", "zh", "dark", 360],
]) {
  test(`${id} is accessible in ${lang}, ${colorScheme}, ${width} px wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await open(page, await builtin(id), { lang, prose: PROSE, audit: true });
    await expect(page.getByTestId("new-0")).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the formulas and examples are there", async ({ page }) => {
    await open(page, await builtin("thuai6"), {});
    await expect(page.locator("#formulas mfrac").first()).toBeVisible();
    await expect(page.locator(".example")).toHaveCount(4);
    await expect(page.getByText("needs JavaScript")).toBeVisible();
    await expect(page.getByText("Try it").first()).toBeHidden();
  });
});

test("every built-in rule's formulas and tables fit on A4", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 673, height: 900 });
  const names = [...(await readSite()).keys()].filter((name) =>
    /^rules\/(?!index)[^.]*\.html$/.test(name),
  );
  expect(names).toContain("rules/thuai3.html");
  for (const name of names) {
    await page.goto(name);
    const tooWide = await page
      .locator(".scroll")
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
    expect(tooWide, name).toBe(0);
    await expect(page.locator(".example table").first()).toHaveCSS("display", "table");
  }
});

test("the site's rule pages link up, offline and from a file", async ({ page, host, baseURL }) => {
  await page.goto("./");
  await storedOffline(page);
  // A rule page is stored when it is first read.
  for (const [site, state] of [
    [baseURL, host.state],
    [baseURL, "down"],
    [`${pathToFileURL(DIST).href}/`, "down"],
  ]) {
    host.state = state;
    await page.goto(`${site}rules/thuai6.html`);
    await expect(page.getByTestId("new-0")).toBeVisible();
    await page.getByRole("link", { name: "中文" }).click();
    await expect(page.locator("h1")).toHaveText("THUAI6 天梯");
    await page.getByRole("link", { name: "返回计算器" }).click();
    await expect(page.getByRole("combobox").first()).toHaveValue("thuai6");
  }
});

test("a rule page takes the system's theme, or the one chosen on the site", async ({ page }) => {
  const [light, dark] = ["rgb(255, 255, 255)", "rgb(23, 27, 35)"];
  const expectPaper = async (colour) => {
    await expect(page.locator("body")).toHaveCSS("background-color", colour);
    await expect(page.locator(".game-card")).toHaveCSS("background-color", colour);
  };
  await page.goto("rules/elo.html");
  await expectPaper(light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectPaper(dark);

  await page.goto("./");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.goto("rules/elo.html");
  await expectPaper(light);
});

test("the reader's game goes to a rule page and comes back", async ({ page }) => {
  await page.goto("#/calc?rule=thuai4&ratings=300,300&scores=250,150");
  await page.getByRole("link", { name: "Formulas and examples" }).click();
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.locator("h1")).toHaveText("THUAI4 天梯");
  await expect(page.getByTestId("new-1")).toHaveText("286");
  await page.getByRole("link", { name: "返回计算器" }).click();
  await expect(page.locator("ladderlab-app").getByTestId("new-1")).toHaveText("286");
});
