// Turns ES modules into classic scripts, which also run from file://. esbuild splits the code into
// chunks, each chunk becomes a CommonJS function, and src/platform/loader.ts links them.

import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { assets } from "./assets.mjs";
import { bundled, bundleOne, OUTPUT, WWW } from "./bundle.mjs";
import { noticeComment } from "./notices.mjs";

/**
 * @typedef {object} Chunk
 * @property {string} code A function expression.
 * @property {string[]} inputs The files it was made from.
 * @property {string[]} imports The chunks it imports at once.
 * @property {string[]} loads The chunks it imports on demand.
 */

const ENTRY = "main.js";

/**
 * Returns the script for the page, and the files it loads on demand by their path in the site.
 * The script begins with the notices of what is in it, which thus reach every published page.
 * @param {string} entry
 * @param {import("./bundle.mjs").Contents} contents
 */
export async function buildScripts(entry, contents) {
  const chunks = await split(entry, contents);
  const inPage = reach(chunks, ENTRY);
  const needs = [...chunks.values()]
    .flatMap((chunk) => chunk.loads)
    .map((name) => [name, [...reach(chunks, name)].filter((other) => !inPage.has(other))]);

  const inline = [];
  /** @type {Map<string, string>} */
  const files = new Map();
  for (const [name, { code, inputs }] of chunks) {
    for (const input of inputs) contents.inputs.add(input);
    contents.scripts.add(`(${code})`);
    if (inPage.has(name)) inline.push(`${JSON.stringify(name)}:${code}`);
    // The byte order mark settles the encoding, whatever the host says or leaves unsaid.
    else files.set(`assets/${name}`, `\ufeffdocument.currentScript.chunk=${code}`);
  }

  const start = `import { start } from "./src/platform/loader.ts";
    start("${ENTRY}", {${inline.join()}}, ${JSON.stringify(Object.fromEntries(needs))});`;
  const stdin = { contents: start, resolveDir: WWW };
  const script = await bundleOne({ stdin, format: "iife" }, contents);
  const notices = await noticeComment(
    [...inPage].flatMap((name) => chunks.get(name)?.inputs ?? []),
  );
  return { runtime: notices + script, files };
}

/**
 * @param {string} entry
 * @param {import("./bundle.mjs").Contents} contents
 */
async function split(entry, contents) {
  const { metafile, outputFiles } = await build({
    ...OUTPUT,
    absWorkingDir: WWW,
    entryPoints: { main: entry },
    tsconfig: join(WWW, "tsconfig.json"),
    nodePaths: [join(WWW, "node_modules")],
    plugins: [assets(contents)],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "chunks",
    chunkNames: "[name]-[hash]",
    metafile: true,
    write: false,
  });

  /** @type {Map<string, Chunk>} */
  const chunks = new Map();
  for (const { path, text } of outputFiles) {
    const name = basename(path);
    const output = metafile.outputs[`chunks/${name}`];
    const links = output?.imports ?? [];
    /** @param {import("esbuild").ImportKind} kind */
    const linked = (kind) =>
      links.filter((link) => link.kind === kind).map((link) => basename(link.path));
    const [imports, loads] = [linked("import-statement"), linked("dynamic-import")];

    let source = text;
    for (const to of loads) source = source.replaceAll(`import("./${to}")`, `loadChunk("${to}")`);
    for (const to of imports) source = source.replaceAll(`"./${to}"`, `"${to}"`);
    const { code } = await transform(source, { ...OUTPUT, format: "cjs" });
    chunks.set(name, {
      code: `function(module,require,loadChunk){"use strict";${code}}`,
      inputs: output ? bundled(output) : [],
      imports,
      loads,
    });
  }
  return chunks;
}

/**
 * A chunk, and all that must be there for it to run.
 * @param {Map<string, Chunk>} chunks
 * @param {string} start
 */
function reach(chunks, start) {
  const found = new Set([start]);
  for (const name of found) {
    for (const other of chunks.get(name)?.imports ?? []) found.add(other);
  }
  return found;
}
