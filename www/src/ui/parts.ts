/** Small pieces of markup that every view uses. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Problem } from "../core";
import type { Translate } from "./element";

export type Part = TemplateResult | typeof nothing;

/** Text with its `quoted names` set as code. */
export function withCode(text: string): unknown[] {
  return text.split("`").map((piece, i) => (i % 2 ? html`<code>${piece}</code>` : piece));
}

export function explain(t: Translate, { message, help }: Problem): unknown[] {
  return withCode(help ? `${t(message)}${t(" ", "")}${t(help)}` : t(message));
}

export function notice(t: Translate, problem: Problem | undefined): Part {
  return problem ? html`<p class="notice" role="alert">${explain(t, problem)}</p>` : nothing;
}

export interface Choice<T extends string> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange(value: T): void;
}

/** A few exclusive options, all in view. */
export function segmented<T extends string>(choice: Choice<T>): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${choice.label}>
    ${choice.options.map(
      ([value, label]) =>
        html`<button type="button" aria-pressed=${value === choice.value} @click=${() => choice.onChange(value)}>${label}</button>`,
    )}
  </div>`;
}

/** The tools of a view, with what the chosen one is for. */
export function tabBar<T extends string>(
  t: Translate,
  tabs: readonly (readonly [value: T, label: string, purpose: string])[],
  value: T,
  onChange: (value: T) => void,
): TemplateResult {
  const options = tabs.map(([tab, label]) => [tab, label] as const);
  return html`<div class="row tabs">
    ${segmented({ label: t("Tool", "工具"), options, value, onChange })}
    <p>${tabs.find(([tab]) => tab === value)?.[2]}</p>
  </div>`;
}

/** Many exclusive options, in a labelled drop-down. */
export function dropDown<T extends string>(choice: Choice<T>): TemplateResult {
  const onChange = (event: Event): void =>
    choice.onChange((event.target as HTMLSelectElement).value as T);
  return html`<label class="field">
    <span>${choice.label}</span>
    <select @change=${onChange}>
      ${choice.options.map(
        ([value, label]) =>
          html`<option value=${value} .selected=${live(value === choice.value)}>${label}</option>`,
      )}
    </select>
  </label>`;
}

export function checkBox(
  label: string,
  on: boolean,
  onChange: (on: boolean) => void,
): TemplateResult {
  const changed = (event: Event): void => onChange((event.target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(on)} @change=${changed} />${label}
  </label>`;
}
