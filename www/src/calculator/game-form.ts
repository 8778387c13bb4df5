/** The game's ratings and scores, with each team's result beside them. */

import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Query, Update } from "../app/query";
import type { Scene } from "../charts/plane";
import { attempt, type Outcome, type Problem, parseNumber } from "../core";
import type { Translate } from "../ui/element";
import { plain, signed, tone } from "../ui/format";
import { replaced } from "../ui/lists";
import "../ui/number-field";
import { checkBox, dropDown, type Part } from "../ui/parts";
import { givenForm, newState } from "./given-form";
import { gameKeys, legKeys, readLegs, seatKeys, total } from "./state";
import { teamName } from "./teams";

function teamCount(t: Translate, query: Query, change: Update, { game, rule }: Scene): Part {
  const [fewest, most] = rule.info.team_range;
  if (fewest === most) return nothing;
  const counts = Array.from({ length: most - fewest + 1 }, (_, i) => String(fewest + i));
  return dropDown({
    label: t("Teams in the game", "同场队伍数"),
    options: counts.map((count) => [count, count]),
    value: String(game.scores.length),
    onChange: (count) => change(seatKeys(query, game, rule, Number(count))),
  });
}

/** Without an `outcome`, the results are dashes. */
export function gameForm(
  t: Translate,
  query: Query,
  change: Update,
  scene: Scene,
  outcome: Outcome | undefined,
): TemplateResult {
  const { game, rule } = scene;
  const { start, domain, legs: legCount } = rule.info;
  const legs = readLegs(query, scene);

  const scoreFields = (team: number, whose: string): unknown => {
    const setScore = (score: number): Query =>
      gameKeys({ ...game, scores: replaced(game.scores, team, score) });
    const own = legs?.[team];
    if (!legs || !own) {
      return html`<ll-number
        .label=${t(`${whose} score`, `${whose}得分`)}
        .value=${game.scores[team]}
        .signed=${domain.scores[0] < 0}
        .onChange=${(score: number) => change(setScore(score), `score ${team}`)}
      ></ll-number>`;
    }
    return own.map((value, leg) => {
      const check = (score: number): Problem | undefined =>
        attempt(() => parseNumber(String(total(replaced(own, leg, score))))).problem;
      const onChange = (score: number): void =>
        change(legKeys(game, legs, team, leg, score), `leg ${team} ${leg}`);
      const label = t(`${whose} score in leg ${leg + 1}`, `${whose}第 ${leg + 1} 局得分`);
      return html`<span class="leg-name" aria-hidden="true">${t(`Leg ${leg + 1}`, `第 ${leg + 1} 局`)}</span>
        <ll-number class="leg" .label=${label} .value=${value} .check=${check} .onChange=${onChange}></ll-number>`;
    });
  };

  const row = (rating: number, team: number): TemplateResult => {
    const name = teamName(t, team);
    const whose = t(team === 0 ? "My" : `${name}'s`, `${name}的`);
    const onRating = (value: number): void =>
      change(gameKeys({ ...game, ratings: replaced(game.ratings, team, value) }), `rating ${team}`);
    const gained = outcome?.change[team] ?? Number.NaN;
    return html`<div class="team" role="group" aria-label=${name}>
      <span class="team-name">${name}</span>
      <ll-number .label=${t(`${whose} rating`, `${whose}天梯分`)} .value=${rating} .signed=${start <= 0} .onChange=${onRating}></ll-number>
      ${legs ? html`<span class="leg-total">${plain(game.scores[team] ?? 0)}</span>` : nothing}
      ${scoreFields(team, whose)}
      <output class="result">
        <strong class=${tone(gained)} style=${styleMap({ "--characters": signed(gained).length })} data-testid="change-${team}">${signed(gained)}</strong>
        <span>→ <span data-testid="new-${team}">${plain(outcome?.new[team] ?? Number.NaN)}</span></span>
      </output>
      ${newState(team, outcome)}
    </div>`;
  };

  const toggleLegs = (on: boolean): void =>
    change({ legs: on ? readLegs({ legs: "" }, scene)?.flat().join(",") : undefined });
  const legsLabel = t(`Enter the ${legCount} legs separately`, `分别输入 ${legCount} 局的得分`);
  return html`${teamCount(t, query, change, scene)}
    <div class="game">
      <div class="team headings" aria-hidden="true">
        <span></span>
        <span>${t("Rating", "天梯分")}</span>
        <span>${legs ? t("Total", "总得分") : t("Score", "得分")}</span>
        <span>${t("Result", "结果")}</span>
      </div>
      ${game.ratings.map(row)}
    </div>
    ${legCount > 1 ? checkBox(legsLabel, legs !== undefined, toggleLegs) : nothing}
    ${givenForm(t, change, scene)}`;
}
