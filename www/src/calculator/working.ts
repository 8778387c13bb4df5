/** "Why": the value of each step. */

import { html, nothing, type TemplateResult } from "lit";
import type { Outcome, Pairing, StepValue } from "../core";
import type { Translate } from "../ui/element";
import { plain, signed, tone } from "../ui/format";
import { withCode } from "../ui/parts";
import { teamName } from "./teams";

function verdict(
  t: Translate,
  { winner, loser, draw, level, steps, margin, gap }: Pairing,
): string {
  const [first, second] = [teamName(t, winner), teamName(t, loser)];
  if (level) {
    const effect = steps.length
      ? t("both get the same.", "双方所得相同。")
      : t("nothing changes.", "天梯分不变。");
    return t(
      `${first} and ${second}: equal scores and equal ratings, so ${effect}`,
      `${first}与${second}的得分和天梯分都相同，${effect}`,
    );
  }
  if (draw) {
    return t(
      `A draw. The lower-rated side (${first}) takes the winner's role, with \`gap\` = ${plain(gap)}.`,
      `平局。天梯分较低的一方（${first}）按胜者计算，天梯分差 \`gap\` = ${plain(gap)}。`,
    );
  }
  const beats = ["I beat", "The opponent beats"][winner] ?? `${first} beats`;
  return t(
    `${beats} ${["me", "the opponent"][loser] ?? second} by \`margin\` = ${plain(margin)}, from a rating \`gap\` of ${signed(gap)}.`,
    `${first}战胜${second}：得分差 \`margin\` = ${plain(margin)}，天梯分差 \`gap\` = ${signed(gap)}。`,
  );
}

function line(
  t: Translate,
  { name, formula, substituted, about, value, team, other }: StepValue,
  isLevel: boolean,
): TemplateResult {
  const isChange = team !== undefined;
  const whose = isChange && (isLevel ? t("Each side", "双方") : teamName(t, team));
  const [, state] = name.split("next.");
  const against =
    other === undefined ? "" : t(` against ${teamName(t, other)}`, `（对${teamName(t, other)}）`);
  const step = state
    ? html`<b>${t("New ", "新的 ")}<code>${state}</code></b>`
    : html`<span><code>${name}</code>${against}</span>`;
  return html`<li>
    <div class="step-head">
      ${whose ? html`<b>${whose}</b>` : step}
      <b class=${isChange ? tone(value) : ""}>${isChange ? signed(value) : plain(value)}</b>
    </div>
    ${about ? html`<p class="hint">${t(about)}</p>` : nothing}
    <code class="formula">${formula}</code>
    ${substituted === formula ? nothing : html`<code class="formula substituted">= ${substituted}</code>`}
  </li>`;
}

export function working(t: Translate, { pairings, working: teams }: Outcome): TemplateResult[] {
  const byTeam = teams.map(
    ({ steps, next }, team) => html`<details class="pairing" ?open=${team === 0}>
      <summary>${teamName(t, team)}</summary>
      <ol class="steps">${[...steps, ...next].map((step) => line(t, step, false))}</ol>
    </details>`,
  );
  const byPair = pairings.map((pairing) => {
    const heading = withCode(verdict(t, pairing));
    const steps = html`<ol class="steps">${pairing.steps.map((step) => line(t, step, pairing.level))}</ol>`;
    return pairings.length === 1
      ? html`<p>${heading}</p>${steps}`
      : html`<details class="pairing"><summary>${heading}</summary>${steps}</details>`;
  });
  return [...byPair, ...byTeam];
}
