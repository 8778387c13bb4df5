import { html, nothing, type TemplateResult } from "lit";
import type { Translate } from "./element";

/**
 * Results. Once `outdated` they keep their place, so that the page holds still, but are faded,
 * labelled and out of reach. Fields do not belong in here: a slip would lock them too.
 */
export function outcome(t: Translate, outdated: boolean, content: unknown): TemplateResult {
  return html`<div class="outcome ${outdated ? "outdated" : ""}">
    ${outdated ? html`<p class="outdated-label">${t("Outdated", "已过时")}</p>` : nothing}
    <fieldset class="stack" role="none" ?disabled=${outdated} ?inert=${outdated}>${content}</fieldset>
  </div>`;
}
