// Imports that are not code become strings, as src/platform/assets.d.ts declares.

import { readFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { bundleOne, WWW } from "./bundle.mjs";
import { replaceFile } from "./files.mjs";

/**
 * A style sheet with its imports and images, minified.
 * @param {string} path
 */
export function styleSheet(path) {
  return bundleOne({ entryPoints: [path], loader: { ".svg": "dataurl", ".png": "dataurl" } });
}

/**
 * @param {boolean} quick Whether to compress fast rather than well.
 * @returns {import("esbuild").Plugin}
 */
export function assets(quick) {
  return {
    name: "assets",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await styleSheet(path),
        loader: "text",
      }));
      build.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
        path: relative(WWW, join(resolveDir, path.replace("?script", ".ts"))),
        namespace: "script",
      }));
      build.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => ({
        contents: await bundleOne({ entryPoints: [join(WWW, path)], format: "iife" }),
        loader: "text",
      }));
      build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => {
        const bytes = await readFile(path);
        return { contents: quick ? gzipSync(bytes) : await zopfli(bytes, path), loader: "base64" };
      });
    },
  };
}

/**
 * Gzip that is a few per cent smaller than zlib's. It takes seconds, so the last result is kept.
 * @param {Buffer} bytes
 * @param {string} path
 */
async function zopfli(bytes, path) {
  const kept = join(WWW, "node_modules/.cache/ladderlab", `${basename(path)}.gz`);
  const last = await readFile(kept).catch(() => undefined);
  if (last && gunzipSync(last).equals(bytes)) return last;

  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = await gzipAsync(bytes, { numiterations: 5 });
  await replaceFile(kept, packed);
  return packed;
}
