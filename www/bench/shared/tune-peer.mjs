// The rule of nfl.toml by hand: a replay of some games, and the log loss of the best curve for it.

/**
 * @typedef {object} Games
 * @property {Uint16Array} teams The two of each game in turn.
 * @property {Uint8Array} rested For each of those, whether it has been idle for over 120 days.
 * @property {Float64Array} results
 * @property {Float64Array} margins The logarithm in the multiplier, which no parameter changes.
 */

/**
 * @param {Games} games
 * @param {number} teams
 * @returns {(k: number, home: number, revert: number) => number}
 */
export function lossByHand({ teams: seated, rested, results, margins }, teams) {
  const [ratings, gaps] = [new Float64Array(teams), new Float64Array(results.length)];
  return (k, home, revert) => {
    ratings.fill(1500);
    for (let game = 0; game < results.length; game++) {
      const a = /** @type {number} */ (seated[2 * game]);
      const b = /** @type {number} */ (seated[2 * game + 1]);
      const result = /** @type {number} */ (results[game]);
      let first = /** @type {number} */ (ratings[a]);
      let second = /** @type {number} */ (ratings[b]);
      gaps[game] = first - second;
      if (rested[2 * game]) first += revert * (1500 - first);
      if (rested[2 * game + 1]) second += revert * (1500 - second);
      const lead = first + home - second;
      const expected = 1 / (1 + Math.exp(lead * (-Math.LN10 / 400)));
      const margin = /** @type {number} */ (margins[game]);
      const multiplier = (margin * 2.2) / (2.2 + 0.001 * lead * (2 * result - 1));
      const change = k * multiplier * (result - expected);
      ratings[a] = first + change;
      ratings[b] = second - change;
    }
    return fit(gaps, results);
  };
}

/**
 * Newton's method, to the same precision as ours.
 * @param {Float64Array} gaps
 * @param {Float64Array} results
 */
function fit(gaps, results) {
  let [a, b] = [0, 0];
  for (let step = 0; ; step++) {
    let [loss, alongA, alongB, flat, mixed, steep] = [0, 0, 0, 0, 0, 1e-100];
    for (let game = 0; game < gaps.length; game++) {
      const gap = /** @type {number} */ (gaps[game]);
      const result = /** @type {number} */ (results[game]);
      const odds = a + b * gap;
      const chance = step === 0 ? 0.5 : 1 / (1 + Math.exp(-odds));
      const weight = chance * (1 - chance);
      if (step > 0) loss += (1 - result) * odds - Math.log(chance);
      alongA += chance - result;
      alongB += (chance - result) * gap;
      flat += weight;
      mixed += weight * gap;
      steep += weight * gap * gap;
    }
    const determinant = flat * steep - mixed * mixed;
    const [toA, toB] = [mixed * alongB - steep * alongA, mixed * alongA - flat * alongB];
    const promise = -(toA * alongA + toB * alongB) / (2 * determinant * gaps.length);
    if (step > 0 && !(promise > 2e-4)) return loss / gaps.length - promise;
    [a, b] = [a + toA / determinant, b + toB / determinant];
  }
}
