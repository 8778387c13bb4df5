/** Several configurations grown to the same size, with their metrics side by side. */

import { proxy } from "comlink";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { CullGrid, Experiment, Metrics } from "../../generated/search";
import { aNumber, listOf, read } from "../app/keys";
import { Placed } from "../app/view";
import "../charts/line-chart";
import type { Lines } from "../core";
import { download } from "../ui/download";
import { numberRow, textField } from "../ui/fields";
import { percent, plain, rounded, signed } from "../ui/format";
import { checkBox } from "../ui/parts";
import { table } from "../ui/table";
import { WorkerJob } from "../work/worker-job";
import { comparedConfigs, configList } from "./configs";
import { SEARCH_KEYS } from "./keys";
import { program } from "./program";
import type { SearchApi } from "./worker";

/** An eighth of the device's memory, where the browser tells it. */
const MEMORY_MB = 125 * Math.min(8, (navigator as { deviceMemory?: number }).deviceMemory ?? 4);

interface Results {
  readonly grid: CullGrid;
  readonly nodes: number;
  readonly runs: readonly Metrics[];
  /** The finished runs. */
  readonly csv: string;
}

type Row = readonly [name: string, cell: (run: Metrics) => unknown];

@customElement("ll-metrics")
export class MetricsPanel extends Placed {
  private readonly job = new WorkerJob<SearchApi, Results>(this, program, 400);
  private defaults: CullGrid | undefined;

  private get nodes(): number {
    return read(this.place.query, SEARCH_KEYS).nodes ?? 3_000_000;
  }

  protected override willUpdate(): void {
    const { nodes } = this;
    const { cull_sizes: sizes, cull_ratings: ratings, culls } = read(this.place.query, SEARCH_KEYS);
    const configs = comparedConfigs(this.place.query);
    this.job.ask([nodes, sizes, ratings, culls, configs], async (api, report) => {
      this.defaults ??= await api.defaultGrid();
      // An unreadable list goes to the core empty, and the core says what it should be.
      const edges = (typed: string | undefined, fallback: number[]): number[] =>
        typed === undefined ? fallback : (listOf(aNumber)(typed) ?? []);
      const grid = {
        sizes: edges(sizes, this.defaults.sizes),
        ratings: edges(ratings, this.defaults.ratings),
        absolute: culls === "absolute",
      };
      const experiment: Experiment = { nodes, memory_mb: MEMORY_MB, grid, transpositions: false };
      let done: Results = { grid, nodes, runs: [], csv: "" };
      for (const config of configs) {
        const before = done;
        const watch = (run: Metrics): void =>
          report((before.runs.length + run.history.length / 100) / configs.length, {
            ...before,
            runs: [...before.runs, run],
          });
        const runs = [...before.runs, await api.runExperiment(experiment, config, proxy(watch))];
        done = { ...before, runs, csv: await api.metricsCsv(experiment, runs) };
      }
      return done;
    });
  }

  private rows({ sizes, ratings }: CullGrid): Row[] {
    const { t } = this;
    const depths = ratings.map(plain).join(" / ");
    return [
      [
        t("Nodes", "节点数"),
        (run) => `${run.nodes}${run.exhausted ? t(" (all there are)", "（已穷尽）") : ""}`,
      ],
      ...sizes.map(
        (size, i): Row => [
          t(`Culls, N ${plain(size)}`, `剔除，N ${plain(size)}`),
          (run) => run.culls[i]?.join(" / "),
        ],
      ),
      [
        t(`All culls (R ${depths})`, `剔除总数（R ${depths}）`),
        (run) => html`<b>${run.total_culls}</b>`,
      ],
      [t("Updates / skips", "更新 / 跳过"), (run) => `${run.updates} / ${run.skips}`],
      [t("Update frequency", "更新频率"), (run) => percent(run.update_frequency)],
      [t("Size at the last update", "末次更新时的规模"), (run) => run.max_childs_updated],
      [t("Mean change", "平均变化"), (run) => signed(rounded(run.mean_change, 2))],
      [
        t("Mean absolute change", "平均绝对变化"),
        (run) => plain(rounded(run.mean_absolute_change, 1)),
      ],
      [t("Longest path", "最长路径"), (run) => run.max_path_length],
      [t("Rating", "最终评分"), (run) => signed(run.rating)],
    ];
  }

  private renderResults(results: Results): TemplateResult {
    const { t } = this;
    const { runs, nodes, grid, csv } = results;
    const lines = (): Lines => ({
      x_title: t("Nodes", "节点数"),
      y_title: t("The root's rating", "根节点评分"),
      xs: Array.from({ length: 100 }, (_, i) => (nodes * (i + 1)) / 100),
      series: runs.map(({ config, history }) => ({ name: config, ys: history })),
      signed: true,
      marker: undefined,
    });
    return html`<section class="card stack">
        <h2>${t("How the root's rating settles", "根节点评分如何收敛")}</h2>
        <ll-lines .lines=${guard([results, this.look.lang], lines)}></ll-lines>
      </section>
      <section class="card stack">
        <div class="toolbar">
          <h2>${t("Metrics", "各项指标")}</h2>
          <button type="button" ?disabled=${!csv} @click=${() => download(this, "search.csv", csv, "text/csv")}>${t("Save CSV", "保存 CSV")}</button>
        </div>
        ${table<Row>(
          t("Metrics", "各项指标"),
          [
            { heading: t("Metric", "指标"), cell: ([name]) => name, text: true },
            ...runs.map((run) => ({
              heading: run.config.replaceAll("+", " +"),
              cell: ([, cell]: Row) => cell(run),
            })),
          ],
          this.rows(grid),
        )}
        <p class="hint">
          ${t(
            "A cull is a node whose rating fell to −R or below after N nodes had been spent under it. Each counts only in the last bucket that it reaches.",
            "剔除：某节点下已花费 N 个节点之后，其评分跌到 −R 或更低。每次只计入它达到的最高一档。",
          )}
        </p>
      </section>`;
  }

  protected override render(): TemplateResult {
    const { t, job, defaults } = this;
    const { query, change } = this.place;
    const edges = (key: string, label: string, fallback: number[] = []): TemplateResult =>
      textField({
        label,
        value: query[key] ?? fallback.join(","),
        onChange: (text) => change({ [key]: text }, key),
      });
    const gridForm = (): TemplateResult[] => [
      edges(
        "cull_sizes",
        t("Sizes N, separated by commas", "规模 N（用逗号分隔）"),
        defaults?.sizes,
      ),
      edges(
        "cull_ratings",
        t("Ratings R, separated by commas", "评分 R（用逗号分隔）"),
        defaults?.ratings,
      ),
      checkBox(t("Count a rise to +R too", "升到 +R 也计入"), query.culls === "absolute", (on) =>
        change({ culls: on ? "absolute" : undefined }),
      ),
    ];
    return html`<div class="split">
      <div class="stack">
        <div class="card">${numberRow({ label: t("Node budget", "节点预算"), value: this.nodes, onChange: (to) => change({ nodes: String(to) }, "nodes") })}</div>
        ${configList(t, query, change)}
        <ll-fold .heading=${t("The cull grid", "剔除的分档")} .content=${gridForm}></ll-fold>
      </div>
      <div class="stack">${job.status(t)} ${job.show(t, (results) => this.renderResults(results))}</div>
    </div>`;
  }
}
