/** Simulated seasons under several rules, beside Elo and Glicko-2. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Curve, Entrant, Report, Setup } from "../../generated/season";
import { Placed } from "../app/view";
import "../charts/line-chart";
import type { Lines } from "../core";
import { notice, withCode } from "../ui/parts";
import { Job } from "../work/job";
import { Pool } from "../work/pool";
import { program } from "./program";
import { readSetup, ruleChoices, setupForm, simulatedRule, simulatedRules } from "./setup-form";
import { aimNames, summary } from "./summary";
import type { SeasonApi } from "./worker";

type Metric = { [Key in keyof Entrant]: Entrant[Key] extends Curve ? Key : never }[keyof Entrant];

@customElement("ll-simulate")
export class SimulatePanel extends Placed {
  private readonly pool = new Pool<SeasonApi>(program);
  private readonly job = new Job<Report>(this, { pauseMs: 400, stop: () => this.pool.stop() });
  private readonly defaults = new Job<Setup>(this);

  protected override willUpdate(): void {
    const { pool, defaults, job } = this;
    const { query } = this.place;
    defaults.follow("once", () => pool.lead.call((api) => api.defaultSetup()));
    if (!defaults.value) return;
    const setup = readSetup(query, defaults.value);
    const sources = simulatedRules(query).map(
      (name) => simulatedRule(query, name).rule.info.source,
    );
    job.follow([sources, setup], async (report) => {
      const length = await pool.lead.call((api) => api.simulationParts(sources, setup));
      return pool.run({
        parts: Array.from({ length }, (_, part) => part),
        work: (api, part) => api.simulatePart(sources, setup, part),
        combine: (api, pieces) => api.simulationReport(sources, setup, pieces),
        report,
      });
    });
  }

  private renderChart(
    report: Report,
    metric: Metric,
    title: string,
    y_title: string,
  ): TemplateResult {
    const { t } = this;
    const scale = (values: number[]): number[] =>
      metric === "best_first" ? values.map((share) => share * 100) : values;
    const lines = (): Lines => ({
      x_title: t("Games per team", "每队场次"),
      y_title,
      xs: report.games,
      signed: metric === "mean_rating" || metric === "busy_gain",
      marker: undefined,
      series: report.entrants.map(({ name, [metric]: { mean, low, high } }) => ({
        name: t(name),
        ys: scale(mean),
        band: [scale(low), scale(high)],
      })),
    });
    return html`<section class="card stack">
      <h2>${title}</h2>
      <ll-lines .lines=${guard([report, this.look.lang], lines)}></ll-lines>
    </section>`;
  }

  private renderReport(report: Report): TemplateResult {
    const { t } = this;
    const points = t("Rating points", "天梯分");
    const charts: [Metric, string, string][] = [
      [
        "correlation",
        t("Is the order right?", "排名准不准？"),
        t("Rank correlation with true strength", "与真实实力的秩相关"),
      ],
      [
        "best_first",
        t("Is the best team first?", "最强的队伍排第一吗？"),
        t("Seasons in which it is (%)", "排第一的赛季占比（%）"),
      ],
      [
        "mean_rating",
        t("Does the mean rating rise?", "平均分会上涨吗？"),
        t("Change in the mean rating", "平均天梯分的变化"),
      ],
      [
        "busy_gain",
        t("Does playing five times as often pay?", "多打五倍有好处吗？"),
        t("Places an average team gains", "中游队伍上升的名次"),
      ],
      ["near_gap", t("Gap between near-equal teams", "实力相近队伍的分差"), points],
      ["far_gap", t("Gap between distant teams", "实力悬殊队伍的分差"), points],
    ];
    const verdicts = ({ name, aims }: Entrant): TemplateResult => html`<li>
      <h3>${t(name)}</h3>
      ${aims.map(
        ({ holds, words }, aim) => html`<p>
          <b class=${holds ? "holds" : "fails"}>${aimNames(t)[aim]}${holds ? t(": holds.", "：成立。") : t(": does not hold.", "：不成立。")}</b> ${t(words)}
        </p>`,
      )}
    </li>`;
    const games = report.games.at(-1);
    return html`<section class="card stack summary">
        <h2>${t(`After ${games} games per team`, `每队 ${games} 场之后`)}</h2>
        ${summary(t, report)}
        ${report.notes.map((note) => html`<p class="note">${withCode(t(note))}</p>`)}
        <p class="hint" role="status" data-testid=${this.job.state === "done" ? "simulated" : nothing}>
          ${t(
            `Means of ${report.seasons} seasons. The charts' bands are their 95% intervals.`,
            `${report.seasons} 个赛季的均值。图中色带为其 95% 置信区间。`,
          )}
        </p>
      </section>
      <div class="tiles">${charts.map((chart) => this.renderChart(report, ...chart))}</div>
      <section class="card stack">
        <h2>${t("The organisers' two aims", "主办方的两个目标")}</h2>
        <ul class="aims">${report.entrants.map(verdicts)}</ul>
      </section>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    const { query, change } = this.place;
    const [defaults, report] = [this.defaults.value, job.outdated ? undefined : job.latest];
    const unreadable = simulatedRules(query)
      .map((name) => simulatedRule(query, name).problem)
      .find(Boolean);
    return html`<div class="split">
      <div class="stack">
        <ll-fold .heading=${t("Rules to compare", "参与比较的规则")} .content=${() => ruleChoices(t, query, change)}></ll-fold>
        <ll-fold
          ?open=${innerWidth >= 900}
          .heading=${t("The season", "赛季设定")}
          .content=${() => [defaults ? setupForm(t, readSetup(query, defaults), change) : nothing, html`<p class="hint">${report && t(report.model)}</p>`]}
        ></ll-fold>
      </div>
      <div class="stack simulation">
        ${notice(t, unreadable)}
        <div class="job-status">${(defaults ? job : this.defaults).status(t)}</div>
        ${job.show(t, (latest) => this.renderReport(latest))}
      </div>
    </div>`;
  }
}
