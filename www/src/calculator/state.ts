/** The calculator's keys in the URL. */

import { aNumber, anyText, listOf, oneOf, read } from "../app/keys";
import type { Query } from "../app/query";
import { LAYERS } from "../charts/heatmap";
import type { Scene } from "../charts/plane";
import {
  attempt,
  checkPrinciple,
  type Game,
  type PlaneWindow,
  type Problem,
  problem,
} from "../core";
import { chosenRule, type HeldRule, named, ruleKeys } from "../rules/rule";
import { replaced } from "../ui/lists";

/** Those that take any text are checked against the rule, by `readScene`. */
export const GAME_KEYS = {
  ratings: anyText,
  scores: anyText,
  window: anyText,
  minus: anyText,
  shade: anyText,
  layer: oneOf(LAYERS),
  legs: (text: string): number[] | undefined => (text ? listOf(aNumber)(text) : []),
};

export const CALCULATOR_KEYS = {
  ...GAME_KEYS,
  gain: aNumber,
  slice: oneOf(["score", "rating"]),
  /** The teams that this rule has no seats for, kept for a rule that has. */
  more_ratings: listOf(aNumber),
  more_scores: listOf(aNumber),
};

/** What the URL asks to see of `rule`. Whatever cannot be read is left at its default, and said. */
export function readScene(
  query: Query,
  rule: HeldRule,
): { scene: Scene; problem: Problem | undefined } {
  const unreadable: string[] = [];
  const list = (key: string, length: number): number[] | undefined => {
    const written = query[key];
    const values = written === undefined ? undefined : listOf(aNumber, length, length)(written);
    if (written !== undefined && !values) unreadable.push(key);
    return values;
  };
  const { example, teams } = rule.info;
  const game = {
    ratings: list("ratings", teams) ?? example.ratings,
    scores: list("scores", teams) ?? example.scores,
  };
  const edges = list("window", 4) as [number, number, number, number] | undefined;
  const window: PlaneWindow | undefined = edges && {
    x: [edges[0], edges[1]],
    y: [edges[2], edges[3]],
  };
  const { minus: subtracted, shade, layer = "mine" } = read(query, GAME_KEYS);
  const minus = subtracted ? attempt(() => named(subtracted)) : undefined;
  const badShade = shade ? attempt(() => checkPrinciple(shade)).problem : undefined;
  const keys = unreadable.map((key) => `\`${key}\``).join(", ");
  const skipped = problem(
    `The link's ${keys} could not be read for this rule, so the default is shown.`,
    `链接中的 ${keys} 无法用于这条规则，已改用默认值。`,
  );
  return {
    scene: {
      rule,
      minus: minus?.value,
      game,
      layer,
      ...(window && { window }),
      ...(shade && !badShade && { shade }),
    },
    problem: keys ? skipped : (minus?.problem ?? badShade),
  };
}

export function gameKeys({ ratings, scores }: Game): Query {
  return { ratings: ratings.join(","), scores: scores.join(",") };
}

/** The change of URL that chooses a rule. A game of the reader's own stays, to compare the two. */
export function switchKeys(query: Query, rule: string | undefined): Query {
  if (query.ratings === undefined && query.scores === undefined) return ruleKeys(rule);
  const { game } = readScene(query, chosenRule(query).rule).scene;
  const { more_ratings: ratings = [], more_scores: scores = [] } = read(query, CALCULATOR_KEYS);
  const all = { ratings: [...game.ratings, ...ratings], scores: [...game.scores, ...scores] };
  const { core, info } = chosenRule({ rule }).rule;
  const unseated = (values: number[]): string | undefined =>
    values.slice(info.teams).join(",") || undefined;
  const more = { more_ratings: unseated(all.ratings), more_scores: unseated(all.scores) };
  return { ...ruleKeys(rule), ...gameKeys(core.seat(all)), ...more };
}

/** The lower of my score and the opponent's. */
export const loserScore = ({ scores }: Game): number => Math.min(...scores.slice(0, 2));

export function windowKeys(window: PlaneWindow | undefined): Query {
  return { window: window && [...window.x, ...window.y].join(",") };
}

export const total = (legs: readonly number[]): number => legs.reduce((sum, leg) => sum + leg, 0);

/** The change of URL that sets one team's score in one leg. */
export function legKeys(
  game: Game,
  legs: number[][],
  team: number,
  leg: number,
  score: number,
): Query {
  const own = replaced(legs[team] ?? [], leg, score);
  const scores = replaced(game.scores, team, total(own));
  return { ...gameKeys({ ...game, scores }), legs: replaced(legs, team, own).flat().join(",") };
}

/** Each team's score by leg, if asked for. A total that was set some other way is split evenly. */
export function readLegs(query: Query, { rule, game }: Scene): number[][] | undefined {
  const count = rule.info.legs;
  const stored = read(query, GAME_KEYS).legs;
  if (!stored || count === 1) return undefined;
  return game.scores.map((score, team) => {
    const legs = stored.slice(team * count, (team + 1) * count);
    if (legs.length === count && total(legs) === score) return legs;
    const share = Math.trunc(score / count);
    return [score - share * (count - 1), ...Array<number>(count - 1).fill(share)];
  });
}
