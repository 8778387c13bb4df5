/** The cells of a heatmap, against the same formula written by hand in JavaScript. */

import { withPlane } from "../../src/charts/plane";
import { checkPeer, glicko, ladders, SIDE } from "../shared/ladders";
import { type Figure, lowestRatio, type Race, race } from "../shared/measure.mjs";

export async function measure(): Promise<Figure[]> {
  const cases: Record<string, Race> = {};
  const all = [...(await ladders()), glicko()];
  for (const { id, scene, table, byHand, gapScale } of all) {
    const ours = () => withPlane(scene, (plane) => plane.sweep(SIDE, SIDE));
    cases[id] = await race({ ours, peer: () => byHand(table, gapScale) }, 21);
  }
  // Last, so that the vectors' one-cell tables do not shape how the peer is compiled.
  all.forEach(checkPeer);
  const { glicko2, ...published } = cases;
  return [
    lowestRatio("grid_vs_js", 4, published),
    lowestRatio("grid_glicko2_vs_js", 4, { glicko2: glicko2 as Race }),
  ];
}
