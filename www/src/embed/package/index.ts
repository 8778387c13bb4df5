/** ladderlab's calculation API, for browsers and Node. */

import type { Game, Outcome, Param, Problem, Text } from "../../../generated/calculator.js";
import { attempt, startCore } from "../../core";
import { builtins, fromSource, type HeldRule, named } from "../../rules/rule";

export type { Game, Outcome, Param, Problem, Text };

/** A rating rule. It never changes, and needs no freeing. */
export interface Rule {
  readonly name: Text;
  /** The text of its file. */
  readonly source: string;
  /** How many teams play a game. */
  readonly teams: number;
  /** A new team's rating. */
  readonly start: number;
  readonly params: readonly Param[];
  /** Rates one game. Throws a `RuleError` if the rule cannot. */
  calculate(game: Game): Outcome;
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
  const { name, source, teams, start, params } = structuredClone(held.info);
  return {
    name,
    source,
    teams,
    start,
    params,
    calculate: (game) => orThrow(() => held.core.calculate(game)),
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
