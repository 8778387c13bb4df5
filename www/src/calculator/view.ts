/** The site's front page: the calculator, for any rule. */

import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { View } from "../app/view";
import { rulePicker } from "../rules/parts";
import { chosenRule } from "../rules/rule";
import "./calculator";
import { ruleKeys } from "./state";

@customElement("ll-calculator-view")
export class CalculatorView extends View {
  protected override render(): TemplateResult {
    const { t } = this;
    const { query, change } = this.place;
    const picker = rulePicker(t, {
      label: t("Rule", "规则"),
      value: chosenRule(query).name,
      onChange: (rule) => change(ruleKeys(rule)),
    });
    return html`<ll-calculator .query=${query} .change=${change} .heading=${picker}></ll-calculator>`;
  }
}
