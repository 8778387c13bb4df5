/** The rule that another site's author asks for. */

import { Rule } from "../core";
import { HeldRule } from "../rules/rule";

/** The rule in a file's text. Throws a `Problem` if there is none. */
export function fromSource(source: string): HeldRule {
  return new HeldRule(new Rule(source));
}
