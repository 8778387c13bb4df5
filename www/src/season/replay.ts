/** A replayed log: its standings, the ratings over time, and each game. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Beside, Format, GamePage, Played, Sheet, Standing } from "../../generated/season";
import { Placed } from "../app/view";
import { openKeys } from "../calculator/state";
import "../charts/line-chart";
import type { Lines } from "../core";
import { download } from "../ui/download";
import { plain, signed, tone } from "../ui/format";
import { PAGE_SIZE, pager, pageStart, table } from "../ui/table";
import { Job } from "../work/job";
import type { Replayed } from "./log";
import type { SeasonWorker } from "./program";
import { missingTeam, teamPicker } from "./team-picker";

/** How many of the leaders the chart shows. */
const LEADERS = 6;

interface Details {
  /** Whose games these are, if not everyone's. */
  readonly team: string | undefined;
  readonly lines: Lines;
  readonly page: GamePage;
}

type Row = Standing & { beside: Beside | undefined };

@customElement("ll-replay")
export class ReplayPanel extends Placed {
  @property({ attribute: false }) replayed!: Replayed;
  @property({ attribute: false }) worker!: SeasonWorker;

  @state() private standingsFrom = 0;
  @state() private gamesFrom = 0;
  /** These are quick, and share the Worker that holds the log, so cancelling only drops the answer. */
  private readonly details = new Job<Details>(this);
  private readonly saving = new Job<void>(this, { stop: () => this.worker.stop() });
  /** The log and the team that the two pagers were last moved for. */
  private paged: [log: number, team: string | undefined] | undefined;

  private get team(): string | undefined {
    return this.replayed.table.standings.find(({ team }) => team === this.place.query.team)?.team;
  }

  protected override willUpdate(): void {
    const { t, team } = this;
    const { request, table } = this.replayed;
    if (this.paged?.[0] !== request.id) [this.standingsFrom, this.gamesFrom] = [0, 0];
    if (this.paged?.[1] !== team) this.gamesFrom = 0;
    this.paged = [request.id, team];
    const leaders = table.standings.slice(0, LEADERS).map((standing) => standing.team);
    const teams = [...new Set([...(team === undefined ? [] : [team]), ...leaders])];
    const from = pageStart(this.gamesFrom, this.gameCount);
    this.details.follow([request, teams, team, from, this.look.lang], () =>
      this.worker.call(async (api) => {
        const { games: xs, ratings } = await api.history(request, teams);
        const series = teams.map((name, i) => ({ name, ys: ratings[i] ?? [] }));
        const titles = { x_title: t("Games played", "已赛场次"), y_title: t("Rating", "天梯分") };
        const lines = { ...titles, xs, series, signed: false, marker: undefined };
        return { team, lines, page: await api.games(request, team, from, PAGE_SIZE) };
      }),
    );
  }

  private get gameCount(): number {
    const { team } = this;
    const { standings, summary } = this.replayed.table;
    return standings.find((standing) => standing.team === team)?.games ?? summary.games;
  }

  private follow(team: string | undefined): void {
    this.place.change({ team });
  }

  private renderSave(sheet: Sheet, label: string, team?: string): TemplateResult {
    const { request } = this.replayed;
    const name = team === undefined ? sheet : `${sheet}-${team}`;
    const save = (format: Format): void =>
      this.saving.start(async () => {
        const file = await this.worker.call((api) => api.export(request, sheet, team, format));
        download(this, `${name}.${format}`, file);
      });
    return html`<div class="row" role="group" aria-label=${label}>
      <span class="hint" aria-hidden="true">${this.t("Save", "保存")}</span>
      <button type="button" @click=${() => save("csv")}>CSV</button>
      <button type="button" @click=${() => save("json")}>JSON</button>
    </div>`;
  }

