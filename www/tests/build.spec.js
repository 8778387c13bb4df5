// The site build, on a small program of its own.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { weigh } from "../build/budget.mjs";
import { WWW } from "../build/bundle.mjs";
import { replaceFile, writeSite } from "../build/files.mjs";
import { serve } from "../build/serve.mjs";
import { buildSite } from "../build/site.mjs";
import { unpack } from "../src/platform/lzma.ts";
import { expect, storedOffline, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const AWKWARD = "<!--<script></script> <!--style--> $& 天梯";
const platform = (name) => JSON.stringify(join(WWW, "src/platform", name));

const SOURCE = {
  "index.html": '<!doctype html><meta charset="utf-8"><body></body>',
  "icon.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  "styles/main.css": 'body::after { content: "</style>" }',
  "styles/part.css": '@import "./base.css";',
  "styles/base.css": "p { color: red }",
  // (module (func (export "f") (result i32) i32.const 42))
  "answer.wasm": "",
  "answer.wasm.lzma": Buffer.from(
    "BAAAgAAiAAAAAAAAAAAAGhtUDkyx1zAhIDRC74qT1kGpABPuWgEVVSRt3F0rcomP+lG//+/++AA=",
    "base64",
  ),
  "count.ts": "export let count = 0; export const add = () => ++count;",
  "word.ts": 'export const word = "按需";',
  "main.ts": `
    import { html, LitElement } from "lit";
    import { keepOffline } from ${platform("offline.ts")};
    import { add, count } from "./count";
    keepOffline();
    add();
    window.app = {
      LitElement,
      count: () => count,
      texts: [${JSON.stringify(AWKWARD)}, html\`${AWKWARD}\`.strings[0], "<!--".replace(/<!--/, "")],
      first: () => import("./first"),
      second: () => import("./second"),
    };`,
  "first.ts": `
    import { add } from "./count";
    export { LitElement } from "lit";
    export { word } from "./word";
    export { default as css } from "./styles/part.css";
    add();`,
  "second.ts": `
    import { compile } from ${platform("wasm.ts")};
    import packed from "./answer.wasm";
    export { word } from "./word";
    export const answer = async () => new WebAssembly.Instance(await compile(packed)).exports.f();`,
};

let files;
test.beforeEach(async () => {
  const source = test.info().outputPath("source");
  for (const [name, text] of Object.entries(SOURCE)) await replaceFile(join(source, name), text);
  files = await buildSite(source);
});

async function expectPartsToLoad(page) {
  const seen = await page.evaluate(async () => {
    const [first, again, second] = await Promise.all([app.first(), app.first(), app.second()]);
    return {
      oneModule: first === again,
      oneLit: first.LitElement === app.LitElement,
      count: app.count(),
      words: [first.word, second.word],
      css: first.css,
      answer: await second.answer(),
    };
  });
  expect(seen).toEqual({
    oneModule: true,
    oneLit: true,
    count: 2,
    words: ["按需", "按需"],
    css: "p{color:red}",
    answer: 42,
  });
}

test("parts load on demand from file://, and share modules with the page", async ({ page }) => {
  expect(files.get("index.html")).not.toContain("按需");
  const folder = test.info().outputPath("site");
  await writeSite(folder, files);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await expectPartsToLoad(page);
});

test("parts that were never opened load with the network off", async ({ page, host }) => {
  await page.goto(host.publish("/small/", files));
  await storedOffline(page);
  host.state = "down";
  await expectPartsToLoad(page);
});

test("a part that fails to load can be tried again", async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/, /bad HTTP response code \(404\)/);
  await page.goto(host.publish("/small/", new Map([["index.html", files.get("index.html")]])));
  // The part has two files, and one fails well after the other.
  await page.route("**/assets/chunk-*", (route) => setTimeout(() => route.abort(), 500), {
    times: 1,
  });
  await expect(page.evaluate(() => app.first())).rejects.toThrow(/Cannot load/);
  host.publish("/small/", files);
  await expectPartsToLoad(page);
});

test("text that looks like markup survives inlining", async ({ page, host }) => {
  await page.goto(host.publish("/small/", files));
  expect(await page.evaluate(() => app.texts)).toEqual([AWKWARD, AWKWARD, ""]);
  const content = await page.evaluate(() => getComputedStyle(document.body, "::after").content);
  expect(content).toBe('"</style>"');
});

test("a build removes its old chunks, and no other file", async () => {
  const folder = test.info().outputPath("site");
  await replaceFile(join(folder, "assets/logo.js"), "");
  await writeSite(folder, files);
  await writeSite(folder, new Map());
  expect(await readdir(join(folder, "assets"))).toEqual(["logo.js"]);
});

test("each budget applies to its own files", () => {
  const over = (budget) => weigh(files, budget).flatMap((file) => (file.over ? file.report : []));
  expect(over({ firstLoad: 1e6, onDemand: 1e6 })).toEqual([]);
  expect(over({ firstLoad: 100, onDemand: 1e6 })).toEqual([expect.stringMatching(/^index.html/)]);
  expect(over({ firstLoad: 1e6, onDemand: 100 })).toContainEqual(expect.stringMatching(/^assets/));
});

test("the server gives the site in types that browsers accept, and nothing beside it", async ({
  request,
}) => {
  const folder = test.info().outputPath("site");
  await writeSite(folder, files);
  await replaceFile(join(folder, "../private"), "text");
  const first = await serve(folder, 0);
  const second = await serve(folder, Number(new URL(first.url).port));
  try {
    expect(second.url).not.toBe(first.url);
    for (const [name, type] of [
      ["?from=chat", "text/html"],
      ["sw.js", "text/javascript"],
      ["icon.svg", "image/svg+xml"],
      ["manifest.webmanifest", "application/manifest+json"],
    ]) {
      expect((await request.get(second.url + name)).headers()["content-type"]).toContain(type);
    }
    expect((await request.get(`${second.url}..%2Fprivate`)).ok()).toBe(false);
  } finally {
    await Promise.all([first.stop(), second.stop()]);
  }
});

test("every module unpacks to the bytes that were packed", async () => {
  const folder = join(WWW, "generated");
  const modules = (await readdir(folder)).filter((name) => name.endsWith(".wasm"));
  expect(modules).not.toEqual([]);
  for (const name of modules) {
    const unpacked = unpack(await readFile(join(folder, `${name}.lzma`), "latin1"));
    expect((await readFile(join(folder, name))).equals(unpacked), name).toBe(true);
  }
});
