// The tarball of `cargo xtask pack`, installed in an empty project.

import { execFileSync, execSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bundleOne, WWW } from "../build/bundle.mjs";
import { expect, test } from "./support.js";

const PACKED = resolve(WWW, "..", process.env.CARGO_TARGET_DIR || "target", "npm");
const FLAT = `format = 1
name = "Flat"
kind = "ladder"
start = 10
domain = { scores = [0, 10], gap = 20 }
win = { winner = "7", loser = "-2" }`;

let project;
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFile(join(project, name), text);

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "ladderlab-"));
  const { version } = JSON.parse(await readFile(join(PACKED, "package/package.json"), "utf8"));
  await write("package.json", '{ "type": "module" }');
  const tarball = join(PACKED, `ladderlab-${version}.tgz`);
  execSync(`npm install --offline --no-audit --no-fund "${tarball}"`, { cwd: project });
});
test.afterAll(() => rm(project, { recursive: true }));

test("calculates in Node, with no other package", async () => {
  await write(
    "main.js",
    `import assert from "node:assert/strict";
    import { loadRule, RuleError, ruleIds } from "ladderlab";
    import "ladderlab/element";
    const game = { ratings: [300, 300], scores: [250, 150] };
    const rule = await loadRule("thuai4");
    const elo = await loadRule("elo");
    for (let k = 0; k < 200; k += 2) assert.equal(elo.withParam("k", k).calculate(game).change[0], k / 2);
    assert.deepEqual((await loadRule(${JSON.stringify(FLAT)})).calculate(game).new, [307, 298]);
    assert((await ruleIds()).includes("thuai9"));
    await assert.rejects(loadRule("elp"), /Did you mean .elo./);
    await assert.rejects(loadRule("format = ?"), /line 1/);
    await assert.rejects(loadRule(), TypeError);
    assert.throws(() => rule.calculate({ ratings: [1], scores: [2] }), RuleError);
    assert.throws(() => rule.calculate({ ratings: "x" }), Error);
    console.log(rule.calculate(game).new.join());`,
  );
  expect(node("main.js").trim()).toBe("303,286");
  expect(await readdir(join(project, "node_modules"))).toEqual([".package-lock.json", "ladderlab"]);
});

test("carries the notices of what it bundles", async () => {
  const path = join(project, "node_modules/ladderlab/third-party-notices.txt");
  expect(await readFile(path, "utf8")).toMatch(/^(?=.*\blit-html\b)(?=.*\bplotters\b)/s);
});

test("its types check, and the API's need no DOM", async () => {
  await write(
    "api.ts",
    `import { loadRule } from "ladderlab";
    const rule = await loadRule("elo");
    export const after: number[] = rule.calculate({ ratings: [1, 2], scores: [3, 4] }).new;
    // @ts-expect-error
    rule.calculate({ ratings: ["1"], scores: [] });`,
  );
  await write(
    "page.ts",
    `import "ladderlab/element";
    document.createElement("ladder-calculator").show({ ratings: [1, 2], scores: [3, 4] });`,
  );
  const tsc = [join(WWW, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit"];
  expect(node(...tsc, "--module", "nodenext", "--lib", "es2022", "api.ts")).toBe("");
  expect(node(...tsc, "--module", "nodenext", "--lib", "es2022,dom", "page.ts")).toBe("");
});

const LOADERS = {
  "a classic script": () => readFile(join(project, "node_modules/ladderlab/ladder-calculator.js")),
  "a bundler": () =>
    bundleOne({
      stdin: { contents: 'import "ladderlab/element"', resolveDir: project },
      charset: "ascii",
    }),
};

for (const [way, script] of Object.entries(LOADERS)) {
  test(`two elements share a page, through ${way}`, async ({ page, host }) => {
    const html = `<!doctype html><html lang="zh-CN"><meta charset="windows-1252">
      <style>body { text-transform: uppercase } input { display: none }</style><h1>Docs</h1>
      <ladder-calculator id="a" rule="thuai4" lang="en" ratings="300,300" scores="250,150"></ladder-calculator>
      <ladder-calculator id="b" rule="elo" theme="dark" ratings="1000,1000" scores="1,0"></ladder-calculator>
      <script src="element.js"></script><script src="element.js"></script>`;
    const files = new Map([["index.html", html]]).set("element.js", await script());
    const url = host.publish("/docs/", files);
    await page.goto(url);
    const [a, b] = [page.locator("#a"), page.locator("#b")];
    await expect(a.getByTestId("new-1")).toHaveText("286");
    await expect(b.getByTestId("new-0")).toHaveText("1016");
    await expect(a.locator(".result").first()).toContainText("→ 303");
    await b.getByLabel("我的得分", { exact: true }).fill("-1");
    await expect(b.getByTestId("new-0")).toHaveText("984");
    await expect(a.getByTestId("new-0")).toHaveText("303");
    await expect(a.locator(".team-name").first()).toHaveCSS("text-transform", "none");
    await expect(page.locator("h1")).not.toHaveCSS("margin-top", "0px");
    const traces = () => [location.href, localStorage.length, document.styleSheets.length];
    expect(await page.evaluate(traces)).toEqual([url, 0, 1]);

    await page.evaluate(() => document.documentElement.setAttribute("lang", "en"));
    await expect(b.getByLabel("My score", { exact: true })).toHaveValue("-1");
    await a.evaluate((element) => element.setAttribute("rule", "nonesuch"));
    await expect(a.getByRole("alert")).toContainText("no built-in rule");
    await expect(a.getByTestId("new-0")).toHaveCount(0);
    await a.evaluate((element, source) => Object.assign(element, { source }), FLAT);
    await expect(a.getByTestId("new-0")).toHaveText("307");
  });
}
