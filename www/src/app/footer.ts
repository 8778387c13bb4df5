/** The foot of the site: what works offline, and the licences. */

import { html, nothing, type TemplateResult } from "lit";
import { store, storedOffline } from "../platform/offline";
import type { Translate } from "../ui/element";

export function footer(t: Translate): TemplateResult {
  const stored = storedOffline();
  const words = {
    all: t("Ready for use offline.", "已可离线使用。"),
    calculator: t(
      "To save data, only the calculator and the gallery are stored for use offline.",
      "为节省流量，只有计算器和历代对比可离线使用。",
    ),
    pending: t("Storing for use offline…", "正在保存以供离线使用…"),
    nothing: t("Not stored for use offline.", "尚不能离线使用。"),
  };
  const more = html`<button type="button" class="inline" @click=${() => store("all")}>${t("Store every view", "保存全部页面")}</button>`;
  return html`<footer class="links hint">
    ${stored ? html`<span data-testid="offline">${words[stored]} ${stored === "calculator" ? more : nothing}</span>` : nothing}
    <a href="rules/index.html">${t("Rule pages", "规则页面")}</a>
    <a href="third-party-notices.txt">${t("Licences", "许可声明")}</a>
  </footer>`;
}
