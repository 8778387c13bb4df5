/** ladderlab's calculation API, for browsers and Node. */

import type {
  Game,
  Given,
  Outcome,
  Param,
  Problem,
  Text,
  Variable,
} from "../../../generated/calculator.js";
import { attempt, startCore } from "../../core";
import { builtins, fromSource, type HeldRule, named } from "../../rules/rule";

export type { Game, Given, Outcome, Param, Problem, Text, Variable };

/** A rating rule. It never changes, and needs no freeing. */
export interface Rule {
  readonly name: Text;
  /** The text of its file. */
  readonly source: string;
  /** How many teams play a game or, where that may vary, the rule's example. */
  readonly teams: number;
  /** The fewest teams in a game, and the most. */
  readonly teamRange: readonly [number, number];
  /** A new team's rating. */
  readonly start: number;
  readonly params: readonly Param[];
  /** Its states, `games` and `idle_days`, and its game inputs. A rule of format 1 has none. */
  readonly variables: readonly Variable[];
  /**
   * Rates one game. Variables that are not `given` have their defaults. Throws a `RuleError` if the
   * rule cannot.
   */
  calculate(game: Game, given?: readonly Given[]): Outcome;
  /** This rule with one parameter changed. */
  withParam(name: string, value: number): Rule;
}

/** A fault in a rule or a game. Its message is English; `problem` has Chinese too, and the place. */
export class RuleError extends Error {
  override readonly name = "RuleError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    const { message, help, place } = problem;
    const where = place && `(line ${place.line}, column ${place.column})`;
    super([message.en, help?.en, where].filter(Boolean).join(" "));
    this.problem = problem;
  }
}

function orThrow<T>(work: () => T): T {
  const result = attempt(work);
  if (result.problem) throw new RuleError(result.problem);
  return result.value;
}

function wrap(held: HeldRule): Rule {
  const {
    name,
    source,
    teams,
    team_range: teamRange,
    start,
    params,
    variables,
  } = structuredClone(held.info);
  return {
    name,
    source,
    teams,
    start,
    params,
    teamRange,
    variables,
    // `games.map(rule.calculate)` passes an index as well.
    calculate: (game, given) =>
      orThrow(() => held.calculate(game, Array.isArray(given) ? given : [])),
    withParam: (param, value) => wrap(orThrow(() => held.withParam(param, value))),
  };
}

/** Loads a rule from a built-in's id, the token of a share link, or the text of a rule file. */
export async function loadRule(idOrSource: string): Promise<Rule> {
  if (typeof idOrSource !== "string") {
    throw new TypeError("loadRule takes a string: a rule's id, or the text of its file.");
  }
  await startCore();
  // Every rule file has an equals sign, and no id or token does.
  return wrap(orThrow(() => (idOrSource.includes("=") ? fromSource : named)(idOrSource)));
}

/** The ids of the built-in rules. */
export async function ruleIds(): Promise<string[]> {
  await startCore();
  return [...builtins().keys()];
}
