/** The browser's half of the search suite. */

import init, { defaultGrid, runExperiment } from "../../generated/search";
import packed from "../../generated/search_bg.wasm";
import { compile } from "../../src/platform/wasm";
import type { Figure } from "./measure.mjs";

const EXPERIMENT = { nodes: 6e6, memory_mb: 1000, transpositions: false };

/** The median milliseconds for each configuration, under its name. */
export async function measure(): Promise<Figure[]> {
  const { memory } = await init({ module_or_path: await compile(packed) });
  return ["ld+freeze+frd-r5", "ld+freeze+frd-r5+exp"].map((config) => {
    const times = Array.from({ length: 5 }, () => {
      const start = performance.now();
      runExperiment({ ...EXPERIMENT, grid: defaultGrid() }, config, () => {});
      return performance.now() - start;
    });
    const cases = { memory: { mb: memory.buffer.byteLength / 1e6 } };
    return { name: config, value: times.toSorted((a, b) => a - b)[2] ?? Number.NaN, cases };
  });
}
