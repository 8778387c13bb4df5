/** Configurations playing each other. */

import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { MatchResult, Score, Tournament } from "../../generated/search";
import { read } from "../app/keys";
import { Placed } from "../app/view";
import { handOver } from "../season/hand-over";
import { download } from "../ui/download";
import { numberRow } from "../ui/fields";
import { percent } from "../ui/format";
import { table } from "../ui/table";
import { Job, type Report } from "../work/job";
import { Pool } from "../work/pool";
import { comparedConfigs, configList } from "./configs";
import { SEARCH_KEYS } from "./keys";
import { program } from "./program";
import type { SearchApi } from "./worker";

const DEFAULTS = { openings: 10, move_nodes: 20_000, seed: 1 } as const;

@customElement("ll-match")
export class MatchPanel extends Placed {
  private readonly pool = new Pool<SearchApi>(program);
  private readonly job = new Job<MatchResult>(this, { pauseMs: 400, stop: () => this.pool.stop() });

  private setting(key: keyof typeof DEFAULTS): number {
    return read(this.place.query, SEARCH_KEYS)[key] ?? DEFAULTS[key];
  }

  protected override willUpdate(): void {
    const tournament = {
      players: comparedConfigs(this.place.query),
      openings: this.setting("openings"),
      nodes: this.setting("move_nodes"),
      seed: this.setting("seed"),
    };
    this.job.follow(tournament, (report) => this.play(tournament, report));
  }

  private async play(asked: Tournament, report: Report<MatchResult>): Promise<MatchResult> {
    const { pool } = this;
    const players = await pool.lead.call((api) =>
      Promise.all(asked.players.map((config) => api.spellConfig(config))),
    );
    const tournament = { ...asked, players };
    return pool.run({
      parts: await pool.lead.call((api) => api.fixtures(tournament)),
      work: (api, fixture) => api.playFixture(tournament, fixture),
      combine: (api, games) => api.matchResult(tournament, games),
      report,
    });
  }

  private renderScores(label: string, scores: Score[]): TemplateResult {
    const { t } = this;
    const name = (config: string | undefined): string | undefined => config?.replaceAll("+", " +");
    return html`<h2>${label}</h2>
      ${table<Score>(
        label,
        [
          { heading: t("Player", "选手"), cell: ({ player }) => name(player), text: true },
          scores[0]?.opponent !== undefined && {
            heading: t("Against", "对手"),
            cell: ({ opponent }) => name(opponent),
            text: true,
          },
          { heading: t("Win rate", "胜率"), cell: ({ rate }) => html`<b>${percent(rate)}</b>` },
          {
            heading: t("95% interval", "95% 区间"),
            cell: ({ interval }) => `${interval.map((edge) => Math.round(100 * edge)).join("–")}%`,
          },
          {
            heading: t("W-D-L", "胜-平-负"),
            cell: (score) => `${score.wins}-${score.draws}-${score.losses}`,
          },
        ],
        scores,
      )}`;
  }

  private renderResult({ games, scores, log }: MatchResult): TemplateResult {
    const { t } = this;
    const replay = this.place.link("seasons", { rule: "elo", tab: "replay" });
    return html`<section class="card stack">
      <div class="toolbar">
        <p data-testid="games-played">${t(`${games} games`, `共 ${games} 局`)}</p>
        <div class="row">
          <a href=${replay} @click=${() => handOver(new File([log], "match.csv"))}>${t("Open in Replay", "在回放中打开")}</a>
          <button type="button" @click=${() => download(this, "match.csv", log, "text/csv")}>${t("Save the log", "保存记录")}</button>
        </div>
      </div>
      ${this.renderScores(
        t("Against the field", "总成绩"),
        scores.filter(({ opponent }) => opponent === undefined),
      )}
      ${this.renderScores(
        t("Head to head", "两两对阵"),
        scores.filter(({ opponent }) => opponent !== undefined),
      )}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    const { query, change } = this.place;
    const field = (key: keyof typeof DEFAULTS, label: string): TemplateResult =>
      numberRow({
        label,
        value: this.setting(key),
        whole: true,
        onChange: (to) => change({ [key]: String(to) }, key),
      });
    return html`<div class="split">
      <div class="stack">
        <div class="card stack">
          ${field("openings", t("Openings", "开局数"))} ${field("move_nodes", t("Nodes for each move", "每步节点数"))}
          ${field("seed", t("Seed", "随机种子"))}
          <p class="hint">${t("Each pair plays every opening once with each colour.", "每对选手在每个开局下各执黑、执白一局。")}</p>
        </div>
        ${configList(t, query, change)}
      </div>
      <div class="stack">${job.status(t)} ${job.show(t, (result) => this.renderResult(result))}</div>
    </div>`;
  }
}
