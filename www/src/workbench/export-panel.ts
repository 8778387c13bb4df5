/** The rule as source code for the contest's server. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Language, SourceFile } from "../../generated/workbench";
import "../ui/copy-button";
import { download } from "../ui/download";
import { segmented } from "../ui/parts";
import { WorkerJob } from "../work/worker-job";
import { Panel, program } from "./panel";
import type { WorkbenchApi } from "./worker";

const LANGUAGES = [
  ["cpp", "C++"],
  ["csharp", "C#"],
  ["js", "JavaScript"],
  ["python", "Python"],
] as const;

@customElement("ll-export")
export class ExportPanel extends Panel {
  @state() private language: Language = "cpp";
  private readonly job = new WorkerJob<WorkbenchApi, { file: SourceFile; vectors: string }>(
    this,
    program,
    100,
  );

  protected override willUpdate(): void {
    const { language } = this;
    const { source } = this.rule.info;
    if (this.broken) this.job.suspend();
    else
      this.job.ask([source, language], async (api) => ({
        file: await api.exportCode(source, language),
        vectors: await api.testVectors(source),
      }));
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    const { file, vectors = "" } = job.value ?? {};
    const stale = job.outdated || !file;
    const saveVectors = (): void =>
      download(this, `${this.rule.fileStem}-vectors.csv`, vectors, "text/csv");
    return html`<div class="toolbar">
        ${segmented({
          label: t("Language", "语言"),
          options: LANGUAGES,
          value: this.language,
          onChange: (language) => (this.language = language),
        })}
        <div class="row">
          <ll-copy .label=${t("Copy", "复制")} .text=${file?.code ?? ""} .disabled=${stale}></ll-copy>
          <button type="button" ?disabled=${stale} @click=${() => file && download(this, file.name, file.code)}>
            ${t("Save code", "保存代码")}
          </button>
          <button type="button" ?disabled=${stale} @click=${saveVectors}>${t("Save test vectors", "保存测试向量")}</button>
        </div>
      </div>
      ${job.state === "failed" ? job.status(t) : nothing}
      ${job.show(t, (latest) => html`<pre class="source" tabindex="0" role="region" aria-label=${t("Exported code", "导出的代码")}>${latest.file.code}</pre>`)}`;
  }
}
