// How the site build calls esbuild.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const WWW = fileURLToPath(new URL("..", import.meta.url));

/** @type {Record<"chrome" | "firefox" | "safari", string>} The oldest browsers that the page runs in. */
export const FLOORS = JSON.parse(readFileSync(join(WWW, "src/platform/floors.json"), "utf8"));

export const OUTPUT = /** @satisfies {import("esbuild").CommonOptions} */ ({
  target: Object.entries(FLOORS).map((floor) => floor.join("")),
  // notices.mjs gathers these, with the licences that they only name.
  legalComments: "none",
  minify: true,
  charset: "utf8",
  logLevel: "warning",
});

/** What a build has read and made on its way, for the notices and the check of the floors. */
export class Contents {
  /** @type {Set<string>} */
  inputs = new Set();
  /** @type {Set<string>} */
  scripts = new Set();
  /** @type {Set<string>} */
  styles = new Set();
}

/**
 * Bundles one file in memory.
 * @param {import("esbuild").BuildOptions} options
 * @param {Contents} [contents]
 */
export async function bundleOne(options, contents) {
  const { outputFiles, metafile } = await build({
    ...OUTPUT,
    absWorkingDir: WWW,
    ...options,
    bundle: true,
    metafile: true,
    write: false,
  });
  for (const input of Object.values(metafile.outputs).flatMap(bundled)) contents?.inputs.add(input);
  const text = outputFiles.map((file) => file.text.trim()).join("");
  contents?.[options.format ? "scripts" : "styles"].add(text);
  return text;
}

/**
 * The files of which something is left in an output.
 * @param {import("esbuild").Metafile["outputs"][string]} output
 */
export function bundled({ inputs }) {
  return Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput);
}
