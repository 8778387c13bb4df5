// What users have stored must open in every later release. Add fixtures here; never edit one.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "./support.js";

const fixture = (name) => fileURLToPath(new URL(`compatibility/${name}`, import.meta.url));
const changes = (page) => page.locator("[data-testid^=change-]");

test("a rule file of format 1", async ({ page }) => {
  await page.goto("index.html#/workbench?lang=en");
  await page.locator("input[type=file]").setInputFiles(fixture("rule.toml"));
  // 5 + 0.5 * 20 + 40 / 10, and half of that rounded to even.
  await expect(changes(page)).toHaveText(["+19", "−10"]);
});

test("a share link of version 1", async ({ page }) => {
  await page.goto((await readFile(fixture("link.txt"), "utf8")).trim());
  // 7 + 0.5 * 20 + 60 / 10.
  await expect(changes(page)).toHaveText(["+23", "−12"]);
  await expect(page.getByRole("button", { name: "Sum" })).toHaveAttribute("aria-pressed", "true");
});

test("a stored draft of format 1", async ({ page }) => {
  const draft = await readFile(fixture("draft.json"), "utf8");
  await page.addInitScript(
    (draft) => localStorage.setItem("ladderlab.draft.k3x9a1b2", draft),
    draft,
  );
  await page.goto("index.html#/workbench?tool=publish&lang=en");
  await expect(changes(page)).toHaveText(["+19", "−10"]);
  await expect(page.getByTestId("editor-status")).toContainText("Line 38");
  await expect(page.getByLabel("Title")).toHaveValue("Spring rules");
  await expect(page.getByLabel("Your introduction")).toHaveValue("Read **this**.");
  await expect(page.getByLabel("Difference from")).toHaveValue("elo");
});
