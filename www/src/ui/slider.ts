import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import "./number-field";

export interface Slider {
  label: string;
  about?: string | undefined;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange(value: number): void;
}

/** A number to drag or to type. What is typed may lie outside the slider's range. */
export function slider({ label, about, value, min, max, step, onChange }: Slider): TemplateResult {
  const dragged = (event: Event): void =>
    onChange((event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="slider">
    <span class="slider-name" aria-hidden="true">${label.split(/(?<=_)/).map((word) => html`${word}<wbr />`)}</span>
    <input type="range" aria-label=${label} min=${min} max=${max} step=${step} .valueAsNumber=${live(value)} @input=${dragged} />
    <ll-number .label=${label} .value=${value} .signed=${min < 0} .onChange=${onChange}></ll-number>
    ${about ? html`<p class="hint">${about}</p>` : nothing}
  </div>`;
}
