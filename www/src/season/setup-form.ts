/** The simulation's settings, and their keys in the URL. */

import { html, type TemplateResult } from "lit";
import type { Matchmaking, Setup } from "../../generated/season";
import { read } from "../app/keys";
import type { Query, Update } from "../app/query";
import { drafts } from "../rules/drafts";
import { builtins, type Chosen, chosenRule } from "../rules/rule";
import type { Translate } from "../ui/element";
import { numberRow } from "../ui/fields";
import "../ui/fold";
import { checkBox, dropDown } from "../ui/parts";
import { slider } from "../ui/slider";
import { MOST_RULES, SEASON_KEYS } from "./keys";

const COUNTS = ["teams", "games", "seasons", "seed"] as const;
const AMOUNTS = ["typical", "strength", "luck", "busy_share", "busy_factor"] as const;

/** The rules named by `rules`, or else the chosen rule and the published ladders. */
export function simulatedRules(query: Query): string[] {
  const { name, base } = chosenRule(query);
  const rivals =
    base.info.kind === "ladder" ? ["thuai4", "thuai5", "thuai6"] : ["thuai6-competition"];
  const names = read(query, SEASON_KEYS).rules ?? [name, ...rivals];
  const spelt = (rule: string): string =>
    chosenRule({ rule }).problem ? rule : chosenRule({ rule }).name;
  return [...new Set(names.map(spelt))];
}

/** One of those rules. The chosen one has its changed parameters. */
export function simulatedRule(query: Query, name: string): Chosen {
  return chosenRule(name === chosenRule(query).name ? query : { rule: name });
}

export function readSetup(query: Query, defaults: Setup): Setup {
  const given = read(query, SEASON_KEYS);
  const setup = { ...defaults, pairing: given.pairing ?? defaults.pairing };
  for (const key of [...AMOUNTS, ...COUNTS]) setup[key] = given[key] ?? defaults[key];
  return setup;
}

export function ruleChoices(t: Translate, query: Query, change: Update): TemplateResult {
  const chosen = simulatedRules(query);
  const names = new Set([
    ...chosen.filter((name) => !builtins().has(name)),
    ...drafts().map(({ rule }) => rule),
    ...builtins().keys(),
  ]);
  const choice = (name: string): TemplateResult => {
    const on = chosen.includes(name);
    const toggle = (): void =>
      change({
        rules: (on ? chosen.filter((other) => other !== name) : [...chosen, name]).join(","),
      });
    return html`<fieldset ?disabled=${chosen.length === (on ? 1 : MOST_RULES)}>
      ${checkBox(t(simulatedRule(query, name).rule.info.name), on, toggle)}
    </fieldset>`;
  };
  return html`<div>${[...names].map(choice)}</div>
    <p class="hint">${t(`Up to ${MOST_RULES}. Elo and Glicko-2 always take part.`, `最多 ${MOST_RULES} 条。Elo 和 Glicko-2 始终参与。`)}</p>`;
}

export function setupForm(t: Translate, setup: Setup, change: Update): TemplateResult {
  const set =
    (key: keyof Setup) =>
    (value: number): void =>
      change({ [key]: String(value) }, key);
  const whole = (key: (typeof COUNTS)[number], label: string): TemplateResult =>
    numberRow({ label, value: setup[key], whole: true, onChange: set(key) });
  const amount = (
    key: (typeof AMOUNTS)[number],
    label: string,
    [min, max, step]: [number, number, number],
    about?: string,
  ): TemplateResult =>
    slider({ label, about, value: setup[key], min, max, step, onChange: set(key) });
  return html`${dropDown<Matchmaking>({
    label: t("Pairing", "配对方式"),
    options: [
      ["random", t("At random", "随机")],
      ["round-robin", t("Round robin", "循环赛")],
      ["nearest", t("Nearest in rating", "天梯分最接近")],
      ["best-payer", t("Whoever pays best", "挑战收益最高的对手")],
    ],
    value: setup.pairing,
    onChange: (pairing) => change({ pairing }),
  })}
  ${whole("teams", t("Teams", "队伍数"))} ${whole("games", t("Games per team", "每队场次"))}
  ${whole("seasons", t("Seasons", "赛季数"))} ${whole("seed", t("Seed", "随机种子"))}
  ${amount("typical", t("Typical score", "典型得分"), [0, 1, 0.01], t("An average team's score, as a share of the rule's range of scores.", "中等队伍的得分，占规则得分范围的比例。"))}
  ${amount("strength", t("Spread of strength", "实力差异"), [0.01, 0.4, 0.01])}
  ${amount("luck", t("Luck in a game", "单场运气"), [0, 0.4, 0.01])}
  ${amount("busy_share", t("Share of busy teams", "活跃队伍占比"), [0, 0.5, 0.05])}
  ${amount("busy_factor", t("How much more they play", "活跃队伍的场次倍数"), [1, 20, 1])}`;
}
