/** Labelled fields for the views' settings. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Problem, problem } from "../core";
import "./number-field";

export interface NumberRow {
  label: string;
  value: number;
  /** For a count: the least and the most that it may be. */
  whole?: readonly [number, number];
  onChange(value: number): void;
}

export function numberRow({ label, value, whole, onChange }: NumberRow): TemplateResult {
  const check = (typed: number): Problem | undefined => {
    if (!whole) return undefined;
    const [least, most] = whole;
    if (Number.isInteger(typed) && typed >= least && typed <= most) return undefined;
    return problem(
      `Enter a whole number from ${least} to ${most}.`,
      `请输入 ${least} 到 ${most} 之间的整数。`,
    );
  };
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
