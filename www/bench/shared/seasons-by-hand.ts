/**
 * The simulator's random pairing in plain JavaScript: the same generator, twin seasons and
 * figures. As in the core, a game is drawn once and then rated under each published ladder.
 */

import erf from "@stdlib/math-base-special-erf";
import type { Setup } from "../../generated/season";

export const LADDERS = ["thuai4", "thuai5", "thuai6"];
const STARTS = [300, 200, 200];
/** The figures of a checkpoint, in order. The report draws the first six. */
export const FIGURES = [
  "correlation",
  "best_first",
  "mean_rating",
  "near_gap",
  "far_gap",
  "busy_gain",
  "late_rise",
  "movement",
] as const;
export const CHECKPOINTS = 21;

/** Xoshiro128++, seeded by SplitMix64. */
class Dice {
  readonly state = new Int32Array(4);

  constructor(seed: number, season: number) {
    const words = new BigUint64Array(this.state.buffer);
    for (const i of [0, 1]) {
      const start = (BigInt(seed) << 32n) + BigInt(season) + BigInt(i + 1) * 0x9e3779b97f4a7c15n;
      let z = BigInt.asUintN(64, start);
      z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
      z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
      words[i] = z ^ (z >> 31n);
    }
  }

  uniform(): number {
    const state = this.state;
    const a = state[0] as number;
    const b = state[1] as number;
    const c = (state[2] as number) ^ a;
    const d = (state[3] as number) ^ b;
    const sum = (a + (state[3] as number)) | 0;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = (d << 11) | (d >>> 21);
    return (((((sum << 7) | (sum >>> 25)) + a) >>> 0) + 0.5) / 4294967296;
  }

  /** `values` must be even in length. */
  fillNormal(deviation: number, values: Float64Array): void {
    for (let filled = 0; filled < values.length; ) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const square = x * x + y * y;
      if (square >= 1) continue;
      const scale = deviation * Math.sqrt((-2 * Math.log(square)) / square);
      values[filled++] = x * scale;
      values[filled++] = y * scale;
    }
  }
}

function score(performance: number, highest: number): number {
  return Math.min(Math.max(Math.round(highest * performance), 0), highest);
}

// In each ladder, team `a` scored `won`. In a draw, the lower-rated team is the winner.
function thuai4(table: Float64Array, a: number, b: number, won: number, lost: number): void {
  const w = won > lost || (table[a] as number) < (table[b] as number) ? a : b;
  const l = a + b - w;
  const gap = (table[w] as number) - (table[l] as number);
  if (won === lost && gap === 0) return;
  const damping = 1 - Math.tanh(gap / 80);
  const closeness = 0.5 * (Math.tanh((won - lost - 100) / 100 - gap / 100) + 1);
  (table[w] as number) += Math.round(won ** 2 * 8e-5 * damping * closeness);
  (table[l] as number) -= Math.round((2500 - lost) ** 2 * 5e-6 * damping * closeness);
}

function thuai5(table: Float64Array, a: number, b: number, won: number, lost: number): void {
  const w = won > lost || (table[a] as number) < (table[b] as number) ? a : b;
  const l = a + b - w;
  const gap = (table[w] as number) - (table[l] as number);
  if (won === lost && gap === 0) return;
  const damping = 1 - erf(gap / 90 / Math.SQRT2);
  const closeness = 0.5 * (erf(((won - lost - 100) / 100 - gap / 100) / Math.SQRT2) + 1);
  (table[w] as number) += Math.round(won ** 2 * 3e-4 * damping * closeness);
  (table[l] as number) -= Math.round(Math.max(0, 1000 - lost) ** 2 * 1e-4 * damping * closeness);
}

function thuai6(table: Float64Array, a: number, b: number, won: number, lost: number): void {
  const w = won > lost || (table[a] as number) < (table[b] as number) ? a : b;
  const l = a + b - w;
  const gap = (table[w] as number) - (table[l] as number);
  if (won === lost && gap === 0) return;
  const damping = 1 - Math.tanh(gap / 1000);
  const closeness = 0.5 * (Math.tanh((won - lost - 2100) / 2100 - gap / 1200) + 1);
  (table[w] as number) += Math.round(won ** 2 * 9e-6 * damping * closeness);
  (table[l] as number) -= Math.round((won - lost) ** 2 * 5e-6 * damping * closeness);
}

/** One season and its twin. Each ladder's ratings are the season's table, then the twin's. */
class Season {
  readonly setup: Setup;
  readonly dice: Dice;
  readonly strengths: Float64Array;
  readonly order: Int32Array;
  readonly average: number;
  readonly ratings: [Float64Array, Float64Array, Float64Array];
  readonly luck = new Float64Array(2);
  /** For each ladder and team, the lowest and highest rank at the previous checkpoint. */
  readonly ranks: Int32Array;
  readonly atHalfway = new Float64Array(LADDERS.length);

