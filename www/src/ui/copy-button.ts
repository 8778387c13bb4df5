/** Copies some text. Where the clipboard is out of reach, it shows the text to be copied by hand. */

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Ui } from "./element";

@customElement("ll-copy")
export class CopyButton extends Ui {
  @property() label = "";
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) disabled = false;
  @state() private outcome: "copied" | "refused" | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("text")) this.outcome = undefined;
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.outcome = "copied";
      setTimeout(() => (this.outcome = undefined), 2000);
    } catch {
      this.outcome = "refused";
      await this.updateComplete;
      this.querySelector("textarea")?.select();
    }
  }

  protected override render(): TemplateResult {
    const { t, outcome } = this;
    const byHand = html`<label class="field tall">
      <span>${t("Copy this by hand:", "请手动复制：")}</span>
      <textarea readonly rows="2" .value=${this.text}></textarea>
    </label>`;
    return html`<button type="button" aria-live="polite" ?disabled=${this.disabled} @click=${this.copy}>
        ${outcome === "copied" ? t("Copied", "已复制") : this.label}
      </button>
      ${outcome === "refused" ? byHand : nothing}`;
  }
}
