/** The site's front page: the calculator, for any rule. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatQuery } from "../app/query";
import { View } from "../app/view";
import { rulePicker } from "../rules/parts";
import { chosenRule } from "../rules/rule";
import "./calculator";
import { switchKeys } from "./state";

@customElement("ll-calculator-view")
export class CalculatorView extends View {
  protected override render(): TemplateResult {
    const { t } = this;
    const { query, change, link } = this.place;
    const { name, base } = chosenRule(query);
    const picker = rulePicker(t, {
      label: t("Rule", "规则"),
      value: name,
      onChange: (rule) => change(switchKeys(query, rule)),
    });
    const game = formatQuery({ ratings: query.ratings, scores: query.scores });
    const page = `rules/${base.id}${t("", ".zh")}.html${game && "?"}${game}`;
    const links = html`<p class="links">
      ${base.id ? html`<a href=${page}>${t("Formulas and examples", "完整公式与算例")}</a>` : nothing}
      <a href=${link("workbench", { rule: name, set: query.set })}>${t("Edit or audit this rule", "改编或审计这条规则")}</a>
    </p>`;
    return html`<ll-calculator .query=${query} .change=${change} .heading=${picker} .links=${links}></ll-calculator>`;
  }
}
