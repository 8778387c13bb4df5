// Runs the suites named on the command line, or all. `cargo xtask bench` builds, then runs this.
//
// A suite is one file in suites/ that exports `measure`, which returns its figures. NAME.ts runs
// in Chromium and NAME.mjs in Node, from where it can start native programs.

import { readdir } from "node:fs/promises";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { WWW } from "../build/bundle.mjs";
import { measureInBrowser } from "./browser.mjs";
import { print, record } from "./results.mjs";

const SUITES = join(WWW, "bench/suites");
const RESULTS = join(WWW, "../target/bench.json");

/** @type {typeof measureInBrowser} */
async function measureInNode(path) {
  const { measure } = await import(pathToFileURL(path).href);
  return { figures: await measure(), runtime: `Node ${process.version}` };
}

const suites = (await readdir(SUITES)).sort().map((file) => parse(file));
const names = [...new Set(suites.map(({ name }) => name))];
const asked = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`error: there is no suite \`${unknown}\`; the suites are ${names.join(", ")}`);
  process.exit(2);
}

for (const { base, ext } of suites.filter(({ name }) => asked.includes(name))) {
  const measure = ext === ".ts" ? measureInBrowser : measureInNode;
  const { figures, runtime } = await measure(join(SUITES, base));
  figures.forEach(print);
  await record(RESULTS, figures, runtime);
}
console.log(`\nThe results are in ${RESULTS}`);
