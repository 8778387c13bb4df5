/** The audit of the rule being edited. It runs again whenever the rule changes. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Audit, Check, Tuning } from "../../generated/workbench";
import type { Query } from "../app/query";
import { openKeys } from "../calculator/state";
import { withCode } from "../ui/parts";
import { WorkerJob } from "../work/worker-job";
import { Panel, program } from "./panel";
import "./proposal";
import type { WorkbenchApi } from "./worker";

@customElement("ll-audit")
export class AuditPanel extends Panel {
  /** The address of the calculator with these keys, for this rule. */
  @property({ attribute: false }) link: (query: Query) => string = () => "";
  @property({ attribute: false }) onApply: (tuning: Tuning) => void = () => {};
  /** The check that is being mended, and the rule that it was asked of. */
  @state() private mending: { id: string; source: string } | undefined;
  private readonly job = new WorkerJob<WorkbenchApi, Audit>(this, program, 500);

  protected override willUpdate(): void {
    const { source } = this.rule.info;
    if (this.broken) this.job.suspend();
    else this.job.ask(source, (api, report) => api.audit(source, report));
  }

  /** Checks that fail already may go on failing, but no other may begin to. */
  private renderMend({ id }: Check, failed: readonly Check[]): unknown {
    const { t, rule, mending } = this;
    const { source, params } = rule.info;
    if (params.length === 0) return nothing;
    if (mending?.id !== id || mending.source !== source) {
      return html`<div><button type="button" @click=${() => (this.mending = { id, source })}>${t("Mend", "修正")}</button></div>`;
    }
    const allow = failed.flatMap((other) => (other.id === id ? [] : other.id));
    return html`<ll-proposal class="stack" .rule=${rule} .broken=${this.broken} .goals=${{ principles: true, allow }} .onApply=${this.onApply}></ll-proposal>`;
  }

  private renderCheck(check: Check, failed: readonly Check[]): TemplateResult {
    const { t } = this;
    const findings = {
      fails: t("Fails", "不成立"),
      untried: t("Not tried", "未检验"),
      "no-failure": check.proved ? t("Proved", "已证明") : t("Not refuted", "未发现反例"),
    };
    return html`<li data-testid="check-${check.id}" data-verdict=${check.verdict}>
      <div class="toolbar">
        <h3>${t(check.title)} <code class="hint">${check.id}</code></h3>
        <span class="verdict ${check.proved ? "proved" : check.finding}">${findings[check.finding]}</span>
      </div>
      <p class="hint">${withCode(t(check.statement))} ${withCode(t(check.summary))}</p>
      ${check.examples.slice(0, 1).map(
        (example) => html`<p class="note">
          ${withCode(t(example.words))}
          <a href=${this.link({ ...openKeys(example, example.with), shade: check.id })}>${t("See it on the heatmap", "在热力图上查看")}</a>
        </p>`,
      )}
      ${check.finding === "fails" ? this.renderMend(check, failed) : nothing}
    </li>`;
  }

  private renderAudit(audit: Audit): TemplateResult {
    const { t } = this;
    const checks = [...audit.checks, audit.undefined];
    const found = (wanted: Check["finding"]): Check[] =>
      checks.filter(({ finding }) => finding === wanted);
    const [failed, untried] = [found("fails"), found("untried")];
    const tally = failed.length
      ? t(
          `${failed.length} of ${checks.length} checks fail.`,
          `${checks.length} 项检查中有 ${failed.length} 项不成立。`,
        )
      : t(
          `None of the ${checks.length} checks found a failure.`,
          `${checks.length} 项检查均未发现问题。`,
        );
    const gaps = untried.length
      ? t(` ${untried.length} could try no game.`, `有 ${untried.length} 项没有可检验的比赛。`)
      : "";
    const proofs = checks.filter(({ proved }) => proved).length;
    const proved = proofs ? t(` ${proofs} proved.`, `已证明 ${proofs} 项。`) : "";
    return html`<p role="status" data-testid="audit-tally">${tally}${gaps}${proved}</p>
      <ul class="checks">${[...failed, ...untried, ...found("no-failure")].map((check) => this.renderCheck(check, [...failed, ...untried]))}</ul>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    return html`${job.status(t)} ${job.show(t, (audit) => this.renderAudit(audit))}`;
  }
}
