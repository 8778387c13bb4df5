/** The audit of the rule being edited. It runs again whenever the rule changes. */

import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Audit, Check } from "../../generated/workbench";
import type { Query } from "../app/query";
import { openKeys } from "../calculator/state";
import { withCode } from "../ui/parts";
import { WorkerJob } from "../work/worker-job";
import { Panel, program } from "./panel";
import type { WorkbenchApi } from "./worker";

@customElement("ll-audit")
export class AuditPanel extends Panel {
  /** The address of the calculator with these keys, for this rule. */
  @property({ attribute: false }) link: (query: Query) => string = () => "";
  private readonly job = new WorkerJob<WorkbenchApi, Audit>(this, program, 500);

  protected override willUpdate(): void {
    const { source } = this.rule.info;
    if (this.broken) this.job.suspend();
    else this.job.ask(source, (api, report) => api.audit(source, report));
  }

  private renderCheck(check: Check): TemplateResult {
    const { t } = this;
    const findings = {
      fails: t("Fails", "不成立"),
      untried: t("Not tried", "未检验"),
      "no-failure": t("No failure found", "未发现反例"),
    };
    return html`<li data-testid="check-${check.id}" data-verdict=${check.verdict}>
      <div class="toolbar">
        <h3>${t(check.title)} <code class="hint">${check.id}</code></h3>
        <span class="verdict ${check.finding}">${findings[check.finding]}</span>
      </div>
      <p class="hint">${withCode(t(check.statement))} ${withCode(t(check.summary))}</p>
      ${check.examples.slice(0, 1).map(
        (example) => html`<p class="note">
          ${withCode(t(example.words))}
          <a href=${this.link({ ...openKeys(example, example.with), shade: check.id })}>${t("See it on the heatmap", "在热力图上查看")}</a>
        </p>`,
      )}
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
    return html`<p role="status" data-testid="audit-tally">${tally}${gaps}</p>
      <ul class="checks">${[...failed, ...untried, ...found("no-failure")].map((check) => this.renderCheck(check))}</ul>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    return html`${job.status(t)} ${job.show(t, (audit) => this.renderAudit(audit))}`;
  }
}
