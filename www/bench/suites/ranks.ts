/** The rank simulator and the exact solver, against a plain simulator in JavaScript. */

import init, { findPreset, simulate, solve } from "../../generated/ranks";
import packed from "../../generated/ranks_bg.wasm";
import { compile } from "../../src/platform/wasm";
import { type Figure, lowestRatio, race } from "../shared/measure.mjs";

const GAMES = 30_000_000;
const PLAYER = { slope: 0.7, strength: 0 };

/** TOM, storing every game and recounting the window after each. Returns the games per change. */
function plain(games: number): number {
  const results = new Uint8Array(games);
  let [rank, since, changes, chance] = [0, 0, 0, 0.5];
  for (let game = 0; game < games; game++) {
    results[game] = Math.random() < chance ? 1 : 0;
    if (game - since < 19) continue;
    let wins = 0;
    for (let i = game - 19; i <= game; i++) wins += results[i] as number;
    const change = wins >= 18 ? 2 : wins >= 14 ? 1 : wins <= 2 ? -2 : wins <= 6 ? -1 : 0;
    if (change === 0) continue;
    rank += change;
    since = game + 1;
    changes++;
    const weaker = 0.5 ** (PLAYER.slope * Math.abs(rank) + 1);
    chance = rank >= 0 ? weaker : 1 - weaker;
  }
  return games / changes;
}

export async function measure(): Promise<Figure[]> {
  const { memory } = await init({ module_or_path: await compile(packed) });
  const { window, holds } = findPreset("tom");
  const tom = { window, holds };
  const ours = (games: number): number | undefined =>
    simulate(tom, PLAYER, games, 1, 0, () => {}).games_per_change;
  const megabytesAfter = (games: number): number => {
    ours(games);
    return memory.buffer.byteLength / 1e6;
  };
  const sizes = { after_1M_mb: megabytesAfter(1e6), after_300M_mb: megabytesAfter(3e8) };

  const exact = (): number => solve(tom, PLAYER, () => {}).games_per_change;
  for (const answer of [ours(GAMES), plain(GAMES)]) {
    if (!(Math.abs((answer ?? 0) - exact()) < 0.2)) throw new Error(`a simulator gave ${answer}`);
  }
  const peer = (): number => plain(GAMES);
  return [
    lowestRatio("ranks_simulator_vs_plain", 10, {
      tom: await race({ ours: () => ours(GAMES), peer }, 7),
    }),
    lowestRatio("ranks_exact_vs_plain", 1, { tom: await race({ ours: exact, peer }, 5) }),
    {
      name: "ranks_memory_growth",
      value: sizes.after_300M_mb / sizes.after_1M_mb,
      atMost: 1,
      cases: { tom: sizes },
    },
  ];
}
