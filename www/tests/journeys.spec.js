// Three people, each from the front page to what they came for.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support.js";

test.describe("on a phone, in Chinese", () => {
  test.use({ locale: "zh-CN", hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a contestant finds whom to challenge, and the score needed", async ({ page }) => {
    await page.goto("");
    await page.getByRole("combobox", { name: "规则", exact: true }).selectOption("thuai6");
    await page.getByRole("link", { name: "赛季" }).tap();
    await page.getByRole("button", { name: "挑对手" }).tap();
    await expect(page.getByRole("combobox", { name: "规则", exact: true })).toHaveValue("thuai6");
    await page.getByRole("button", { name: "粘贴排行榜" }).tap();
    await page.getByLabel("每行一个队名").fill("银河 ３２００\n星火 2300\n我们 2000\n新人 200");
    await page.getByLabel("我的队伍").selectOption("我们");
    await expect(page.getByTestId("plan-standing")).toContainText("下一个要反超的是 星火");

    const best = page.locator(".challenges li").first();
    await expect(best.getByRole("heading")).toContainText("银河");
    await best.getByRole("link").last().tap();
    // That score passes 2300, and one point less does not.
    const rating = async () => Number(await page.getByTestId("new-0").textContent());
    await expect.poll(rating).toBeGreaterThan(2300);
    const score = page.getByRole("textbox", { name: "我的得分" });
    await score.fill(String((await score.inputValue()) - 1));
    await expect.poll(rating).toBeLessThanOrEqual(2300);
  });

  test("a Go player finds the chance of promotion", async ({ page }) => {
    await page.goto("");
    await page.getByRole("link", { name: "段位" }).tap();
    await page.getByRole("combobox", { name: "平台" }).selectOption({ label: "野狐（Fox） 16k" });
    // Of 10 games, 6 wins promote and 7 losses demote. Fox waits while 8 wins could bring two ranks.
    await page.getByLabel("本段位的战绩").fill("胜胜胜胜");
    await page.getByRole("button", { name: "加一胜" }).tap();
    await expect(page.getByTestId("straight-wins")).toHaveText("3");
    // Five losses miss it, and then the wins start to slide out: a little over 31/32.
    await expect(page.getByTestId("chance-up")).toHaveText(/^9[789]\.\d%$/);
  });
});

test("an organiser mends thuai6, compares seasons, publishes and ships it", async ({
  page,
  context,
}, info) => {
  test.slow();
  const save = async (button, name) => {
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: button }).click();
    await (await saving).saveAs(info.outputPath(name));
    return info.outputPath(name);
  };
  await page.goto("");
  await page.getByRole("combobox", { name: "Rule", exact: true }).selectOption("thuai6");
  await page.getByRole("link", { name: "Edit or audit this rule" }).click();
  const flaw = page.getByTestId("check-narrow-upset-converges");
  await expect(flaw).toHaveAttribute("data-verdict", "fails");

  // The edit of docs/organisers.md, in place of the file's last table.
  const guide = await readFile(new URL("../../docs/organisers.md", import.meta.url), "utf8");
  const [kept] = (await readFile(await save("Save .toml", "fork.toml"), "utf8")).split("[win]");
  await page.getByRole("textbox", { name: "Rule file" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(kept + /```toml\n(\[win\][^`]+)```/.exec(guide)[1]);
  await expect(page.getByTestId("editor-status")).toContainText("No errors");
  await expect(flaw).toHaveAttribute("data-verdict", "not-refuted");

  await page.getByRole("link", { name: "Seasons" }).click();
  await page.getByRole("button", { name: "Simulate" }).click();
  await expect(page.getByTestId("simulated")).toBeVisible({ timeout: 60_000 });
  await expect(page.locator(".aims h3")).toContainText([
    "THUAI6 ladder (variant)",
    "THUAI6 ladder",
  ]);

  await page.getByRole("link", { name: "Workbench" }).click();
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("button", { name: "JavaScript" }).click();
  const code = await save("Save code", "rating.mjs");
  await page.getByRole("button", { name: "Publish" }).click();
  await page.getByLabel("Include the audit").check();
  const published = await save("Save the page", "rule.html");

  await context.setOffline(true);
  await page.goto(pathToFileURL(published).href);
  await page.getByRole("textbox", { name: "My score" }).fill("4600");
  const script = `import { rate } from "${pathToFileURL(code)}"; console.log(rate(2000, 2400, 4600, 4500).join())`;
  const [mine, theirs] = String(execFileSync("node", ["--input-type=module", "-e", script]))
    .trim()
    .split(",");
  await expect(page.getByTestId("new-0")).toHaveText(mine);
  await expect(page.getByTestId("new-1")).toHaveText(theirs);
  const [fingerprint] = /\b[0-9a-f]{16}\b/.exec(await readFile(code, "utf8"));
  await expect(page.locator("body")).toContainText(fingerprint);
});
