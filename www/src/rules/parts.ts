/** Markup about rules: choosing one, saying where it is from, and tuning it. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Param } from "../core";
import type { Translate } from "../ui/element";
import { slider } from "../ui/slider";
import { draftName, drafts } from "./drafts";
import { builtins, chosenRule, type HeldRule } from "./rule";

export interface RulePicker {
  label: string;
  /** The URL value of the rule chosen. */
  value: string | undefined;
  /** The chosen rule with its parameters changed, if they are. Its name says so. */
  chosen?: HeldRule | undefined;
  /** The wording of "no rule", if that may be chosen. */
  none?: string;
  onChange(value: string | undefined): void;
}

function familyOf({
  id,
  info: { origin },
}: HeldRule): "published" | "deployed" | "proposed" | "other" {
  if (id === "balanced") return "proposed";
  return origin?.published ? "published" : origin?.deployed ? "deployed" : "other";
}

export function rulePicker(t: Translate, picker: RulePicker): TemplateResult {
  const option = (value: string, label: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === (picker.value ?? ""))}>${value === picker.value && picker.chosen ? t(picker.chosen.info.name) : label}</option>`;
  const group = (label: string, family: ReturnType<typeof familyOf>): TemplateResult =>
    html`<optgroup label=${label}>
      ${[...builtins()]
        .filter(([, rule]) => familyOf(rule) === family)
        .map(([id, { info }]) => option(id, t(info.name)))}
    </optgroup>`;
  const own = new Map(drafts().map((draft) => [draft.rule, draftName(draft)]));
  if (picker.value && !builtins().has(picker.value) && !own.has(picker.value)) {
    own.set(picker.value, chosenRule({ rule: picker.value }).rule.info.name);
  }
  const custom = html`<optgroup label=${t("Your own rules", "自定义规则")}>
    ${[...own].map(([value, name]) => option(value, t(name)))}
  </optgroup>`;
  const changed = (event: Event): void =>
    picker.onChange((event.target as HTMLSelectElement).value || undefined);
  return html`<label class="field">
    <span>${picker.label}</span>
    <select @change=${changed}>
      ${picker.none ? option("", picker.none) : nothing}
      ${group(t("THUAI: published", "THUAI：已公布的规则"), "published")}
      ${group(t("THUAI: from the server code", "THUAI：来自服务器代码"), "deployed")}
      ${group(t("Other rating systems", "其他评分体系"), "other")}
      ${group(t("Proposed by ladderlab", "ladderlab 的提案"), "proposed")}
      ${own.size ? custom : nothing}
    </select>
  </label>`;
}

export function originBadges(t: Translate, { info: { origin } }: HeldRule): TemplateResult {
  const badge = (on: boolean | undefined, label: string): unknown =>
    on ? html`<span class="badge">${label}</span>` : nothing;
  return html`${badge(origin?.published, t("published", "已公布"))}
  ${badge(origin?.deployed, t("deployed", "已部署"))}`;
}

/** A slider for each of `rule`'s parameters. Their ranges are `ranges`', and so hold still. */
export function paramSliders(
  t: Translate,
  rule: HeldRule,
  ranges: readonly Param[],
  onChange: (name: string, value: number) => void,
): TemplateResult[] {
  return rule.info.params.map((param) => {
    const { name, value, about } = param;
    const { min, max, step } = ranges.find((range) => range.name === name) ?? param;
    const changed = (to: number): void => onChange(name, to);
    return slider({
      label: name,
      about: about && t(about),
      value,
      min,
      max,
      step,
      onChange: changed,
    });
  });
}
