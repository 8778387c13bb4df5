/** A field for a number, typed any way. It reports only good values and explains bad ones. */

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { attempt, exactNumber, type Problem, parseNumber } from "../core";
import { Ui } from "./element";
import { explain } from "./parts";

/** "-" and "1," are on the way to good numbers, so a complaint waits this long. */
const PATIENCE_MS = 450;

@customElement("ll-number")
export class NumberField extends Ui {
  @property() label = "";
  @property({ attribute: false }) value = 0;
  /** Asks for a full keyboard, because the iPhone's number pad has no minus sign. */
  @property({ attribute: false }) signed = false;
  /** Says what is wrong with a number that the field's owner cannot take. */
  @property({ attribute: false }) check: (value: number) => Problem | undefined = () => undefined;
  @property({ attribute: false }) onChange: (value: number) => void = () => {};

  @state() private text = "";
  @state() private problem: Problem | undefined;
  /** A complaint that has not been made yet. */
  private brewing:
    | { problem: Problem | undefined; timer: ReturnType<typeof setTimeout> }
    | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.slips.value?.mark(this, false);
  }

  protected override updated(): void {
    this.slips.value?.mark(this, this.isConnected && this.problem !== undefined);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("value") && attempt(() => parseNumber(this.text)).value !== this.value) {
      this.text = exactNumber(this.value);
      this.forgive();
    }
  }

  private forgive(): void {
    clearTimeout(this.brewing?.timer);
    [this.brewing, this.problem] = [undefined, undefined];
  }

  private readonly complain = (): void => {
    this.problem = this.brewing?.problem;
  };

  private onInput(event: Event): void {
    this.text = (event.target as HTMLInputElement).value;
    const { value, problem: unreadable } = attempt(() => parseNumber(this.text));
    const problem = value === undefined ? unreadable : this.check(value);
    clearTimeout(this.brewing?.timer);
    if (problem || value === undefined) {
      this.brewing = { problem, timer: setTimeout(this.complain, PATIENCE_MS) };
    } else {
      this.forgive();
      this.onChange(value);
    }
  }

  protected override render(): TemplateResult {
    const message = `${this.uid}-problem`;
    return html`<input
        type="text"
        inputmode=${this.signed ? "text" : "decimal"}
        autocomplete="off"
        spellcheck="false"
        aria-label=${this.label}
        aria-invalid=${this.problem !== undefined}
        aria-describedby=${this.problem ? message : nothing}
        .value=${live(this.text)}
        @input=${this.onInput}
        @blur=${this.complain}
      />${
        this.problem
          ? html`<span class="field-problem" id=${message} role="alert">${explain(this.t, this.problem)}</span>`
          : nothing
      }`;
  }
}
