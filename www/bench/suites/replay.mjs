// `ladderlab replay` against Node with csv-parse, each as a whole process on the same CSV.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WWW } from "../../build/bundle.mjs";
import { lowestRatio, race } from "../shared/measure.mjs";
import { buildProgram, peakMemory, run } from "../shared/native.mjs";

const TEAMS = 5000;
const ROUNDS = 5;

/** @returns {Promise<import("../shared/measure.mjs").Figure[]>} */
export async function measure() {
  const program = buildProgram();
  const folder = await mkdtemp(join(tmpdir(), "ladderlab-"));
  try {
    const small = await compare(program, folder, 100_000);
    const large = await compare(program, folder, 1_000_000);
    const cases = { "100,000 games": small, "1,000,000 games": large };
    const figures = [
      lowestRatio("replay_speedup", 8, { "1,000,000 games": large }),
      { name: "replay_time_growth", value: large.ours_ms / small.ours_ms, atMost: 10, cases },
    ];
    const value = large.ours_mb / small.ours_mb;
    if (value > 0) figures.push({ name: "replay_memory_growth", value, atMost: 10, cases });
    return figures;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/**
 * @param {string} program
 * @param {string} folder
 * @param {number} games
 */
async function compare(program, folder, games) {
  const path = join(folder, "log.csv");
  await writeFile(path, log(games));
  const ours = [program, "replay", path, "--rule", "thuai4"];
  const peer = [process.execPath, join(WWW, "bench/shared/replay-peer.mjs"), path];
  if (run(ours) !== run(peer)) throw new Error(`the standings differ at ${games} games`);
  const times = await race({ ours: () => run(ours), peer: () => run(peer) }, ROUNDS);
  return { ...times, ours_mb: peakMemory(ours), peer_mb: peakMemory(peer) };
}

/**
 * The same random pairs and scores on every run, a thousand games to a day.
 * @param {number} games
 */
function log(games) {
  let state = 1;
  /** @param {number} bound */
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const rows = Array.from({ length: games }, (_, game) => {
    const date = new Date(Date.UTC(2024, 0, 1 + game / 1000)).toISOString().slice(0, 10);
    const a = below(TEAMS);
    const b = (a + 1 + below(TEAMS - 1)) % TEAMS;
    return `${date},Team ${a},Team ${b},${below(2501)},${below(2501)}\n`;
  });
  return `date,team_a,team_b,score_a,score_b\n${rows.join("")}`;
}