  private renderStandings(): TemplateResult {
    const { t } = this;
    const { standings, beside, states } = this.replayed.table;
    const from = pageStart(this.standingsFrom, standings.length);
    const rows = standings
      .slice(from, from + PAGE_SIZE)
      .map((row, i) => ({ ...row, beside: beside?.[from + i] }));
    const name = ({ team }: Row): TemplateResult =>
      html`<button type="button" class="team-link" aria-pressed=${team === this.team} @click=${() => this.follow(team === this.team ? undefined : team)}>${team}</button>`;
    const move = (row: Row): TemplateResult => {
      const moved = row.beside?.moved ?? 0;
      const text = moved === 0 ? "=" : `${moved > 0 ? "▲" : "▼"} ${Math.abs(moved)}`;
      return html`<span class=${tone(moved)}>${text}</span>`;
    };
    const compared = beside !== undefined;
    return html`<section class="card stack">
      <div class="toolbar">
        <h2>${t("Standings", "排行榜")}</h2>
        ${this.renderSave("standings", t("Save the standings", "保存排行榜"))}
      </div>
      ${table<Row>(
        t("Standings", "排行榜"),
        [
          { heading: t("Rank", "名次"), cell: (row) => row.rank },
          { heading: t("Team", "队伍"), cell: name, text: true },
          { heading: t("Rating", "天梯分"), cell: (row) => html`<b>${plain(row.rating)}</b>` },
          ...states.map((heading, i) => ({
            heading,
            cell: (row: Row) => plain(row.state[i] ?? 0),
          })),
          compared && {
            heading: t("Second rule: rating", "对比规则 天梯分"),
            cell: (row) => plain(row.beside?.rating ?? 0),
          },
          compared && { heading: t("Its rank", "对比 名次"), cell: (row) => row.beside?.rank },
          compared && { heading: t("Move", "升降"), cell: move },
          {
            heading: t("W-D-L", "胜-平-负"),
            cell: (row) => `${row.wins}-${row.draws}-${row.losses}`,
          },
          !compared && { heading: t("Games", "场次"), cell: (row) => row.games },
        ],
        rows,
      )}
      ${pager(t, from, standings.length, (to) => (this.standingsFrom = to))}
    </section>`;
  }

  private renderGames({ team, page }: Details): TemplateResult {
    const { t } = this;
    const each = (game: Played, show: (seat: number) => unknown): TemplateResult[] =>
      game.teams.map((_, seat) => html`<div>${show(seat)}</div>`);
    const change = (game: Played, seat: number): TemplateResult =>
      html`<b class=${tone(game.change[seat] ?? 0)}>${signed(game.change[seat] ?? 0)}</b>`;
    const number = (game: Played): TemplateResult =>
      html`<a href=${this.place.link("calc", openKeys(game, game.with))} title=${t("Open in the calculator", "在计算器中打开")}>#${game.number}</a>
        <div class="hint">${game.date}</div>`;
    return html`<div class="toolbar">
        <h2>${team === undefined ? t("Games", "比赛") : t(`Games of ${team}`, `${team} 的比赛`)}</h2>
        ${this.renderSave("games", t("Save the games", "保存比赛"), team)}
      </div>
      <p class="hint">${t("A game's number opens it in the calculator.", "点击场次编号可在计算器中打开。")}</p>
      ${table<Played>(
        t("Games", "比赛"),
        [
          { heading: t("Game", "场次"), cell: number },
          {
            heading: t("Teams", "队伍"),
            cell: (game) => each(game, (seat) => game.teams[seat]),
            text: true,
          },
          {
            heading: t("Score", "得分"),
            cell: (game) => each(game, (seat) => plain(game.scores[seat] ?? 0)),
          },
          {
            heading: t("Change", "变化"),
            cell: (game) => each(game, (seat) => change(game, seat)),
          },
          {
            heading: t("Before", "赛前"),
            cell: (game) => each(game, (seat) => plain(game.ratings[seat] ?? 0)),
          },
        ],
        page.games,
      )}`;
  }

  protected override render(): TemplateResult {
    const { t, details, gameCount } = this;
    const teams = this.replayed.table.standings.map(({ team }) => team);
    return html`${this.saving.status(t)} ${details.state === "running" ? nothing : details.status(t)}
      ${missingTeam(t, teams, this.place.query.team)}
      <section class="card stack">
        <div class="toolbar">
          <h2>${t("The leaders over time", "领先队伍的天梯分走势")}</h2>
          ${teamPicker(t("Follow", "关注"), teams, this.team, (team) => this.follow(team))}
        </div>
        ${details.latest ? details.show(t, ({ lines }) => html`<ll-lines .lines=${lines}></ll-lines>`) : html`<div class="lines"></div>`}
      </section>
      <div class="tiles">
        ${this.renderStandings()}
        <section class="card stack games">
          ${details.show(t, (value) => this.renderGames(value))}
          ${pager(t, pageStart(this.gamesFrom, gameCount), gameCount, (to) => (this.gamesFrom = to))}
        </section>
      </div>`;
  }
}
