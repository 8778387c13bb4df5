/** The published ladders as the page holds them, each beside its peer in plain JavaScript. */

import vectors4 from "../../../crates/rating/tests/vectors/thuai4.csv";
import vectors5 from "../../../crates/rating/tests/vectors/thuai5.csv";
import vectors6 from "../../../crates/rating/tests/vectors/thuai6.csv";
import { type Scene, withPlane } from "../../src/charts/plane";
import { borrow, type Heatmap, type Style, startCore } from "../../src/core";
import { named } from "../../src/rules/rule";
import { type ByHand, glicko2, type Table, thuai4, thuai5, thuai6 } from "./by-hand";

export const SIDE = 1024;
export const STYLE: Style = {
  width: 900,
  height: 700,
  ratio: 1,
  lang: "en",
  theme: "light",
  titled: false,
};

export interface Ladder {
  readonly id: string;
  /** The plane through the rule's example, as the page first shows it. */
  readonly scene: Scene;
  /** The same cells, for the peer. */
  readonly table: Table;
  readonly byHand: ByHand;
  readonly gapScale: number;
  readonly vectors: string;
}

export async function ladders(): Promise<Ladder[]> {
  await startCore();
  return [
    ladder("thuai4", thuai4, 80, vectors4),
    ladder("thuai5", thuai5, 90, vectors5),
    ladder("thuai6", thuai6, 1000, vectors6),
  ];
}

/** Its peer knows only new teams, so it has no vectors. It is held to the core, which has. */
export const glicko = (): Ladder => ladder("glicko2", glicko2, 173.7178, "");

function ladder(id: string, byHand: ByHand, gapScale: number, vectors: string): Ladder {
  const rule = named(id);
  const scene: Scene = { rule, game: rule.info.example, layer: "mine", cells: [SIDE, SIDE] };
  const table = withHeatmap(scene, (heatmap) => ({
    xs: Float64Array.from({ length: SIDE }, (_, i) => cellOf(heatmap, i, 0).x),
    ys: Float64Array.from({ length: SIDE }, (_, i) => cellOf(heatmap, 0, i).y),
    loserScore: Math.min(...scene.game.scores),
  }));
  return { id, scene, table, byHand, gapScale, vectors };
}

function withHeatmap<T>(scene: Scene, use: (heatmap: Heatmap) => T): T {
  return withPlane(scene, (plane) => borrow(plane.heatmap(STYLE), use));
}

function cellOf(heatmap: Heatmap, column: number, row: number) {
  return heatmap.cellNear(column, row, -Infinity, -Infinity);
}

/** Throws unless the peer passes the rule's vectors and agrees with the core in every cell. */
export function checkPeer({ id, scene, table, byHand, gapScale, vectors }: Ladder): void {
  type Vector = [number, number, number, number, number, number];
  for (const line of vectors.trim().split("\n").slice(1)) {
    const [ratingA, ratingB, scoreA, scoreB, newA, newB] = line.split(",").map(Number) as Vector;
    const change = (sign: number) => {
      const xs = Float64Array.of(sign * (ratingA - ratingB));
      const ys = Float64Array.of(sign * (scoreA - scoreB));
      return byHand({ xs, ys, loserScore: Math.min(scoreA, scoreB) }, gapScale)[0];
    };
    if (change(1) !== newA - ratingA || change(-1) !== newB - ratingB) {
      throw new Error(`the peer for ${id} fails the vector ${line}`);
    }
  }
  withHeatmap(scene, (heatmap) => {
    byHand(table, gapScale).forEach((change, i) => {
      const { x, y, value } = cellOf(heatmap, i % SIDE, Math.floor(i / SIDE));
      if (!(Math.abs((value ?? Number.NaN) - change) < 1e-9))
        throw new Error(`${id} at ${x}, ${y} is ${value}; by hand, ${change}`);
    });
  });
}
