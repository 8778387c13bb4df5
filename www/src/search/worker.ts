/** The Worker that grows trees: for metrics, for a match, or for a game against a person. */

import init, {
  type Analysis,
  defaultGrid,
  Engine,
  type Experiment,
  fixtures,
  type Metrics,
  matchResult,
  metricsCsv,
  playFixture,
  runExperiment,
  spellConfig,
} from "../../generated/search";
import { serve, throttled } from "../work/serve";

/** An analysis, the moves that it follows, and how many of its nodes were kept from before. */
export type Thought = Analysis & { moves: string[]; kept: number };

let game: { config: string; moves: string[]; engine: Engine } | undefined;

/** The engine after `moves`. It keeps its tree if the game has only gone on since the last call. */
function engineAfter(config: string, moves: string[]): Engine {
  if (game?.config !== config || game.moves.some((cell, i) => cell !== moves[i])) {
    game?.engine.free();
    game = undefined;
    game = { config, moves: [], engine: new Engine(config) };
  }
  for (const cell of moves.slice(game.moves.length)) {
    game.engine.play(cell);
    game.moves.push(cell);
  }
  return game.engine;
}

const api = {
  defaultGrid,
  spellConfig,
  metricsCsv,
  fixtures,
  playFixture,
  matchResult,
  runExperiment: (
    experiment: Experiment,
    config: string,
    watch: (metrics: Metrics) => void,
  ): Metrics => runExperiment(experiment, config, throttled(watch)),
  /** The first report says whether the game has ended, which takes no thought. */
  think(
    config: string,
    moves: string[],
    nodes: number,
    report: (share: number, soFar?: Thought) => void,
  ): Thought {
    const engine = engineAfter(config, moves);
    const kept = engine.nodes();
    report(0, { ...engine.think(0, () => {}), moves, kept });
    return { ...engine.think(nodes, throttled(report)), moves, kept };
  },
};

export type SearchApi = typeof api;

serve(init, api);
