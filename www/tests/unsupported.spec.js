// Browsers and hosts that cannot run the page, and the build's check of the floors.

import { readFile } from "node:fs/promises";
import { checkFloors } from "../build/compat/check.mjs";
import { command, DIST, expect, test } from "./support.js";

const manual = await readFile(new URL("../../docs/page.md", import.meta.url), "utf8");
const POLICY = /```text\nContent-Security-Policy: ([^`]+)```/
  .exec(manual)[1]
  .replace(/\s+/g, " ")
  .trim();

async function expectWayOut(page) {
  const message = page.locator("#unsupported");
  await expect(message).toBeInViewport();
  await expect(message).toContainText(/cannot run in full here.*Chrome \d+.*无法完整运行/s);
  await message.getByRole("link", { name: "Read the rules as plain pages" }).click();
  await page.getByRole("link", { name: "THUAI4" }).first().click();
  await expect(page.getByRole("heading", { level: 1 }).first()).toContainText("THUAI4");
}

test("the documented policy is enough for every view", async ({ page, host }) => {
  host.headers["content-security-policy"] = POLICY;
  for (const [view, id] of [
    ["calc", "new-0"],
    ["workbench", "audit-tally"],
    ["seasons?tab=plan", "plan-standing"],
    ["ranks", "games-per-change"],
    ["search?moves=h8&think=2000", "best-line"],
  ]) {
    await page.goto(`#/${view}`);
    await expect(page.getByTestId(id)).toHaveText(/\d/);
  }
  await expect(page.locator("#unsupported")).toBeHidden();
});

for (const [blocked, source] of [
  ["WebAssembly", " 'wasm-unsafe-eval'"],
  ["Workers", " blob:"],
  ["inline scripts", " 'unsafe-inline'"],
]) {
  test(`a policy that blocks ${blocked} gets a message`, async ({ page, host, expectedErrors }) => {
    expectedErrors.push(/Content Security/i);
    host.headers["content-security-policy"] = POLICY.replace(source, "");
    await page.goto("#/ranks");
    await expectWayOut(page);
  });
}

test("a browser without SIMD gets a message", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("simd"));
  });
  await page.goto("");
  await expectWayOut(page);
});

for (const missing of ["WebAssembly", "HTMLDialogElement", "customElements"]) {
  test(`a browser without ${missing} gets a message`, async ({ page, expectedErrors }) => {
    expectedErrors.push(new RegExp(missing));
    await page.addInitScript((name) => delete globalThis[name], missing);
    await page.goto("");
    await expectWayOut(page);
  });
}

test("a published page without WebAssembly says so, and is still a document", async ({
  page,
  host,
}) => {
  const html = command("publish --rule thuai4 -o - --template", DIST);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(host.publish("/published/", new Map([["index.html", html]])));
  await expect(page.getByText(/WebAssembly/).first()).toBeVisible();
  await expect(page.getByRole("table").first()).toBeVisible();
});

test("the build refuses what is newer than the floors", () => {
  const check = (built) => () => checkFloors({ scripts: [], styles: [], modules: [], ...built });
  expect(
    check({ scripts: ["list.flatMap(Object.entries)"], styles: ["p{gap:1px}"] }),
  ).not.toThrow();
  expect(check({ scripts: ["list.toSorted()"] })).toThrow(/toSorted \(chrome 110/);
  expect(check({ scripts: ["Object.groupBy(list, key)"] })).toThrow(/Object.groupBy/);
  expect(check({ styles: ["p{color:light-dark(red,blue)}"] })).toThrow(/light-dark\(\)/);
  const section = Buffer.from("\x0ftarget_features\x01+\x0crelaxed-simd");
  const module = Buffer.concat([
    Buffer.from("\0asm\x01\0\0\0\0"),
    Buffer.of(section.length),
    section,
  ]);
  expect(check({ modules: [module] })).toThrow(/relaxed-simd/);
});
