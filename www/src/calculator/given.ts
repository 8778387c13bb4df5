/** A game's state and inputs: the `with` key of the URL, written `name:1:2,name:3`. */

import { aNumber } from "../app/keys";
import type { Query } from "../app/query";
import type { Given, RuleInfo, Variable } from "../core";

/** Those that the rule's results depend on, or that it gives new values. */
export function shownVariables({ variables }: RuleInfo): Variable[] {
  return variables.filter(({ is_read: isRead, kind }) => isRead || kind === "state");
}

/** A variable's values in a game of `teams`. Any that are not `given` are its default. */
export function valuesOf(variable: Variable, given: readonly Given[], teams: number): number[] {
  const { values = [] } = given.find(({ name }) => name === variable.name) ?? {};
  const length = variable.kind === "game" ? 1 : teams;
  return Array.from({ length }, (_, seat) => values[seat] ?? variable.default);
}

/** Nothing if some entry does not fit the rule. Values for seats that the game lacks are left out. */
export function readGiven(text: string, info: RuleInfo, teams: number): Given[] | undefined {
  const given = text.split(",").map((entry) => {
    const [name = "", ...cells] = entry.split(":");
    const values = cells.flatMap((cell) => aNumber(cell) ?? []);
    const variable = info.variables.find((each) => each.name === name);
    const most = variable?.kind === "game" ? 1 : info.team_range[1];
    const fits = variable && values.length === cells.length && values.length <= most;
    return (
      fits && values.length > 0 && { name, values: valuesOf(variable, [{ name, values }], teams) }
    );
  });
  return given.every((each) => !!each) ? given : undefined;
}

export function givenKeys(given: readonly Given[]): Query {
  const entries = given.map(({ name, values }) => [name, ...values].join(":"));
  return { with: entries.join(",") || undefined };
}
