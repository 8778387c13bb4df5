/** The keys of rank windows in the URL. */

import { aCount, aFlag, aNumber, anyText, listOf, type Reader } from "../app/keys";

/** The thresholds for one rank and for two, either of which may be left empty. */
const thresholds: Reader<[number | undefined, number | undefined]> = (text) => {
  const pair = listOf((item) => (item.trim() ? aCount()(item) : null), 1, 2)(text);
  return pair && [pair[0] ?? undefined, pair[1] ?? undefined];
};

/** Changes to a preset. */
export const EDIT_KEYS = {
  games_judged: aCount(),
  up: thresholds,
  down: thresholds,
  early: aFlag,
  hold: aFlag,
};

const DESIGN_KEYS = { preset: anyText, rank: anyText, ...EDIT_KEYS };

export const RANK_KEYS = {
  ...DESIGN_KEYS,
  ...Object.fromEntries(Object.entries(DESIGN_KEYS).map(([key, reader]) => [`vs_${key}`, reader])),
  slope: aNumber,
  strength: aNumber,
  record: anyText,
  chance: aNumber,
  games: aCount(),
  seed: aCount(),
};
