/** Choosing what to tune the rule for, and which parameters may move. */

import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Tuning } from "../../generated/workbench";
import { checkBox } from "../ui/parts";
import { Panel } from "./panel";
import "./proposal";

@customElement("ll-tune")
export class TunePanel extends Panel {
  @property({ attribute: false }) onApply: (tuning: Tuning) => void = () => {};
  /** Where the rule can be tuned to a match log. */
  @property({ attribute: false }) logLink = "";
  @state() private principles = true;
  @state() private seasons = false;
  @state() private held: readonly string[] = [];
  /** What the search was started for. It is dropped when any of that changes. */
  @state() private started: string | undefined;

  protected override render(): TemplateResult {
    const { t, rule, principles, seasons, held } = this;
    const names = rule.info.params.map(({ name }) => name);
    const vary = names.filter((name) => !held.includes(name));
    const key = JSON.stringify([rule.info.source, principles, seasons, vary]);
    const toggle = (name: string) => (on: boolean) => {
      this.held = on ? held.filter((other) => other !== name) : [...held, name];
    };
    const canStart = !this.broken && vary.length > 0 && (principles || seasons);
    const proposal = html`<ll-proposal class="stack" .rule=${rule} .broken=${this.broken} .goals=${{ principles, vary }} .inSeasons=${seasons} .onApply=${this.onApply}></ll-proposal>`;
    return html`<p class="hint">
        ${t("Searches the parameters within their ranges, and prefers round numbers near yours.", "在各参数的范围内搜索，优先选择接近现值的整齐数字。")}
        <a href=${this.logLink}>${t("To tune to real games, open a log.", "若要按真实比赛调参，请打开对局记录。")}</a>
      </p>
      ${checkBox(t("Keep every principle", "满足全部原则"), principles, (on) => (this.principles = on))}
      ${checkBox(t("Meet both aims in simulated seasons, and rank teams best", "在模拟赛季中达成两个目标，并让排名最准"), seasons, (on) => (this.seasons = on))}
      <div class="row" role="group" aria-label=${t("Parameters to vary", "可调整的参数")}>
        <span class="hint">${names.length ? t("Vary", "调整") : t("This rule has no parameters.", "这条规则没有参数。")}</span>
        ${names.map((name) => checkBox(name, !held.includes(name), toggle(name)))}
      </div>
      ${this.started === key ? proposal : html`<div><button type="button" class="primary" ?disabled=${!canStart} @click=${() => (this.started = key)}>${t("Search", "开始搜索")}</button></div>`}`;
  }
}
