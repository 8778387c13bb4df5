/** The Worker that solves and simulates rank windows. */

import init, {
  findPreset,
  outlook,
  type Player,
  type Policy,
  presets,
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
  solve: (policy: Policy, player: Player, progress: Progress): SteadyState =>
    solve(policy, player, progress),
  simulate: (
    policy: Policy,
    player: Player,
    games: number,
    seed: number,
    progress: Progress,
  ): Run => simulate(policy, player, games, seed, KEPT_CHANGES, progress),
};

export type RanksApi = typeof api;

serve(init, api);
