/** The keys of the seasons view in the URL. */

import { aCount, aNumber, anyText, listOf, oneOf } from "../app/keys";

/** With the two baselines, as many as a chart has colours. */
export const MOST_RULES = 6;

export const SEASON_KEYS = {
  tab: oneOf(["replay", "plan", "evaluate", "publish", "simulate"]),
  min_games: aCount(),
  inactive_days: aCount(),
  since: anyText,
  second: anyText,
  team: anyText,
  from: oneOf(["log", "standings"]),
  scores: listOf(aNumber, 2, 2),
  rules: listOf(anyText, 1, MOST_RULES),
  pairing: oneOf(["random", "round-robin", "nearest", "best-payer"]),
  teams: aCount(),
  games: aCount(),
  seasons: aCount(),
  seed: aCount(),
  typical: aNumber,
  strength: aNumber,
  luck: aNumber,
  busy_share: aNumber,
  busy_factor: aNumber,
};
