/** The cells of a heatmap, against the same formula written by hand in JavaScript. */

import { withPlane } from "../../src/charts/plane";
import { checkPeer, glicko, type Ladder, ladders, SIDE } from "../shared/ladders";
import { type Figure, lowestRatio, type Race, race } from "../shared/measure.mjs";
import { TUNED } from "../shared/tuned";

export async function measure(): Promise<Figure[]> {
  const published = await ladders();
  const figures: [name: string, atLeast: number, Ladder[]][] = [
    ["grid_vs_js", 4, published],
    [
      "grid_vs_tuned_js",
      2,
      published.map((it) => ({ ...it, byHand: TUNED[it.id as keyof typeof TUNED] })),
    ],
    ["grid_glicko2_vs_js", 4, [glicko()]],
  ];
  const results: Figure[] = [];
  for (const [name, atLeast, all] of figures) {
    const cases: Record<string, Race> = {};
    for (const { id, scene, table, byHand, gapScale } of all) {
      const ours = () => withPlane(scene, (plane) => plane.sweep(SIDE, SIDE));
      cases[id] = await race({ ours, peer: () => byHand(table, gapScale) }, 21);
    }
    results.push(lowestRatio(name, atLeast, cases));
  }
  // Last, so that the vectors' one-cell tables do not shape how the peer is compiled.
  figures.flatMap(([, , all]) => all).forEach(checkPeer);
  return results;
}
