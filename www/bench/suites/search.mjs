// The five-in-a-row search, natively and in the browser.

import { join } from "node:path";
import { WWW } from "../../build/bundle.mjs";
import { measureInBrowser } from "../browser.mjs";
import { buildProgram, peakMemory, run } from "../shared/native.mjs";

/** The X&O experiment's nodes a second on this class of machine. It is quoted, not run. */
const ORIGINAL_RATE = 125_000;
const NODES = 6_000_000;

/** @returns {Promise<import("../shared/measure.mjs").Figure[]>} */
export async function measure() {
  const program = buildProgram();
  const { figures } = await measureInBrowser(join(WWW, "bench/shared/search-in-browser.ts"));
  /** @param {string} config @param {number} nodes */
  const command = (config, nodes) => [
    program,
    "search",
    "--json",
    "-c",
    config,
    "--nodes",
    `${nodes}`,
  ];
  /** @param {string} config @param {number} nodes */
  const time = (config, nodes) => {
    const start = performance.now();
    const grown = JSON.parse(run(command(config, nodes))).nodes;
    if (grown < nodes) throw new Error(`${config} stopped at ${grown} nodes`);
    return performance.now() - start;
  };

  const rows = figures.map(({ name, value: browser_ms, cases }) => {
    const times = Array.from({ length: 5 }, () => time(name, NODES));
    const native_ms = times.toSorted((a, b) => a - b)[2] ?? Number.NaN;
    const memory = {
      native_mb: peakMemory(command(name, NODES)),
      browser_mb: cases.memory?.mb ?? 0,
    };
    return /** @type {const} */ ([
      name,
      { native_ms, browser_ms, ...memory, native_30m_ms: time(name, 5 * NODES) },
    ]);
  });
  const cases = Object.fromEntries(rows);
  /** @param {(row: (typeof rows)[number][1]) => number} figure */
  const worst = (figure) => Math.max(...rows.map(([, row]) => figure(row)));
  return [
    {
      name: "search_vs_original",
      value: (1000 * NODES) / worst((row) => row.native_ms) / ORIGINAL_RATE,
      atLeast: 15,
      caveat: "the original's rate is quoted, not measured in this run",
      cases,
    },
    {
      name: "search_browser_slowdown",
      value: worst((row) => row.browser_ms / row.native_ms),
      atMost: 2,
      cases,
    },
    {
      name: "search_memory_mb",
      value: worst((row) => Math.max(row.native_mb || 0, row.browser_mb)),
      atMost: 250,
      cases,
    },
  ];
}
