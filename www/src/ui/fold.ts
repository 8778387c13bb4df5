/** A card that folds away. Its content is not computed while it is shut. */

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Ui } from "./element";

@customElement("ll-fold")
export class Fold extends Ui {
  @property() heading = "";
  @property({ type: Boolean }) open = false;
  /** Opens it on becoming true. Only the reader shuts it. */
  @property({ attribute: false }) needed = false;
  @property({ attribute: false }) content: () => unknown = () => nothing;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("needed") && this.needed) this.open = true;
  }

  protected override render(): TemplateResult {
    const toggled = (event: Event): void => {
      this.open = (event.target as HTMLDetailsElement).open;
    };
    return html`<details class="card" ?open=${this.open} @toggle=${toggled}>
      <summary>${this.heading}</summary>
      ${this.open ? html`<div class="stack">${this.content()}</div>` : nothing}
    </details>`;
  }
}
