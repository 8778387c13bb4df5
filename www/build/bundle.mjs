// How the site build calls esbuild.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const WWW = fileURLToPath(new URL("..", import.meta.url));

/** The oldest browsers that the page supports, all of which have wasm SIMD. */
export const OUTPUT = /** @satisfies {import("esbuild").CommonOptions} */ ({
  target: ["chrome91", "firefox113", "safari16.4"],
  minify: true,
  charset: "utf8",
  logLevel: "warning",
});

/**
 * Bundles one file in memory.
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundleOne(options) {
  const { outputFiles } = await build({
    ...OUTPUT,
    ...options,
    bundle: true,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}
