/** The default simulation on one thread, against the same seasons written by hand in JavaScript. */

import init, {
  defaultSetup,
  type Report,
  simulatePart,
  simulationParts,
  simulationReport,
} from "../../generated/season";
import packed from "../../generated/season_bg.wasm";
import { startCore } from "../../src/core";
import { compile } from "../../src/platform/wasm";
import { named } from "../../src/rules/rule";
import { type Figure, lowestRatio, race } from "../shared/measure.mjs";
import { CHECKPOINTS, FIGURES, LADDERS, simulate } from "../shared/seasons-by-hand";

export async function measure(): Promise<Figure[]> {
  await Promise.all([startCore(), init({ module_or_path: await compile(packed) })]);
  const sources = LADDERS.map((id) => named(id).info.source);
  const setup = { ...defaultSetup(), baselines: false };
  const ours = () => {
    const length = simulationParts(sources, setup);
    const parts = Array.from({ length }, (_, part) => simulatePart(sources, setup, part));
    return simulationReport(sources, setup, parts);
  };
  const peer = () => simulate(setup);
  checkPeer(ours(), peer().means);
  return [lowestRatio("simulation_vs_js", 1.5, { ladders: await race({ ours, peer }, 15) })];
}

/** Throws unless the peer finds every mean of the report. */
function checkPeer(report: Report, means: Float64Array): void {
  report.entrants.forEach((entrant, ladder) => {
    FIGURES.forEach((name, figure) => {
      if (name === "late_rise" || name === "movement") return;
      entrant[name].mean.forEach((mean, checkpoint) => {
        const byHand = means[(ladder * CHECKPOINTS + checkpoint) * FIGURES.length + figure];
        if (byHand !== undefined && Math.abs(byHand - mean) < 1e-9) return;
        throw new Error(`${entrant.name.en}: ${name} is ${mean}; by hand, ${byHand}`);
      });
    });
  });
}
