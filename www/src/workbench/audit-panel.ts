/** The audit of the rule being edited. It runs again whenever the rule changes. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Audit, Check } from "../../generated/workbench";
import type { Query } from "../app/query";
import { gameKeys } from "../calculator/state";
import { withCode } from "../ui/parts";
import { LiveJob } from "../work/live-job";
import { Panel, program } from "./panel";
import type { WorkbenchApi } from "./worker";

@customElement("ll-audit")
export class AuditPanel extends Panel {
  /** The address of the calculator with these keys, for this rule. */
  @property({ attribute: false }) link: (query: Query) => string = () => "";
  private readonly job = new LiveJob<WorkbenchApi, Audit>(this, program, 500);

  protected override willUpdate(): void {
    const { source } = this.rule.info;
    this.job.follow(source, (api, report) => api.audit(source, report));
  }

  private renderCheck(check: Check): TemplateResult {
    const { t } = this;
    const fails = check.verdict === "fails";
    const passed =
      check.tried === 0 ? t("Not tried", "未检验") : t("No failure found", "未发现反例");
    return html`<li data-testid="check-${check.id}" data-verdict=${check.verdict}>
      <div class="toolbar">
        <h3>${t(check.title)} <code class="hint">${check.id}</code></h3>
        <span class="verdict ${fails ? "fails" : ""}">${fails ? t("Fails", "不成立") : passed}</span>
      </div>
      <p class="hint">${withCode(t(check.statement))} ${withCode(t(check.summary))}</p>
      ${check.examples.slice(0, 1).map(
        (example) => html`<p class="note">
          ${withCode(t(example.words))}
          <a href=${this.link({ ...gameKeys(example), shade: check.id })}>${t("See it on the heatmap", "在热力图上查看")}</a>
        </p>`,
      )}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    const checks = job.value ? [...job.value.checks, job.value.undefined] : [];
    const failed = checks.filter(({ verdict }) => verdict === "fails");
    const current = job.current;
    const tally = failed.length
      ? t(
          `${failed.length} of ${checks.length} checks fail.`,
          `${checks.length} 项检查中有 ${failed.length} 项不成立。`,
        )
      : t(
          `None of the ${checks.length} checks found a failure.`,
          `${checks.length} 项检查均未发现问题。`,
        );
    const outdated = html`<p class="hint">${t("These results are from before the last change.", "以下是上次修改之前的结果。")}</p>`;
    return html`<div class="job-status">
        ${current ? html`<p role="status" data-testid="audit-tally">${tally}</p>` : job.status(t)}
      </div>
      ${!current && checks.length && job.state !== "running" ? outdated : nothing}
      <ul class="checks ${current ? "" : "outdated"}" aria-busy=${!current}>
        ${[...failed, ...checks.filter((check) => !failed.includes(check))].map((check) => this.renderCheck(check))}
      </ul>`;
  }
}
