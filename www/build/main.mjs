// Builds the site. `cargo xtask build` runs this once the WebAssembly modules are made.

import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { weigh } from "./budget.mjs";
import { Contents, WWW } from "./bundle.mjs";
import { checkFloors } from "./compat/check.mjs";
import { writeSite } from "./files.mjs";
import { ruleDocuments } from "./rules.mjs";
import { buildSite } from "./site.mjs";

const { values } = parseArgs({
  options: {
    out: { type: "string", default: join(WWW, "../dist") },
    quick: { type: "boolean", default: false },
    "first-load": { type: "string", default: "Infinity" },
    "on-demand": { type: "string", default: "Infinity" },
  },
});

/**
 * Adds what published pages have of their own, and reads the WebAssembly modules.
 * @param {Contents} contents
 */
async function allThatRuns({ inputs, scripts, styles }) {
  const folder = join(WWW, "../crates/publish/assets");
  for (const name of await readdir(folder)) {
    const text = await readFile(join(folder, name), "utf8");
    if (name.endsWith(".js")) scripts.add(text);
    if (name.endsWith(".css")) styles.add(text);
  }
  const paths = [...inputs].filter((path) => path.endsWith(".wasm"));
  const modules = await Promise.all(paths.map((path) => readFile(resolve(WWW, path))));
  return { scripts, styles, modules };
}

try {
  const documents = await ruleDocuments(!values.quick);
  const contents = new Contents();
  const files = await buildSite(join(WWW, "src"), { documents, contents });
  await writeSite(values.out, files);
  console.log(`The site is in ${values.out}`);

  const weights = weigh(files, {
    firstLoad: Number(values["first-load"]),
    onDemand: Number(values["on-demand"]),
  });
  for (const { report } of weights) console.log(`  ${report}`);
  if (!values.quick) checkFloors(await allThatRuns(contents));
  if (weights.some(({ over }) => over)) throw new Error("the site is over its size budget");
} catch (error) {
  if (!(error instanceof Error)) throw error;
  // esbuild has printed its own errors, with the source around them.
  if (!("errors" in error)) console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
