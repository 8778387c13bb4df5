// Timing and figures, for suites in Node and in the browser alike.

/**
 * @typedef {object} Figure
 * @property {string} name Its key in bench.json.
 * @property {number} value
 * @property {number} [atLeast] The target, where more is better.
 * @property {number} [atMost] The target, where less is better.
 * @property {string} [caveat] What makes it less sound than a ratio from one run.
 * @property {Record<string, Record<string, number>>} cases What was measured for each case.
 */

/** @typedef {Record<"ours_ms" | "peer_ms" | "ours_min_ms" | "peer_min_ms" | "ratio", number>} Race */

const WARM_UP = 3;

/**
 * Times two ways to do one job, in turns, so that a busy machine slows both. The ratio is of the
 * medians. Each way is given the number of the round.
 * @param {Record<"ours" | "peer", (round: number) => unknown>} ways
 * @param {number} rounds
 * @returns {Promise<Race>}
 */
export async function race(ways, rounds) {
  /** @type {Record<"ours" | "peer", number[]>} */
  const times = { ours: [], peer: [] };
  for (let round = 0; round < WARM_UP + rounds; round++) {
    for (const side of /** @type {const} */ (["ours", "peer"])) {
      // What the last turn left for later, such as painting, must not count against this one.
      await new Promise((resolve) => setTimeout(resolve, 50));
      const start = performance.now();
      await ways[side](round);
      if (round >= WARM_UP) times[side].push(performance.now() - start);
    }
  }
  return {
    ours_ms: median(times.ours),
    peer_ms: median(times.peer),
    ours_min_ms: Math.min(...times.ours),
    peer_min_ms: Math.min(...times.peer),
    ratio: median(times.peer) / median(times.ours),
  };
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/**
 * The figure for several races: the one that we win by least.
 * @param {string} name
 * @param {number} atLeast
 * @param {Record<string, Race>} cases
 * @returns {Figure}
 */
export function lowestRatio(name, atLeast, cases) {
  const value = Math.min(...Object.values(cases).map(({ ratio }) => ratio));
  return { name, value, atLeast, cases };
}
