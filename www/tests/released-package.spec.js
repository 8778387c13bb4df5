// The npm package of the first release, as its users' programs use it.
// Frozen at 5feddb0; never edit, add new files instead.

import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "./support.js";

const WWW = fileURLToPath(new URL("..", import.meta.url));
const PACKAGE = resolve(WWW, "..", process.env.CARGO_TARGET_DIR || "target", "npm/package");
const fixture = (name) => readFile(join(WWW, "tests/compatibility", name), "utf8");

let project;
const write = (name, text) => writeFile(join(project, name), text);

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "ladderlab-"));
  await cp(PACKAGE, join(project, "node_modules/ladderlab"), { recursive: true });
  await write("package.json", '{ "type": "module" }');
});
test.afterAll(() => rm(project, { recursive: true }));

test("the exports, and the keys of their results", async () => {
  await write("main.js", 'import "ladderlab/element"; export * from "ladderlab";');
  const { loadRule, ruleIds, RuleError } = await import(pathToFileURL(join(project, "main.js")));
  const { rules, builtins } = JSON.parse(await fixture("released-rules.json"));
  expect(await ruleIds()).toEqual(expect.arrayContaining(Object.keys(builtins)));
  expect((await loadRule("thuai4")).teams).toBe(2);
  for (const { token, games } of rules) {
    const rule = await loadRule(token);
    for (const { ratings, scores, change } of games) {
      const near = change.map((value) => expect.closeTo(value, 8));
      expect(rule.calculate({ ratings, scores }).change).toEqual(near);
    }
  }

  const [number, string] = [expect.any(Number), expect.any(String)];
  const text = { en: string, zh: string };
  const source = await fixture("rule.toml");
  const rule = await loadRule(source);
  const name = { en: "Spring cup", zh: "春季杯" };
  expect(rule).toMatchObject({ name, source, teams: 2, start: 100 });
  const weight = { name: "weight", value: 0.5, about: text, min: 0, max: 2, step: number };
  expect(rule.params).toMatchObject([{ name: "base", value: 5 }, weight]);

  const outcome = rule.withParam("base", 7).calculate({ ratings: [100, 160], scores: [30, 10] });
  const steps = [
    { name: "upset", value: 6 },
    { name: "prize", formula: string, about: text, value: 23 },
    { name: "win.winner", team: 0 },
    { name: "win.loser", team: 1 },
  ];
  const pairing = { winner: 0, loser: 1, draw: false, level: false, margin: 20, gap: -60, steps };
  expect(outcome).toMatchObject({ new: [123, 148], change: [23, -12], pairings: [pairing] });

  const error = await loadRule(source.replace("round(prize)", "round(prise)")).catch((e) => e);
  expect(error).toBeInstanceOf(RuleError);
  expect(error).toBeInstanceOf(Error);
  expect([error.name, error.message]).toEqual(["RuleError", string]);
  const place = { line: 32, column: 17, utf16: [number, number] };
  expect(error.problem).toMatchObject({ message: text, help: text, place });
  expect(new RuleError(error.problem).problem).toEqual(error.problem);
  expect(() => rule.calculate({ ratings: [1], scores: [2] })).toThrow(RuleError);
  await expect(loadRule()).rejects.toThrow(TypeError);
});

test("the declared types", async () => {
  await write(
    "client.ts",
    `import type { Game, Outcome, Param, Problem, Rule, Text } from "ladderlab";
    import { loadRule, RuleError, ruleIds } from "ladderlab";
    import type { LadderCalculatorElement } from "ladderlab/element";
    type Maybe<T> = T | undefined;

    const ids: string[] = await ruleIds();
    const rule: Rule = (await loadRule("elo")).withParam("k", 16);
    const facts: [Text, string, number, number] = [rule.name, rule.source, rule.teams, rule.start];
    const params: readonly Param[] = rule.params;
    const param: {
      name: string; value: number; about?: Maybe<Text>; min: number; max: number; step: number;
    } = params[0];
    const text: Text = { en: rule.name.en, zh: rule.name.zh };
    const game: Game = { ratings: [1, 2], scores: [3, 4] };
    const outcome: Outcome = rule.calculate(game);
    const lists: number[][] = [game.ratings, game.scores, outcome.new, outcome.change];
    const pairing: {
      winner: number; loser: number; draw: boolean; level: boolean; margin: number; gap: number;
    } = outcome.pairings[0];
    const step: {
      name: string; formula: string; about?: Maybe<Text>; value: number; team?: Maybe<number>;
    } = outcome.pairings[0].steps[0];

    declare const thrown: RuleError;
    const problem: Problem = thrown.problem;
    const error: Error & { name: "RuleError" } = new RuleError(problem);
    const words: [Text, Maybe<Text>] = [problem.message, problem.help];
    const place: Maybe<{ line: number; column: number; utf16: [number, number] }> = problem.place;

    const element: LadderCalculatorElement = document.createElement("ladder-calculator");
    const plain: HTMLElement = element;
    for (const key of ["rule", "source", "theme", "ratings", "scores"] as const) {
      const value: string | null = element[key];
      element[key] = "text";
      element[key] = null;
    }
    element.show(game);`,
  );
  const tsc = [join(WWW, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit"];
  const args = [...tsc, "--module", "nodenext", "--lib", "es2022,dom", "client.ts"];
  expect(execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" })).toBe("");
});

test("the element's attributes, properties and `show`", async ({ page, host }) => {
  const script = createRequire(join(project, "main.js")).resolve("ladderlab/ladder-calculator.js");
  const html = `<!doctype html><meta charset="utf-8"><script src="element.js"></script>
    <ladder-calculator rule="thuai4" lang="zh" theme="dark" ratings="300,300" scores="250,150">
    </ladder-calculator>`;
  const files = new Map([["index.html", html]]).set("element.js", await readFile(script));
  await page.goto(host.publish("/docs/", files));
  const element = page.locator("ladder-calculator");
  const ratings = element.getByTestId(/^new-\d+$/);
  const field = element.getByRole("textbox").first();
  const assign = (values) => element.evaluate((own, to) => void Object.assign(own, to), values);

  await expect(ratings).toHaveText(["303", "286"]);
  await expect(field).toHaveAccessibleName(/\p{Script=Han}/u);
  await expect(field).toHaveCSS("color-scheme", "dark");
  const read = (own) => [own.rule, own.source, own.lang, own.theme, own.ratings, own.scores];
  expect(await element.evaluate(read)).toEqual([
    "thuai4",
    null,
    "zh",
    "dark",
    "300,300",
    "250,150",
  ]);

  const [{ token }] = JSON.parse(await fixture("released-rules.json")).rules;
  await assign({ rule: token, lang: "en", theme: "light", ratings: "100,140", scores: "30,10" });
  await expect(ratings).toHaveText(["202", "93"]);
  await expect(field).toHaveAccessibleName(/^[ -~]+$/);
  await expect(field).toHaveCSS("color-scheme", "light");

  const source = await fixture("rule.toml");
  await element.evaluate((own, text) => own.setAttribute("source", text), source);
  await expect(ratings).toHaveText(["119", "130"]);
  await assign({ source: source.replace("base = 5", "base = 7") });
  await expect(ratings).toHaveText(["121", "130"]);
  await element.evaluate((own) => own.show({ ratings: [100, 160], scores: [30, 10] }));
  await expect(ratings).toHaveText(["123", "148"]);
});
