// Editing a rule: the editor, sliders, drafts, files and links.

import { readFile } from "node:fs/promises";
import { expect, test } from "./support.js";
import { editor, RULE, start, write } from "./workbench-page.js";

const status = (page) => page.getByTestId("editor-status");
const picture = (page, n) =>
  page
    .locator("ll-heatmap canvas")
    .nth(n)
    .evaluate((canvas) => canvas.toDataURL());

test("a fork starts equal to its original, and both maps follow the text", async ({ page }) => {
  await page.goto("index.html#/workbench?rule=thuai4&lang=en");
  await expect(editor(page)).toContainText("THUAI4 ladder (variant)");
  const difference = page.getByRole("application").nth(1);
  await expect(difference).toHaveAccessibleName(/The two rules agree/);
  await write(page, RULE);
  await expect(page.getByRole("application").first()).toHaveAccessibleName(/from −2 to \+7/);
  await expect(difference).not.toHaveAccessibleName(/The two rules agree/);
});

test("an error is marked in place while the last good picture stays", async ({ page }) => {
  await start(page);
  const before = await picture(page, 0);
  await write(page, RULE.replace('"prize"', '"2 * prise"').replace("Flat", "😀平"));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("prise");
  await expect(status(page)).toContainText(/Line 9\s+Unknown name prise. Did you mean prize\?/);
  expect(await picture(page, 0)).toBe(before);
  await expect(page.getByRole("slider", { name: "prize" })).toBeDisabled();
});

test("names are highlighted and completed", async ({ page }) => {
  await start(page, RULE.replace('"-2"', '"-round(2)"').trimEnd());
  await expect(page.locator(".syntax-function")).toHaveText("round");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" * pri");
  await page.getByRole("option", { name: /^prize/ }).click();
  await expect(page.getByTestId("change-1")).toHaveText("−14");
});

test("a slider rewrites its number and keeps the comment", async ({ page }) => {
  await start(page);
  await page.getByRole("slider", { name: "prize" }).fill("12");
  await expect(editor(page)).toContainText("prize = 12 # agreed at the meeting");
  await write(page, RULE.replace("= 7", "= 3"));
  await expect(page.getByRole("slider", { name: "prize" })).toHaveValue("3");
});

test("a draft survives a reload, broken or not, and a fresh visit", async ({ page }) => {
  await start(page);
  await write(page, `${RULE}oops`);
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(editor(page)).toContainText("oops");
  await expect(page.getByTestId("change-0")).toHaveText("+7");
  await page.goto("about:blank");
  await page.goto("index.html#/workbench?lang=en");
  await expect(editor(page)).toContainText("oops");
});

for (const [name, words] of [
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "storage is unavailable"],
]) {
  test(`it says when ${words}, and goes on working`, async ({ page }) => {
    await page.addInitScript((name) => {
      Storage.prototype.setItem = () => {
        throw new DOMException("no", name);
      };
    }, name);
    await start(page);
    await expect(page.getByRole("alert")).toContainText(words);
  });
}

test("two tabs on one draft follow each other", async ({ page, context }) => {
  await start(page);
  await expect(page).toHaveURL(/draft=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await write(other, RULE.replace("= 7", "= 8"));
  await expect(page.getByTestId("change-0")).toHaveText("+8");
});

test("a tab that missed another's change keeps both versions", async ({ page }) => {
  await start(page);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("ladderlab.draft."));
    const draft = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...draft, text: "theirs", changed: draft.changed + 5 });
  });
  await write(page, "mine");
  await expect(page.getByRole("alert")).toContainText("Both versions are kept");
  const texts = await page.evaluate(() =>
    Object.values(localStorage).map((d) => JSON.parse(d).text),
  );
  expect(texts.sort()).toEqual(["mine", "theirs"]);
});

test("files open as Windows saves them, and save as edited", async ({ page }) => {
  await page.goto("index.html#/workbench?lang=en");
  const open = (buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.toml", mimeType: "text/plain", buffer });
  await open(Buffer.from(`\ufeff${RULE.replaceAll("\n", "\r\n")}`));
  await expect(page.getByTestId("change-0")).toHaveText("+7");
  await open(Buffer.from([0xcc, 0xec, 0xcc, 0xdd]));
  await expect(page.getByRole("alert")).toContainText("Save it as UTF-8");
  await open(Buffer.alloc(70_000, "#"));
  await expect(page.getByRole("alert")).toContainText("at most 64 KiB");

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save .toml" }).click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe("flat.toml");
  expect(await readFile(await file.path(), "utf8")).toBe(RULE);
});

test("a link carries the whole rule, and a cut one says so", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await start(page);
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByTestId("new-0")).toHaveText("107");
  await page.getByRole("link", { name: "Workbench" }).click();
  await expect(editor(page)).toContainText("# agreed at the meeting");
  await page.goto(link.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut off or damaged");
});

test("a draft can be chosen wherever a built-in can", async ({ page }) => {
  await start(page);
  await page.goto("index.html#/gallery?lang=en&second=points");
  await page.getByLabel("This rule").selectOption({ label: "Flat" });
  await expect(page.locator(".difference [role=application]")).toHaveAccessibleName(/to \+6/);
});

test("an audit failure is one click from the calculator, shaded", async ({ page }) => {
  await page.goto("index.html#/workbench?rule=thuai4&lang=en");
  const failing = page.locator("[data-verdict=fails] code").filter({ hasText: "-" });
  await expect(failing).toHaveText(["winner-outgains", "narrow-upset-converges"], {
    timeout: 30_000,
  });
  await page.getByTestId("check-winner-outgains").getByRole("link").first().click();
  await expect(page.getByRole("application").first()).toHaveAccessibleName(/Hatched/);
  const change = async (team) =>
    Number((await page.getByTestId(`change-${team}`).textContent()).replace("−", "-"));
  expect(await change(0)).toBeLessThan(-(await change(1)));
});

test("the export panel gives code that runs, and vectors", async ({ page }) => {
  await start(page);
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("button", { name: "JavaScript" }).click();
  const save = async (name) => {
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name }).click();
    return readFile(await (await saving).path(), "utf8");
  };
  const { rate } = await import(
    `data:text/javascript,${encodeURIComponent(await save("Save code"))}`
  );
  expect(rate(100, 100, 1, 30)).toEqual([98, 107]);
  expect(await save("Save test vectors")).toMatch(
    /^rating_a,rating_b,score_a,score_b,new_a,new_b\n/,
  );
});

test("the saved page opens from disk with no network", async ({ page, context }, info) => {
  await start(page);
  await page.getByRole("button", { name: "Publish" }).click();
  await page.getByLabel("Title").fill("Cup </script>");
  await page.getByLabel("Your introduction").fill("Read **this**.");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the page" }).click();
  const path = info.outputPath("page.html");
  await (await saving).saveAs(path);
  await context.setOffline(true);
  await page.goto(`file://${path}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cup </script>");
  await expect(page.getByTestId("new-0")).toHaveText("107");
});
