/** From a parameter change to the finished chart, against a JavaScript grid drawn by Plotly. */

import Plotly from "plotly.js-dist-min";
import { drawHeatmap } from "../../src/charts/plane";
import { ladders, SIDE, STYLE } from "../shared/ladders";
import { type Figure, lowestRatio, type Race, race } from "../shared/measure.mjs";

export async function measure(): Promise<Figure[]> {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const root = document.body.appendChild(document.createElement("div"));
  const cases: Record<string, Race> = {};
  for (const { id, scene, table, byHand, gapScale } of await ladders()) {
    // A new value each round, so that neither side can reuse anything.
    const valueIn = (round: number) => gapScale + 1 + round;

    const ours = (round: number) => {
      const rule = scene.rule.withParam("gap_scale", valueIn(round));
      drawHeatmap({ ...scene, rule }, STYLE, canvas).free();
      // A canvas only records its calls until something needs the pixels.
      canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    };

    const peer = async (round: number) => {
      const cells = byHand(table, valueIn(round));
      const z = Array.from(table.ys, (_, row) => cells.subarray(row * SIDE, (row + 1) * SIDE));
      const trace = { type: "heatmap", x: table.xs, y: table.ys, z, zmid: 0, zsmooth: "fast" };
      await Plotly.react(root, [trace], { width: STYLE.width, height: STYLE.height });
      // Plotly leaves its cells as a PNG, which is not yet pixels.
      const image = root.querySelector<SVGImageElement & { decode(): Promise<void> }>(".hm image");
      if (!image) throw new Error("Plotly drew no heatmap");
      await image.decode();
    };

    cases[id] = await race({ ours, peer }, 21);
  }
  return [lowestRatio("redraw_vs_plotly", 45, cases)];
}
