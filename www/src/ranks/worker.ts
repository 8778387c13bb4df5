/** The Worker that solves and simulates rank windows. */

import init, {
  findPreset,
  outlook,
  type Player,
  presets,
  type RankWindow,
  type Run,
  type SteadyState,
  simulate,
  solve,
} from "../../generated/ranks";
import { type Progress, serve } from "../work/serve";

/** How many changes of rank the page can list. */
const KEPT_CHANGES = 10_000;

const api = {
  presets,
  findPreset,
  outlook,
  solve: (window: RankWindow, player: Player, progress: Progress): SteadyState =>
    solve(window, player, progress),
  simulate: (
    window: RankWindow,
    player: Player,
    games: number,
    seed: number,
    progress: Progress,
  ): Run => simulate(window, player, games, seed, KEPT_CHANGES, progress),
};

export type RanksApi = typeof api;

serve(init, api);