  constructor(setup: Setup, season: number) {
    const strengths = new Float64Array(setup.teams);
    const start = (ladder: number) => new Float64Array(2 * setup.teams).fill(STARTS[ladder] ?? 0);
    this.setup = setup;
    this.dice = new Dice(setup.seed, season);
    this.dice.fillNormal(setup.strength, strengths);
    this.strengths = strengths.map((strength) => strength + setup.typical);
    this.order = Int32Array.from(strengths.keys());
    this.order.sort((a, b) => (strengths[a] as number) - (strengths[b] as number));
    this.average = this.order[(setup.teams - 1) >> 1] as number;
    this.ratings = [start(0), start(1), start(2)];
    this.ranks = new Int32Array(2 * LADDERS.length * setup.teams);
  }

  /** Plays a game in both tables or, from offset `first`, in the twin's alone. */
  play(challenger: number, first: number): void {
    const { teams, luck } = this.setup;
    let opponent = challenger;
    while (opponent === challenger) opponent = Math.floor(this.dice.uniform() * teams);
    this.dice.fillNormal(luck, this.luck);
    const mine = (this.strengths[challenger] as number) + (this.luck[0] as number);
    const theirs = (this.strengths[opponent] as number) + (this.luck[1] as number);
    const winner = mine > theirs ? challenger : opponent;
    const loser = challenger + opponent - winner;
    const high = Math.max(mine, theirs);
    const low = Math.min(mine, theirs);
    for (let at = first; at <= teams; at += teams) {
      thuai4(this.ratings[0], at + winner, at + loser, score(high, 2500), score(low, 2500));
      thuai5(this.ratings[1], at + winner, at + loser, score(high, 1500), score(low, 1500));
      thuai6(this.ratings[2], at + winner, at + loser, score(high, 12000), score(low, 12000));
    }
  }

  measure(ladder: number, checkpoint: number, figures: Float64Array): void {
    const { teams } = this.setup;
    const { order, ranks } = this;
    const table = this.ratings[ladder] as Float64Array;
    const [middle, half] = [(teams - 1) / 2, teams >> 1];
    figures.fill(0);
    // One more turn than there are teams, for the average team in the twin season.
    for (let i = 0; i <= teams; i++) {
      const from = i < teams ? 0 : teams;
      const team = i < teams ? (order[i] as number) : this.average;
      const rating = table[from + team] as number;
      let lowest = 0;
      let highest = teams - 1;
      for (let other = from; other < from + teams; other++) {
        lowest += +((table[other] as number) < rating);
        highest -= +((table[other] as number) > rating);
      }
      const rank = (lowest + highest) / 2;
      if (team === this.average) (figures[5] as number) += i < teams ? -rank : rank;
      if (i === teams) break;

      const lead = (apart: number) => rating - (table[order[i - apart] as number] as number);
      const at = 2 * (ladder * teams + i);
      const move = Math.max(highest - (ranks[at] as number), (ranks[at + 1] as number) - lowest);
      (figures[0] as number) += (12 * (i - middle) * (rank - middle)) / (teams * (teams ** 2 - 1));
      if (i === teams - 1 && highest === i) figures[1] = 1 / (highest - lowest + 1);
      (figures[2] as number) += (rating - (STARTS[ladder] as number)) / teams;
      if (i >= 1) (figures[3] as number) += Math.abs(lead(1)) / (teams - 1);
      if (i >= half) (figures[4] as number) += lead(half) / (teams - half);
      if (checkpoint > 0) (figures[7] as number) += move / teams;
      ranks[at] = lowest;
      ranks[at + 1] = highest;
    }
    if (checkpoint <= CHECKPOINTS >> 1) this.atHalfway[ladder] = figures[2] as number;
    figures[6] = (figures[2] as number) - (this.atHalfway[ladder] as number);
  }
}

/** The mean and the sum of squared deviations of each figure, by ladder and checkpoint. */
export function simulate(setup: Setup): { means: Float64Array; squares: Float64Array } {
  const { teams, seasons } = setup;
  const means = new Float64Array(LADDERS.length * CHECKPOINTS * FIGURES.length);
  const squares = new Float64Array(means.length);
  const figures = new Float64Array(FIGURES.length);
  for (let count = 1; count <= seasons; count++) {
    const season = new Season(setup, count - 1);
    for (let checkpoint = 0, games = 0, extras = 0; checkpoint < CHECKPOINTS; checkpoint++) {
      const until = (Math.round((setup.games * checkpoint) / (CHECKPOINTS - 1)) * teams) / 2;
      while (games < until) {
        season.play(games++ % teams, 0);
        for (; extras < Math.round((8 * games) / teams); extras++) {
          season.play(season.average, teams);
        }
      }
      for (let ladder = 0; ladder < LADDERS.length; ladder++) {
        season.measure(ladder, checkpoint, figures);
        let at = (ladder * CHECKPOINTS + checkpoint) * FIGURES.length;
        for (let figure = 0; figure < FIGURES.length; figure++, at++) {
          const shift = (figures[figure] as number) - (means[at] as number);
          (means[at] as number) += shift / count;
          (squares[at] as number) += (shift * shift * (count - 1)) / count;
        }
      }
    }
  }
  return { means, squares };
}
