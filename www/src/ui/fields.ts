/** Labelled fields for the views' settings. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LARGEST_COUNT } from "../app/keys";
import { type Problem, problem } from "../core";
import "./number-field";

export interface NumberRow {
  label: string;
  value: number;
  /** For a count: the least and the most that it may be, or `true` if the core says that. */
  whole?: readonly [number, number] | true;
  onChange(value: number): void;
}

export function checkWhole(typed: number, whole: NumberRow["whole"]): Problem | undefined {
  if (!whole) return undefined;
  const [least, most] = whole === true ? [0, LARGEST_COUNT] : whole;
  if (Number.isInteger(typed) && typed >= least && typed <= most) return undefined;
  if (whole !== true) {
    return problem(
      `Enter a whole number from ${least} to ${most}.`,
      `请输入 ${least} 到 ${most} 之间的整数。`,
    );
  }
  return typed > most
    ? problem("That is too large.", "这个数太大了。")
    : problem("Enter a whole number, with no sign.", "请输入不带符号的整数。");
}

export function numberRow({ label, value, whole, onChange }: NumberRow): TemplateResult {
  const check = (typed: number): Problem | undefined => checkWhole(typed, whole);
  return html`<div class="number-row">
    <span aria-hidden="true">${label}</span>
    <ll-number .label=${label} .value=${value} .check=${check} .onChange=${onChange}></ll-number>
  </div>`;
}

export interface TextBox {
  label: string;
  value: string;
  placeholder?: string;
  onChange(value: string): void;
}

export function textBox({ label, value, placeholder = "", onChange }: TextBox): TemplateResult {
  const typed = (event: Event): void => onChange((event.target as HTMLTextAreaElement).value);
  return html`<label class="field tall">
    <span>${label}</span>
    <textarea rows="4" spellcheck="false" placeholder=${placeholder} .value=${live(value)} @input=${typed}></textarea>
  </label>`;
}

export function textField({ label, value, placeholder = "", onChange }: TextBox): TemplateResult {
  const typed = (event: Event): void => onChange((event.target as HTMLInputElement).value);
  return html`<label class="field tall">
    <span>${label}</span>
    <input type="text" autocomplete="off" spellcheck="false" placeholder=${placeholder} .value=${live(value)} @input=${typed} />
  </label>`;
}

/** Headline numbers, each under its name. */
export function figures(
  entries: readonly (readonly [name: string, value: unknown])[],
): TemplateResult {
  return html`<dl class="figures">
    ${entries.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}
