/**
 * The published ladders in JavaScript, as fast as we could make them. All that belongs to a column or
 * to a row is hoisted, no cell has a branch, and the cells' memory is used again.
 */

import erf from "@stdlib/math-base-special-erf";
import type { ByHand } from "./by-hand";

let memory = new Float64Array();

function cellsFor(xs: Float64Array, ys: Float64Array): Float64Array {
  if (memory.length !== xs.length * ys.length) memory = new Float64Array(xs.length * ys.length);
  return memory;
}

/** What a ladder makes of a game's margin, and of the winner's lead in rating. */
interface Ladder {
  gain(winnerScore: number): number;
  loss(margin: number): number;
  damping(gap: number): number;
  /** `closeness` is a curve of one of these and the other. */
  ofMargin(margin: number): number;
  ofGap(gap: number): number;
}

/** Fills a row with `sign * round(weight * damping * closeness)`. */
type FillRow = (
  cells: Float64Array,
  dampings: Float64Array,
  ofGaps: Float64Array,
  row: { ofMargin: number; weight: number; sign: number },
) => void;

/** `(tanh(a - b) + 1) / 2` is `A / (A + B)`, with `A = exp(2a)` and `B = exp(2b)`. */
const byTanh: FillRow = (cells, dampings, ofGaps, { ofMargin, weight, sign }) => {
  const top = weight * ofMargin;
  for (let i = 0; i < cells.length; i++) {
    const size = (top * (dampings[i] as number)) / (ofMargin + (ofGaps[i] as number));
    // `Math.round` branches, and takes twice as long.
    cells[i] = sign * Math.floor(size + 0.5);
  }
};

const byErf: FillRow = (cells, dampings, ofGaps, { ofMargin, weight, sign }) => {
  for (let i = 0; i < cells.length; i++) {
    const most = weight * (dampings[i] as number);
    // What rounds to nothing at its most needs no `erf`.
    const closeness = most < 0.5 ? 0 : 0.5 * (erf(ofMargin - (ofGaps[i] as number)) + 1);
    cells[i] = sign * Math.floor(most * closeness + 0.5);
  }
};

function sweep(fill: FillRow, ladderFor: (loserScore: number, gapScale: number) => Ladder): ByHand {
  return ({ xs, ys, loserScore }, gapScale) => {
    const { gain, loss, damping, ofMargin, ofGap } = ladderFor(loserScore, gapScale);
    const columnsFor = (sign: number) =>
      [xs.map((x) => damping(sign * x)), xs.map((x) => ofGap(sign * x))] as const;
    const [ifWon, ifLost] = [columnsFor(1), columnsFor(-1)];
    const fillAs = (sign: number, margin: number, cells: Float64Array) => {
      const weight = sign > 0 ? gain(loserScore + margin) : loss(margin);
      fill(cells, ...(sign > 0 ? ifWon : ifLost), { ofMargin: ofMargin(margin), weight, sign });
    };

    const changes = cellsFor(xs, ys);
    ys.forEach((y, row) => {
      const cells = changes.subarray(row * xs.length, (row + 1) * xs.length);
      fillAs(y < 0 ? -1 : 1, Math.abs(y), cells);
      if (y !== 0) return;
      // A draw is a win for the team that is behind.
      const losses = new Float64Array(xs.length);
      fillAs(-1, 0, losses);
      xs.forEach((x, i) => {
        if (x >= 0) cells[i] = x === 0 ? 0 : (losses[i] as number);
      });
    });
    return changes;
  };
}

const thuai4 = sweep(byTanh, (loserScore, gapScale) => ({
  gain: (winnerScore) => winnerScore ** 2 * 8e-5,
  loss: () => (2500 - loserScore) ** 2 * 5e-6,
  damping: (gap) => 1 - Math.tanh(gap / gapScale),
  ofMargin: (margin) => Math.exp((2 * (margin - 100)) / 100),
  ofGap: (gap) => Math.exp((2 * gap) / 100),
}));

const thuai5 = sweep(byErf, (loserScore, gapScale) => ({
  gain: (winnerScore) => winnerScore ** 2 * 3e-4,
  loss: () => Math.max(0, 1000 - loserScore) ** 2 * 1e-4,
  damping: (gap) => 1 - erf(gap / gapScale / Math.SQRT2),
  ofMargin: (margin) => (margin - 100) / 100 / Math.SQRT2,
  ofGap: (gap) => gap / 100 / Math.SQRT2,
}));

const thuai6 = sweep(byTanh, (_, gapScale) => ({
  gain: (winnerScore) => winnerScore ** 2 * 9e-6,
  loss: (margin) => margin ** 2 * 5e-6,
  damping: (gap) => 1 - Math.tanh(gap / gapScale),
  ofMargin: (margin) => Math.exp((2 * (margin - 2100)) / 2100),
  ofGap: (gap) => Math.exp((2 * gap) / 1200),
}));

export const TUNED = { thuai4, thuai5, thuai6 };
