/** "Why": the value of each step. */

import { html, nothing, type TemplateResult } from "lit";
import type { Outcome, Pairing, StepValue } from "../core";
import type { Translate } from "../ui/element";
import { plain, signed, tone } from "../ui/format";
import { withCode } from "../ui/parts";
import { teamName } from "./game-form";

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
  pairing: Pairing,
  { name, formula, substituted, about, value, team }: StepValue,
): TemplateResult {
  const isChange = team !== undefined;
  const whose = isChange && (pairing.level ? t("Each side", "双方") : teamName(t, team));
  return html`<li>
    <div class="step-head">
      ${whose ? html`<b>${whose}</b>` : html`<code>${name}</code>`}
      <b class=${isChange ? tone(value) : ""}>${isChange ? signed(value) : plain(value)}</b>
    </div>
    ${about ? html`<p class="hint">${t(about)}</p>` : nothing}
    <code class="formula">${formula}</code>
    ${substituted === formula ? nothing : html`<code class="formula substituted">= ${substituted}</code>`}
  </li>`;
}

export function working(t: Translate, { pairings }: Outcome): TemplateResult[] {
  return pairings.map((pairing) => {
    const heading = withCode(verdict(t, pairing));
    const steps = html`<ol class="steps">${pairing.steps.map((step) => line(t, pairing, step))}</ol>`;
    return pairings.length === 1
      ? html`<p>${heading}</p>${steps}`
      : html`<details class="pairing"><summary>${heading}</summary>${steps}</details>`;
  });
}
