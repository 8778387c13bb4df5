/** The calculator's keys in the URL. */

import { aNumber, anyText, listOf, oneOf, read } from "../app/keys";
import type { Query } from "../app/query";
import { LAYERS } from "../charts/heatmap";
import type { Scene } from "../charts/plane";
import {
  attempt,
  checkPrinciple,
  type Game,
  type Given,
  type PlaneWindow,
  type Problem,
  problem,
} from "../core";
import { chosenRule, type HeldRule, named, ruleKeys } from "../rules/rule";
import { replaced } from "../ui/lists";
import { givenKeys, readGiven } from "./given";

/** Those that take any text are checked against the rule, by `readScene`. */
export const GAME_KEYS = {
  ratings: anyText,
  scores: anyText,
  with: anyText,
  /** The teams that the game has no seats for, kept for one that has. */
  more_ratings: listOf(aNumber),
  more_scores: listOf(aNumber),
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
};

/** What the URL asks to see of `rule`. Whatever cannot be read is left at its default, and said. */
export function readScene(
  query: Query,
  rule: HeldRule,
): { scene: Scene; problem: Problem | undefined } {
  const unreadable: string[] = [];
  const list = (key: string, least: number, most: number = least): number[] | undefined => {
    const written = query[key];
    const values = written === undefined ? undefined : listOf(aNumber, least, most)(written);
    if (written !== undefined && !values) unreadable.push(key);
    return values;
  };
  const { example, team_range: range } = rule.info;
  const ratings = list("ratings", ...range);
  const scores = ratings ? list("scores", ratings.length) : list("scores", ...range);
  const teams = (ratings ?? scores ?? example.scores).length;
  const usual = rule.core.seat(example, teams);
  const game = { ratings: ratings ?? usual.ratings, scores: scores ?? usual.scores };
  const given = query.with ? readGiven(query.with, rule.info, teams) : [];
  if (!given) unreadable.push("with");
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
      ...(given?.length && { given }),
      ...(window && { window }),
      ...(shade && !badShade && { shade }),
    },
    problem: keys ? skipped : (minus?.problem ?? badShade),
  };
}

export function gameKeys({ ratings, scores }: Game): Query {
  return { ratings: ratings.join(","), scores: scores.join(",") };
}

/** The keys that open a game from elsewhere, with its state and inputs and no others. */
export function openKeys(game: Game, given: readonly Given[] = []): Query {
  return { ...gameKeys(game), ...givenKeys(given) };
}

/** The change of URL that gives `game` as near to this many teams as `rule` allows. */
export function seatKeys(query: Query, game: Game, rule: HeldRule, teams: number): Query {
  const { more_ratings: ratings = [], more_scores: scores = [] } = read(query, GAME_KEYS);
  const all = { ratings: [...game.ratings, ...ratings], scores: [...game.scores, ...scores] };
  const seated = rule.core.seat(all, teams);
  const unseated = (values: number[]): string | undefined =>
    values.slice(seated.scores.length).join(",") || undefined;
  const more = { more_ratings: unseated(all.ratings), more_scores: unseated(all.scores) };
  return { ...gameKeys(seated), ...more };
}

/** The change of URL that chooses a rule. A game of the reader's own stays, to compare the two. */
export function switchKeys(query: Query, name: string | undefined): Query {
  const { game, given = [] } = readScene(query, chosenRule(query).rule).scene;
  const [{ rule }, teams] = [chosenRule({ rule: name }), game.scores.length];
  const fits = (each: Given): boolean =>
    !!readGiven(givenKeys([each]).with ?? "", rule.info, teams);
  const isOwn = query.ratings !== undefined || query.scores !== undefined;
  return {
    ...ruleKeys(name),
    ...(isOwn && seatKeys(query, game, rule, teams)),
    ...givenKeys(given.filter(fits)),
  };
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
