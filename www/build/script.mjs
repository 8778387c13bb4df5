// Turns ES modules into classic scripts, which also run from file://. esbuild splits the code into
// chunks. Those of the first load become one script, and each of the others a CommonJS function that
// src/platform/loader.ts links.

import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { assets } from "./assets.mjs";
import { bundled, bundleOne, OUTPUT, WWW } from "./bundle.mjs";
import { noticeComment } from "./notices.mjs";

/**
 * @typedef {object} Chunk
 * @property {string} code A module that calls `loadChunk` in place of `import()`.
 * @property {string[]} inputs The files it was made from.
 * @property {string[]} imports The chunks it imports at once.
 * @property {string[]} loads The chunks it imports on demand.
 */

const ENTRY = "main.js";
const LOADER = "./src/platform/loader.ts";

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

  /** @type {Map<string, string>} */
  const files = new Map();
  for (const [name, { code, inputs }] of chunks) {
    for (const input of inputs) contents.inputs.add(input);
    if (inPage.has(name)) continue;
    const body = (await transform(code, { ...OUTPUT, format: "cjs" })).code;
    const chunk = `function(module,require,loadChunk){"use strict";${body}}`;
    contents.scripts.add(`(${chunk})`);
    // The byte order mark settles the encoding, whatever the host says or leaves unsaid.
    files.set(`assets/${name}`, `\ufeffdocument.currentScript.chunk=${chunk}`);
  }

  const shared = [...inPage].filter((name) => name !== ENTRY);
  const start = `import "${ENTRY}"; import { provide } from "${LOADER}";
    ${shared.map((name, i) => `import * as chunk${i} from "${name}";`).join("")}
    provide({ ${shared.map((name, i) => `"${name}": chunk${i}`).join()} });`;
  const script = await bundleOne(
    {
      stdin: { contents: start, resolveDir: WWW },
      format: "iife",
      banner: { js: '"use strict";' },
      define: { NEEDS: JSON.stringify(Object.fromEntries(needs)) },
      plugins: [asModules(chunks)],
    },
    contents,
  );
  const notices = await noticeComment(
    [...inPage].flatMap((name) => chunks.get(name)?.inputs ?? []),
  );
  return { runtime: notices + script, files };
}

/**
 * Lets a bundle import chunks by name.
 * @param {Map<string, Chunk>} chunks
 * @returns {import("esbuild").Plugin}
 */
function asModules(chunks) {
  return {
    name: "chunks",
    setup(build) {
      build.onResolve({ filter: /\.js$/ }, ({ path }) =>
        chunks.has(path) ? { path, namespace: "chunk" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "chunk" }, ({ path }) => ({
        contents: `import { loadChunk } from "${LOADER}";${chunks.get(path)?.code}`,
        resolveDir: WWW,
      }));
    },
  };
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

    let code = text;
    for (const to of loads) code = code.replaceAll(`import("./${to}")`, `loadChunk("${to}")`);
    for (const to of imports) code = code.replaceAll(`"./${to}"`, `"${to}"`);
    chunks.set(name, { code, inputs: output ? bundled(output) : [], imports, loads });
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
