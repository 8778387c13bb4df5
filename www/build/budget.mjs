// Holds the site to the size budgets of wasm-pack.toml.

import { gzipSync } from "node:zlib";

/**
 * Weighs the page and each chunk at gzip's default level, as a host would send them.
 * @param {Map<string, string>} files
 * @param {{ firstLoad: number, onDemand: number }} budget Bytes.
 */
export function weigh(files, { firstLoad, onDemand }) {
  return [...files]
    .filter(([name]) => name === "index.html" || name.startsWith("assets/"))
    .map(([name, contents]) => {
      const size = gzipSync(contents).length;
      const limit = name === "index.html" ? firstLoad : onDemand;
      const verdict = size > limit ? `${bytes(size - limit)} over` : "within";
      const budget = Number.isFinite(limit) ? `, ${verdict} its budget of ${bytes(limit)}` : "";
      return { over: size > limit, report: `${name}: ${bytes(size)} bytes gzipped${budget}` };
    });
}

/** @param {number} count */
function bytes(count) {
  return count.toLocaleString("en");
}
