// Makes the npm package. `cargo xtask pack` runs this once the WebAssembly module is made.

import { execFileSync } from "node:child_process";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { assets } from "./assets.mjs";
import { bundleOne, Contents, OUTPUT, WWW } from "./bundle.mjs";
import { noticeComment, notices } from "./notices.mjs";

const SOURCE = join(WWW, "src/embed/package");
const COPIED = { LICENSE: "../LICENSE", "README.md": "../docs/embed.md" };

/** @param {string} version */
const manifest = (version) => ({
  name: "ladderlab",
  version,
  description: "Contest rating rules: a calculation API and the <ladder-calculator> element.",
  license: "MIT",
  type: "module",
  engines: { node: ">=20" },
  types: "./index.d.ts",
  exports: {
    ".": { types: "./index.d.ts", default: "./index.js" },
    "./element": { types: "./element.d.ts", default: "./element.js" },
    "./ladder-calculator.js": "./ladder-calculator.js",
  },
});

/**
 * Writes the ES modules, which share one copy of the core, the classic script, and their notices.
 * @param {string} folder
 */
async function writeScripts(folder) {
  const common = {
    ...OUTPUT,
    // Another site's page may be in any encoding, and esbuild escapes nothing in a tagged template.
    charset: /** @type {const} */ ("ascii"),
    supported: { "template-literal": false },
    tsconfig: join(WWW, "tsconfig.json"),
    plugins: [assets()],
    bundle: true,
    outdir: folder,
  };
  const [index, element] = [join(SOURCE, "index.ts"), join(SOURCE, "element.ts")];
  await build({
    ...common,
    entryPoints: { index, element },
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
  });
  const contents = new Contents();
  const script = await bundleOne({ ...common, entryPoints: [element], format: "iife" }, contents);
  // This file is copied into sites on its own.
  const comment = (await noticeComment(contents.inputs))
    .normalize("NFD")
    .replace(/\P{ASCII}/gu, "");
  await writeFile(join(folder, "ladder-calculator.js"), `${comment}${script}\n`);
  await writeFile(join(folder, "third-party-notices.txt"), await notices(contents.inputs));
}

/**
 * Writes tsc's declarations of the entries, and those of the Rust types that they mention.
 * @param {string} folder
 */
async function writeTypes(folder) {
  const all = join(folder, "declarations");
  const tsc = join(WWW, "node_modules/typescript/bin/tsc");
  const flags = ["--project", SOURCE, "--outDir", all];
  execFileSync(process.execPath, [tsc, ...flags], { stdio: "inherit" });

  let published = "";
  for (const [name, from] of [
    ["index.d.ts", "package/index.d.ts"],
    ["element.d.ts", "types.d.ts"],
  ]) {
    const text = await readFile(join(all, `embed/${from}`), "utf8");
    await writeFile(join(folder, `${name}`), text.replace(/"[./]+generated\/.*"/, '"./core.js"'));
    published += text.match(/import type \{.*\}/)?.[0];
  }
  await rm(all, { recursive: true });
  const generated = await readFile(join(WWW, "generated/calculator.d.ts"), "utf8");
  await writeFile(join(folder, "core.d.ts"), mentioned(generated, published));
}

/**
 * The plain types in `generated` that `text` needs. The rest would demand the DOM's types in Node.
 * @param {string} generated
 * @param {string} text
 */
function mentioned(generated, text) {
  const declaration =
    /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:interface (\w+) \{\n[\s\S]*?\n\}|type (\w+) = .*;)$/gm;
  const types = new Map([...generated.matchAll(declaration)].map((m) => [m[1] ?? m[2], m[0]]));
  const needed = new Set([text]);
  for (const user of needed) {
    for (const word of user.replace(/\/\*\*[\s\S]*?\*\//g, "").match(/\w+/g) ?? []) {
      needed.add(types.get(word) ?? text);
    }
  }
  return `${[...needed].slice(1).join("\n\n")}\n`;
}

const { values } = parseArgs({
  options: {
    out: { type: "string", default: join(WWW, "../target/npm") },
    version: { type: "string", default: "0.0.0" },
  },
});
const folder = resolve(values.out, "package");
await rm(folder, { recursive: true, force: true });
await writeScripts(folder);
await writeTypes(folder);
await writeFile(join(folder, "package.json"), JSON.stringify(manifest(values.version), null, 2));
for (const [name, from] of Object.entries(COPIED)) {
  await copyFile(join(WWW, from), join(folder, name));
}
