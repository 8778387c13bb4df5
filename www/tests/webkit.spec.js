// The main path of every view and of published pages, in the engine of every iPhone browser.

import { mkdirSync, writeFileSync } from "node:fs";
import { test as base, command, DIST, expect } from "./support.js";
import { hasWebKit, WebKit } from "./webkit.js";

const test = base.extend({
  webkit: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use, { project, workerIndex }) => {
      const [webkit, home] = [new WebKit(), `${project.outputDir}/webkit-${workerIndex}`];
      mkdirSync(home, { recursive: true });
      try {
        await webkit.start(home);
        await use(webkit);
      } finally {
        webkit.stop();
      }
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test.skip(!hasWebKit && !process.env.CI, "WebKitWebDriver or xvfb-run is not on PATH");
test.describe.configure({ mode: "default", timeout: 180_000 });

const id = (name) => `[data-testid=${name}]`;

/** Runs in the page: whether a canvas has both the blue of gains and the orange of losses. */
function hasBothHues(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const count = (sign) =>
    data.filter((red, i) => i % 4 === 0 && sign * (red - data[i + 2]) > 40).length;
  return Math.min(count(1), count(-1)) > (canvas.width * canvas.height) / 50;
}

test("the calculator follows what is typed, and draws its map", async ({ webkit, baseURL }) => {
  await webkit.goto(`${baseURL}#/calc?rule=thuai4&ratings=300,300&scores=900,150&lang=en`);
  expect(await webkit.run(() => navigator.vendor)).toBe("Apple Computer, Inc.");
  await webkit.type('input[aria-label="My score"]', "250");
  await webkit.sees(id("new-0")).toBe("303");
  await webkit.sees(id("new-1")).toBe("286");
  await webkit.sees("ll-heatmap canvas", hasBothHues).toBe(true);
  await webkit.click("ll-heatmap canvas");
  await webkit.sees(id("new-0")).not.toBe("303");
});

test("the gallery draws every rule", async ({ webkit, baseURL }) => {
  await webkit.goto(`${baseURL}#/gallery?lang=zh`);
  await webkit.sees("ll-heatmap canvas", hasBothHues).toBe(true);
  await webkit.sees("main", (main) => main.querySelectorAll("ll-heatmap").length).toBe(19);
});

test("the workbench audits a rule and exports it", async ({ webkit, baseURL }) => {
  await webkit.goto(`${baseURL}#/workbench?rule=thuai4&lang=en`);
  await webkit.sees(id("audit-tally")).toContain("2 of 8 checks fail.");
  await webkit.sees(id("editor-status")).toContain("No errors");
  await webkit.click("button", "Export");
  await webkit.click("button", "JavaScript");
  await webkit.sees("main").toContain("export function rate(");
});

test("seasons replays a typed log, plans and simulates", async ({ webkit, baseURL }) => {
  await webkit.goto(`${baseURL}#/seasons?rule=elo&lang=en`);
  await webkit.type(".source-card textarea", "owls 3-1 kite\n");
  await webkit.sees("main").toMatch(/owls\s*1516.*kite\s*1484/s);
  await webkit.click("button", "Plan");
  await webkit.sees(id("plan-standing")).toMatch(/1484|1516/);
  await webkit.click("button", "Simulate");
  await webkit.sees(id("simulated")).toMatch(/\d/);
});

test("rank windows are solved", async ({ webkit, baseURL }) => {
  await webkit.goto(`${baseURL}#/ranks?lang=en`);
  await webkit.sees(id("games-per-change")).toBe("42.3479");
});

test("the five-in-a-row engine answers a move", async ({ webkit, baseURL }) => {
  await webkit.goto(`${baseURL}#/search?lang=en&think=20000`);
  await webkit.sees(id("turn")).toBe("Your move.");
  await webkit.click("[role=application]");
  await webkit.sees(id("turn")).toContain("The engine played");
});

test("a published rule and a published season work", async ({ webkit, host }, info) => {
  const log = info.outputPath("games.csv");
  writeFileSync(log, "home,away,score\nOwls,Kite,3:1\n");
  const pages = new Map([
    ["rule.html", command("publish --rule thuai4 -o - --template", DIST)],
    ["season.html", command("publish --rule elo -o - --template", DIST, "--log", log)],
  ]);
  const folder = host.publish("/published/", pages);
  await webkit.goto(`${folder}rule.html`);
  await webkit.sees(id("change-0")).toBe("+256");
  await webkit.sees("ll-heatmap canvas", hasBothHues).toBe(true);

  await webkit.goto(`${folder}season.html`);
  await webkit.click("#standings a", "Kite");
  await webkit.click("[data-slot=games] a.change");
  await webkit.sees(id("change-0")).toBe("−16");
});
