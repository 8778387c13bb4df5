/** The fields for each team's state and for the game's inputs, and the state after the game. */

import { html, nothing, type TemplateResult } from "lit";
import type { Update } from "../app/query";
import type { Scene } from "../charts/plane";
import type { Outcome, Variable } from "../core";
import type { Translate } from "../ui/element";
import "../ui/fold";
import { plain } from "../ui/format";
import { replaced } from "../ui/lists";
import "../ui/number-field";
import { dropDown, type Part } from "../ui/parts";
import { givenKeys, shownVariables, valuesOf } from "./given";
import { teamName } from "./teams";

/** A list of the words that a game input knows, with those that mean the same together. */
function wordPicker(
  t: Translate,
  variable: Variable,
  value: number,
  onChange: (value: number) => void,
): Part {
  if (variable.values.length === 0) return nothing;
  const numbers = new Set([variable.default, ...variable.values.map(([, each]) => each), value]);
  const words = (number: number): string =>
    variable.values
      .flatMap(([word, each]) => (each === number ? word : []))
      .slice(0, 3)
      .join(", ") || (number === variable.default ? t("Any other", "其他") : plain(number));
  return dropDown({
    label: variable.column,
    options: [...numbers].map((number) => [String(number), words(number)]),
    value: String(value),
    onChange: (chosen) => onChange(Number(chosen)),
  });
}

export function givenForm(t: Translate, change: Update, { rule, game, given = [] }: Scene): Part {
  const variables = shownVariables(rule.info);
  if (variables.length === 0) return nothing;
  const fields = (variable: Variable): TemplateResult => {
    const { name, about, kind } = variable;
    const values = valuesOf(variable, given, game.scores.length);
    const set = (seat: number) => (value: number) => {
      const own = { name, values: replaced(values, seat, value) };
      const isDefault = own.values.every((each) => each === variable.default);
      const others = given.filter((each) => each.name !== name);
      change(givenKeys(isDefault ? others : [...others, own]), `with ${name} ${seat}`);
    };
    const field = (value: number, seat: number): TemplateResult => {
      const whose = kind === "game" ? t("This game", "本场") : teamName(t, seat);
      return html`<div>
        <span class="hint" aria-hidden="true">${whose}</span>
        <ll-number .label=${kind === "game" ? name : `${whose}: ${name}`} .value=${value} .signed=${variable.min < 0} .onChange=${set(seat)}></ll-number>
      </div>`;
    };
    return html`<div class="given" role="group" aria-label=${name}>
      <p><code>${name}</code> <span class="hint">${about && t(about)}</span></p>
      ${values.map(field)} ${wordPicker(t, variable, values[0] ?? 0, set(0))}
    </div>`;
  };
  const reset = html`<div>
    <button type="button" @click=${() => change(givenKeys([]))}>${t("Reset these", "恢复默认")}</button>
  </div>`;
  return html`<ll-fold
    class="inset"
    .needed=${given.length > 0}
    .heading=${variables.some(({ kind }) => kind === "game") ? t("State and game inputs", "状态与比赛输入") : t("Each team's state", "各队的状态")}
    .content=${() => [variables.map(fields), given.length ? reset : nothing]}
  ></ll-fold>`;
}

/** One team's state after the game. */
export function newState(team: number, outcome: Outcome | undefined): Part {
  if (!outcome?.state.length) return nothing;
  return html`<output class="new-state hint" data-testid="state-${team}">
    ${outcome.state.map(({ name, values }) => html`<span><code>${name}</code> → ${plain(values[team] ?? 0)}</span>`)}
  </output>`;
}
