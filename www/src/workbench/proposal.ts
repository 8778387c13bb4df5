/** A search for better parameters, and what it proposes. It starts as soon as it is shown. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Fixtures, Goals, Tuning } from "../../generated/workbench";
import "../charts/heatmap";
import type { Scene } from "../charts/plane";
import { exactNumber } from "../core";
import { fromSource } from "../rules/rule";
import { plain, rounded } from "../ui/format";
import { withCode } from "../ui/parts";
import { table } from "../ui/table";
import { WorkerJob } from "../work/worker-job";
import { Panel, program } from "./panel";
import type { WorkbenchApi } from "./worker";

type Row = [name: unknown, before: string, after: string];

@customElement("ll-proposal")
export class Proposal extends Panel {
  @property({ attribute: false }) goals: Goals = {};
  @property({ attribute: false }) inSeasons = false;
  /** Fetches games to foretell. Other games need another element. */
  @property({ attribute: false }) games: (() => Promise<Fixtures>) | undefined;
  @property({ attribute: false }) onApply: (tuning: Tuning) => void = () => {};
  private readonly job = new WorkerJob<WorkbenchApi, Tuning>(this, program, 0);

  protected override willUpdate(): void {
    const { goals, inSeasons, games, job } = this;
    const { source } = this.rule.info;
    if (this.broken) job.suspend();
    else {
      job.ask([source, goals, inSeasons], async (api, report) =>
        api.tune(source, { ...goals, games: await games?.() }, inSeasons, report),
      );
    }
  }

  private renderVerdict({ resisting, changes }: Tuning): unknown {
    const { t } = this;
    const list = resisting.map((id) => `\`${id}\``).join(", ");
    if (list) {
      const en = `No numbers were found that meet ${list}. These are the best; a formula may have to change.`;
      return html`<p class="notice" role="status">${withCode(t(en, `没有找到能满足 ${list} 的参数。下面是最好的结果；也许需要修改公式。`))}</p>`;
    }
    const words = changes.length
      ? t("These numbers do it.", "下面这组参数可以做到。")
      : t("Nothing better than the present numbers was found.", "没有找到比现在更好的参数。");
    return html`<p role="status">${words}</p>`;
  }

  private renderTuning(tuning: Tuning): TemplateResult {
    const { t, rule } = this;
    const { changes, figures, notes, source } = tuning;
    const shown = (value: number): string =>
      Number.isFinite(value) ? String(rounded(value, 5)) : plain(value);
    const rows: Row[] = [
      ...changes.map(
        (it): Row => [html`<code>${it.name}</code>`, exactNumber(it.before), exactNumber(it.after)],
      ),
      ...figures.map((it): Row => [t(it.label), shown(it.before), shown(it.after)]),
    ];
    const scene = (): Scene => ({
      rule: fromSource(source),
      minus: rule,
      game: rule.info.example,
      layer: "mine",
    });
    const caption = html`<span class="hint">${t("The new rule less the old", "新规则减旧规则")}</span>`;
    const offer = html`<ll-heatmap .scene=${guard([source, rule], scene)} .caption=${caption}></ll-heatmap>
      <div><button type="button" class="primary" @click=${() => this.onApply(tuning)}>${t("Apply these numbers", "采用这组参数")}</button></div>`;
    return html`${this.renderVerdict(tuning)}
      ${table<Row>(
        t("Before and after", "调整前后"),
        [
          { heading: t("What", "项目"), cell: (row) => row[0], text: true },
          { heading: t("Before", "调整前"), cell: (row) => row[1] },
          { heading: t("After", "调整后"), cell: (row) => html`<b>${row[2]}</b>` },
        ],
        rows,
      )}
      ${notes.map((note) => html`<p class="hint">${withCode(t(note))}</p>`)} ${changes.length ? offer : nothing}`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    return html`${job.status(t)} ${job.show(t, (tuning) => this.renderTuning(tuning))}`;
  }
}
