/** How well a rule's ratings foretold a log's games, and tuning it to them. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Difference, Evaluation, Forecaster } from "../../generated/season";
import type { Tuning } from "../../generated/workbench";
import { Placed } from "../app/view";
import "../charts/line-chart";
import type { Lines } from "../core";
import { chosenRule, setParams } from "../rules/rule";
import { textField } from "../ui/fields";
import { fixed, percent } from "../ui/format";
import { checkBox, withCode } from "../ui/parts";
import { table } from "../ui/table";
import { Job } from "../work/job";
import type { Replayed } from "./log";
import type { SeasonWorker } from "./program";

@customElement("ll-evaluate")
export class EvaluatePanel extends Placed {
  @property({ attribute: false }) worker!: SeasonWorker;
  @property({ attribute: false }) replayed!: Replayed;
  /** Whether that is of the log now on screen. */
  @property({ attribute: false }) isCurrent = false;

  @state() private principles = false;
  /** What a search was started for. It is dropped when any of that changes. */
  @state() private tuning: string | undefined;
  /** It shares the Worker that holds the log, so cancelling only drops the answer. */
  private readonly job = new Job<Evaluation>(this, { pauseMs: 500 });
  private readonly loading = new Job<unknown>(this);

  private get since(): string | undefined {
    return this.place.query.since?.trim() || undefined;
  }

  protected override willUpdate(): void {
    const { since, job, worker } = this;
    const { request } = this.replayed;
    if (this.isCurrent)
      job.follow([request, since], () => worker.call((api) => api.evaluate(request, since)));
    else job.suspend();
  }

  private renderScores({ entrants, baseline, notes }: Evaluation): TemplateResult {
    const { t } = this;
    const apart = ({ mean, high }: Difference): string =>
      high === 0
        ? "—"
        : `${mean < 0 ? "−" : "+"}${fixed(Math.abs(mean), 4)} ±${fixed(high - mean, 4)}`;
    return html`<section class="card stack">
      <h2>${t(`${baseline.games} games foretold`, `预测了 ${baseline.games} 场比赛`)}</h2>
      ${table<Forecaster>(
        t("Forecasts", "预测结果"),
        [
          { heading: t("Rule", "规则"), cell: ({ name }) => t(name), text: true },
          {
            heading: t("Log loss", "对数损失"),
            cell: (row) => html`<b>${fixed(row.log_loss, 4)}</b>`,
          },
          {
            heading: t("vs. baseline", "与基准之差"),
            cell: (row) => apart(row.against_baseline),
          },
          entrants.length > 1 && {
            heading: t("vs. first rule", "与第一条之差"),
            cell: (row) => apart(row.against_first),
          },
          { heading: "Brier", cell: (row) => fixed(row.brier, 4) },
          {
            heading: t("Accuracy", "准确率"),
            cell: ({ accuracy }) => (Number.isNaN(accuracy) ? "—" : percent(accuracy)),
          },
        ],
        [...entrants, baseline],
      )}
      <p class="hint">
        ${t("Less is better for both losses. ± gives the 95% interval of a difference. ", "两种损失都是越小越好。± 为差值的 95% 置信区间。")}
        ${notes.map((note) => [withCode(t(note)), " "])}
      </p>
    </section>`;
  }

  private renderCalibration(evaluation: Evaluation): unknown {
    const { t } = this;
    const { entrants, baseline } = evaluation;
    if (!entrants.some(({ calibration }) => calibration.some(({ result }) => result !== undefined)))
      return nothing;
    const xs = baseline.calibration.map(({ chance }) => Math.round(1000 * chance) / 10);
    const lines = (): Lines => ({
      x_title: t("Chance given (%)", "预测胜率（%）"),
      y_title: t("Share won (%)", "实际胜率（%）"),
      xs,
      signed: false,
      marker: undefined,
      series: [
        ...entrants.map(({ name, calibration }) => ({
          name: t(name),
          ys: calibration.map(({ result = Number.NaN }) => 100 * result),
        })),
        { name: t("As forecast", "与预测一致"), ys: xs },
      ],
    });
    return html`<section class="card stack">
      <h2>${t("Did a 70% chance win 70% of the time?", "预测七成胜率的比赛，真的赢了七成吗？")}</h2>
      <ll-lines .lines=${guard([evaluation, this.look.lang], lines)}></ll-lines>
    </section>`;
  }

  private renderTuner(): unknown {
    const { t, since, principles, loading } = this;
    const { query, change } = this.place;
    const [{ request }, chosen] = [this.replayed, chosenRule(query)];
    if (chosen.rule.info.params.length === 0 || this.job.state !== "done") return nothing;
    const key = JSON.stringify([request, since, principles]);
    const start = (): void => {
      this.tuning = key;
      loading.start(() => import("../workbench/proposal"));
    };
    const games = () => this.worker.call((api) => api.fixtures(request, since));
    const apply = ({ changes }: Tuning): void =>
      change(setParams(chosen, new Map(changes.map(({ name, after }) => [name, after]))));
    const proposal = html`<ll-proposal class="stack" .rule=${chosen.rule} .goals=${{ principles }} .games=${games} .onApply=${apply}></ll-proposal>`;
    return html`<section class="card stack">
      <h2>${t("Tune the rule to this log", "按这份记录调参")}</h2>
      <p class="hint">${t("The search sees only the earlier games, so the later ones are a fair test.", "搜索只用较早的比赛，此后的比赛留作检验。")}</p>
      ${checkBox(t("Keep every principle", "满足全部原则"), principles, (on) => (this.principles = on))}
      ${this.tuning === key ? (loading.state === "done" ? keyed(key, proposal) : loading.status(t)) : html`<div><button type="button" class="primary" @click=${start}>${t("Search", "开始搜索")}</button></div>`}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    const { query, change } = this.place;
    return html`<section class="card stack">
        ${textField({
          label: t("Foretell the games from this date on", "预测从这一天起的比赛"),
          placeholder: t("2024-05-13, or else the second half", "如 2024-05-13；默认为后一半"),
          value: query.since ?? "",
          onChange: (since) => change({ since: since || undefined }, "since"),
        })}
      </section>
      ${job.state === "running" && job.latest ? nothing : job.status(t)}
      ${job.show(t, (evaluation) => [this.renderScores(evaluation), this.renderCalibration(evaluation)])}
      ${this.renderTuner()}`;
  }
}
