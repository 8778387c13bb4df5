/** Makes the rule's page: one HTML file that opens without a network. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Lang } from "../core";
import { download } from "../ui/download";
import { textBox, textField } from "../ui/fields";
import { checkBox, segmented } from "../ui/parts";
import { LiveJob } from "../work/live-job";
import { fileStem, Panel, program } from "./panel";
import type { WorkbenchApi } from "./worker";

/** This page's own styles and script, which the published page carries. */
function template(): string {
  const parts = ["ladderlab-style", "ladderlab-runtime"];
  return parts.map((id) => document.getElementById(id)?.outerHTML).join("");
}

@customElement("ll-publish")
export class PublishPanel extends Panel {
  @property({ attribute: false }) words = { title: "", prose: "" };
  @property({ attribute: false }) onWords: (words: { title?: string; prose?: string }) => void =
    () => {};
  /** Whether the editor's text is broken, so that the rule here is an earlier one. */
  @property({ attribute: false }) broken = false;

  @state() private pageLang: Lang | undefined;
  @state() private withAudit = false;
  @state() private preview: string | undefined;
  private readonly job = new LiveJob<WorkbenchApi, string>(this, program);

  private async make(use: (page: string) => void): Promise<void> {
    const { source } = this.rule.info;
    const options = { ...this.words, lang: this.pageLang ?? this.look.lang, audit: this.withAudit };
    await this.job.start((api) => api.publish(source, options, template()));
    if (this.job.state === "done" && this.job.value) use(this.job.value);
  }

  protected override render(): TemplateResult {
    const { t, words, broken } = this;
    const save = (page: string): void => download(`${fileStem(this.rule)}.html`, page, "text/html");
    return html`<p class="hint">
        ${t(
          "One HTML file with the formulas, worked examples and a live calculator. It opens with no network.",
          "生成一个 HTML 文件，包含公式、算例和可交互的计算器，无需联网即可打开。",
        )}
      </p>
      ${textField({ label: t("Title", "标题"), placeholder: t(this.rule.info.name), value: words.title, onChange: (title) => this.onWords({ title }) })}
      ${textBox({ label: t("Your introduction, in Markdown", "你的说明（Markdown）"), value: words.prose, onChange: (prose) => this.onWords({ prose }) })}
      <div class="toolbar">
        ${segmented<Lang>({
          label: t("The page's language", "页面语言"),
          options: [
            ["en", t("English", "英文")],
            ["zh", t("Chinese", "中文")],
          ],
          value: this.pageLang ?? this.look.lang,
          onChange: (lang) => (this.pageLang = lang),
        })}
        ${checkBox(t("Include the audit", "附上审计结果"), this.withAudit, (on) => (this.withAudit = on))}
        <div class="row">
          <button type="button" ?disabled=${broken} @click=${() => this.make((page) => (this.preview = page))}>
            ${t("Preview", "预览")}
          </button>
          <button type="button" class="primary" ?disabled=${broken} @click=${() => this.make(save)}>
            ${t("Save the page", "保存页面")}
          </button>
        </div>
      </div>
      ${this.job.status(t)}
      ${this.preview ? html`<iframe class="preview" title=${t("Preview of the page", "页面预览")} .srcdoc=${this.preview}></iframe>` : nothing}`;
  }
}
