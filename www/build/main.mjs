// Builds the site. `cargo xtask build` runs this once the WebAssembly modules are made.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { weigh } from "./budget.mjs";
import { WWW } from "./bundle.mjs";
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

try {
  const documents = await ruleDocuments(!values.quick);
  const files = await buildSite(join(WWW, "src"), { documents });
  await writeSite(values.out, files);
  console.log(`The site is in ${values.out}`);

  const weights = weigh(files, {
    firstLoad: Number(values["first-load"]),
    onDemand: Number(values["on-demand"]),
  });
  for (const { report } of weights) console.log(`  ${report}`);
  if (weights.some(({ over }) => over)) throw new Error("the site is over its size budget");
} catch (error) {
  if (!(error instanceof Error)) throw error;
  // esbuild has printed its own errors, with the source around them.
  if (!("errors" in error)) console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
