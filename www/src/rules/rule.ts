/** Rules as the page holds them, and the keys that name one in a URL. */

import { type Query, without } from "../app/query";
import {
  attempt,
  borrow,
  type Game,
  type Given,
  type Outcome,
  type Problem,
  parseNumber,
  Rule,
  type RuleInfo,
} from "../core";

/** Parsed rules by source, least recently used first. */
const parsed = new Map<string, Rule>();
const MOST_PARSED = 32;

/** Marks a rule's name as its whole text. No link can know this. */
const IN_PAGE = String(Math.random());

/** Takes charge of `rule`, and frees whatever it displaces. */
function keep(source: string, rule: Rule): Rule {
  const replaced = parsed.get(source);
  if (replaced !== rule) replaced?.free();
  parsed.delete(source);
  parsed.set(source, rule);
  for (const [oldest, stale] of parsed) {
    if (parsed.size <= MOST_PARSED) break;
    parsed.delete(oldest);
    stale.free();
  }
  return rule;
}

/** A rule that is safe to keep for any time: the WebAssembly object behind it is made on demand. */
export class HeldRule {
  readonly info: RuleInfo;
  /** The id of the built-in rule that this is. */
  readonly id: string | undefined;

  constructor(rule: Rule, id?: string) {
    this.info = rule.info();
    keep(this.info.source, rule);
    this.id = id;
  }

  /** A value for the `rule` key that is good in this page only. */
  get nameInPage(): string {
    return this.id ?? IN_PAGE + this.info.source;
  }

  /** For immediate use only. */
  get core(): Rule {
    const { source } = this.info;
    return keep(source, parsed.get(source) ?? new Rule(source));
  }

  /** Lends `use` this rule with a game's state and inputs. */
  inGame<T>(game: Game, given: readonly Given[] | undefined, use: (rule: Rule) => T): T {
    if (!given?.length) return use(this.core);
    return borrow(this.core.given([...given], game.scores.length), use);
  }

  calculate(game: Game, given?: readonly Given[]): Outcome {
    return this.inGame(game, given, (rule) => rule.calculate(game));
  }

  withParam(name: string, value: number): HeldRule {
    return new HeldRule(this.core.withParam(name, value));
  }

  /** This rule under a name that says how its parameters differ from `original`'s. */
  markedAgainst(original: HeldRule): HeldRule {
    const marked = new HeldRule(this.core.markedAgainst(original.core));
    return marked.info.source === this.info.source ? original : marked;
  }

  /** A file name, without its ending. */
  get fileStem(): string {
    const words = this.info.name.en.toLowerCase().match(/[\p{L}\d]+(\.\d+)?/gu) ?? ["rule"];
    return this.id ?? words.join("-").slice(0, 80);
  }
}

let catalogue: ReadonlyMap<string, HeldRule> | undefined;

/** The built-in rules by id, the published ones first. */
export function builtins(): ReadonlyMap<string, HeldRule> {
  catalogue ??= new Map(Rule.builtinIds().map((id) => [id, new HeldRule(Rule.named(id), id)]));
  return catalogue;
}

/** The rule in a file's text. Throws a `Problem` if there is none. */
export function fromSource(source: string): HeldRule {
  return new HeldRule(new Rule(source));
}

/** The rule that a URL value names. Throws a `Problem` if there is none. */
export function named(name: string): HeldRule {
  const rule = name.startsWith(IN_PAGE)
    ? fromSource(name.slice(IN_PAGE.length))
    : (builtins().get(name) ?? new HeldRule(Rule.named(name)));
  // An alias, or another spelling of an id.
  const isBuiltin = ({ info }: HeldRule): boolean => info.source === rule.info.source;
  return [...builtins().values()].find(isBuiltin) ?? rule;
}

export const DEFAULT_RULE = "thuai4";

/** The `set` key: `name:value,name:value`. */
function overrides(query: Query): [name: string, value: string][] {
  return (query.set?.split(",") ?? []).map((entry) => {
    const [name = "", value = ""] = entry.split(":");
    return [name, value];
  });
}

export interface Chosen {
  /** The value of the `rule` key that is in effect. */
  readonly name: string;
  /** The rule before `set` is applied. */
  readonly base: HeldRule;
  /** The rule after that, with a name that says so. */
  readonly rule: HeldRule;
  /** The same under the name that it had, for a draft that will get one of its own. */
  readonly unmarked: HeldRule;
  /** Why this is not quite the rule that the URL asked for. */
  readonly problem: Problem | undefined;
}

/** A view asks for the same few rules on every render. */
const recent = new Map<string, Chosen>();

/** The rule of the `rule` and `set` keys, or the nearest that can be had. */
export function chosenRule(query: Query): Chosen {
  const key = JSON.stringify([query.rule, query.set]);
  const chosen = recent.get(key) ?? choose(query);
  if (recent.size > MOST_PARSED) recent.clear();
  recent.set(key, chosen);
  return chosen;
}

function choose(query: Query): Chosen {
  const asked = query.rule || DEFAULT_RULE;
  let { value: base, problem } = attempt(() => named(asked));
  const name = base ? (base.id ?? asked) : DEFAULT_RULE;
  base ??= named(DEFAULT_RULE);
  let rule = base;
  for (const [param, value] of overrides(query)) {
    const changed = attempt(() => rule.withParam(param, parseNumber(value)));
    rule = changed.value ?? rule;
    problem ??= changed.problem;
  }
  const marked = attempt(() => (rule === base ? base : rule.markedAgainst(base)));
  return {
    name,
    base,
    rule: marked.value ?? base,
    unmarked: rule,
    problem: problem ?? marked.problem,
  };
}

/** The change of URL that gives parameters of the chosen rule these values. */
export function setParams({ base, rule }: Chosen, values: ReadonlyMap<string, number>): Query {
  const changed = rule.info.params
    .map((param) => ({ name: param.name, value: values.get(param.name) ?? param.value }))
    .filter((param, i) => param.value !== base.info.params[i]?.value);
  return { set: changed.map((param) => `${param.name}:${param.value}`).join(",") || undefined };
}

/** The change of URL that chooses a rule. Each has its own scale, so it starts from its example. */
export function ruleKeys(rule: string | undefined): Query {
  return { rule, ...without(["set", "draft", "ratings", "scores", "with", "window", "shade"]) };
}
