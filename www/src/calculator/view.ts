/** The site's front page: the calculator, for any rule. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatQuery } from "../app/query";
import { View } from "../app/view";
import { rulePicker } from "../rules/parts";
import { chosenRule } from "../rules/rule";
import "./calculator";
import { CALCULATOR_KEYS, switchKeys } from "./state";

@customElement("ll-calculator-view")
export class CalculatorView extends View {
  readonly keys = CALCULATOR_KEYS;

  protected override render(): TemplateResult {
    const { t } = this;
    const { query, change, link } = this.place;
    const { name, base, rule: tuned } = chosenRule(query);
    const picker = rulePicker(t, {
      label: t("Rule", "规则"),
      value: name,
      chosen: tuned === base ? undefined : tuned,
      onChange: (rule) => change(switchKeys(query, rule)),
    });
    // The page hands all of this back to the calculator.
    const game = formatQuery({ ...query, rule: undefined, lang: undefined });
    const page = `rules/${base.id}${t("", ".zh")}.html${game && "?"}${game}`;
    const links = html`<p class="links">
      ${base.id ? html`<a href=${page}>${tuned === base ? t("Formulas and examples", "完整公式与算例") : t("The original's formulas and examples", "原规则的完整公式与算例")}</a>` : nothing}
      <a href=${link("workbench", { rule: name, set: query.set })}>${t("Edit or audit this rule", "改编或审计这条规则")}</a>
    </p>`;
    return html`<ll-calculator .query=${query} .change=${change} .heading=${picker} .links=${links}></ll-calculator>`;
  }
}
