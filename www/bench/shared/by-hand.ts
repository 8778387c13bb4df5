/**
 * The published ladders in plain JavaScript. Each has its own loop: one loop that called three
 * formulas would not be inlined, and would be a slower peer than anyone would write.
 */

import erf from "@stdlib/math-base-special-erf";

/** Games against one opponent: a column for each rating gap, and a row for each score gap. */
export interface Table {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly loserScore: number;
}

/** My change in each game, row after row, with the `gap_scale` parameter free. */
export type ByHand = (table: Table, gapScale: number) => Float64Array;

export const thuai4: ByHand = ({ xs, ys, loserScore }, gapScale) => {
  const changes = new Float64Array(xs.length * ys.length);
  for (let row = 0, cell = 0; row < ys.length; row++) {
    const y = ys[row] as number;
    const margin = Math.abs(y);
    const gain = (loserScore + margin) ** 2 * 8e-5;
    const loss = (2500 - loserScore) ** 2 * 5e-6;
    for (let column = 0; column < xs.length; column++, cell++) {
      const x = xs[column] as number;
      if (x === 0 && y === 0) continue;
      const won = y > 0 || (y === 0 && x < 0);
      const gap = won ? x : -x;
      const damping = 1 - Math.tanh(gap / gapScale);
      const closeness = 0.5 * (Math.tanh((margin - 100) / 100 - gap / 100) + 1);
      const size = Math.round((won ? gain : loss) * damping * closeness);
      changes[cell] = won ? size : -size;
    }
  }
  return changes;
};

export const thuai5: ByHand = ({ xs, ys, loserScore }, gapScale) => {
  const changes = new Float64Array(xs.length * ys.length);
  for (let row = 0, cell = 0; row < ys.length; row++) {
    const y = ys[row] as number;
    const margin = Math.abs(y);
    const gain = (loserScore + margin) ** 2 * 3e-4;
    const loss = Math.max(0, 1000 - loserScore) ** 2 * 1e-4;
    for (let column = 0; column < xs.length; column++, cell++) {
      const x = xs[column] as number;
      if (x === 0 && y === 0) continue;
      const won = y > 0 || (y === 0 && x < 0);
      const gap = won ? x : -x;
      const damping = 1 - erf(gap / gapScale / Math.SQRT2);
      const closeness = 0.5 * (erf(((margin - 100) / 100 - gap / 100) / Math.SQRT2) + 1);
      const size = Math.round((won ? gain : loss) * damping * closeness);
      changes[cell] = won ? size : -size;
    }
  }
  return changes;
};

/** Between new teams, with `scale` free. All that depends on their state alone is worked out once. */
export const glicko2: ByHand = ({ xs, ys }, scale) => {
  const changes = new Float64Array(xs.length * ys.length);
  const [doubt, old, tau] = [(350 / scale) ** 2, 0.06 ** 2, 0.5];
  const weight = 1 / Math.sqrt(1 + (3 * doubt) / Math.PI ** 2);
  for (let row = 0, cell = 0; row < ys.length; row++) {
    const result = (Math.sign(ys[row] as number) + 1) / 2;
    for (let column = 0; column < xs.length; column++, cell++) {
      const expected = 1 / (1 + Math.exp((-weight * (xs[column] as number)) / scale));
      const information = weight * weight * expected * (1 - expected);
      const surprise = weight * (result - expected);
      let drift = old;
      for (let step = 0; step < 2; step++) {
        const spread = 1 + information * (doubt + drift);
        const pull = (drift * (surprise * surprise - information * spread)) / (2 * spread * spread);
        drift = old * Math.exp(tau * tau * pull);
      }
      changes[cell] = (scale * surprise) / (1 / (doubt + drift) + information);
    }
  }
  return changes;
};

export const thuai6: ByHand = ({ xs, ys, loserScore }, gapScale) => {
  const changes = new Float64Array(xs.length * ys.length);
  for (let row = 0, cell = 0; row < ys.length; row++) {
    const y = ys[row] as number;
    const margin = Math.abs(y);
    const gain = (loserScore + margin) ** 2 * 9e-6;
    const loss = margin ** 2 * 5e-6;
    for (let column = 0; column < xs.length; column++, cell++) {
      const x = xs[column] as number;
      if (x === 0 && y === 0) continue;
      const won = y > 0 || (y === 0 && x < 0);
      const gap = won ? x : -x;
      const damping = 1 - Math.tanh(gap / gapScale);
      const closeness = 0.5 * (Math.tanh((margin - 2100) / 2100 - gap / 1200) + 1);
      const size = Math.round((won ? gain : loss) * damping * closeness);
      changes[cell] = won ? size : -size;
    }
  }
  return changes;
};
