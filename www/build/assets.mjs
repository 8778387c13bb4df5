// Imports that are not code become strings, as src/platform/assets.d.ts declares.

import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { bundleOne, WWW } from "./bundle.mjs";

/**
 * A style sheet with its imports and images, minified.
 * @param {string} path
 * @param {import("./bundle.mjs").Contents} [contents]
 */
export function styleSheet(path, contents) {
  const loader = /** @type {const} */ ({ ".svg": "dataurl", ".png": "dataurl" });
  return bundleOne({ entryPoints: [path], loader }, contents);
}

/**
 * @param {import("./bundle.mjs").Contents} [contents]
 * @returns {import("esbuild").Plugin}
 */
export function assets(contents) {
  return {
    name: "assets",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await styleSheet(path, contents),
        loader: "text",
      }));
      build.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
        path: relative(WWW, join(resolveDir, path.replace("?script", ".ts"))),
        namespace: "script",
      }));
      build.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => ({
        contents: await bundleOne({ entryPoints: [join(WWW, path)], format: "iife" }, contents),
        loader: "text",
      }));
      build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
        contents: await readFile(`${path}.lzma`),
        loader: "base64",
      }));
    },
  };
}
