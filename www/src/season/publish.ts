/** The season as one page: which teams are ranked, and then the form that every page has. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { read } from "../app/keys";
import { Placed } from "../app/view";
import { chosenRule } from "../rules/rule";
import { numberRow } from "../ui/fields";
import { checkBox } from "../ui/parts";
import { Job } from "../work/job";
import type { SeasonToPublish } from "../workbench/publish-panel";
import { SEASON_KEYS } from "./keys";
import type { Replayed } from "./log";
import type { SeasonWorker } from "./program";
import { keepTyped, typed } from "./typed";

/** The limit on idle days that is offered first. */
const IDLE_DAYS = 30;

@customElement("ll-publish-season")
export class PublishSeason extends Placed {
  @property({ attribute: false }) worker!: SeasonWorker;
  @property({ attribute: false }) replayed!: Replayed;
  /** Whether that is of the log now on screen. */
  @property({ attribute: false }) isCurrent = false;

  @state() private words = { title: typed("title"), prose: typed("prose") };
  private readonly loading = new Job<unknown>(this);

  protected override willUpdate(): void {
    this.loading.follow("once", () => import("../workbench/publish-panel"));
  }

  private readonly onWords = (words: { title?: string; prose?: string }): void => {
    this.words = { ...this.words, ...words };
    keepTyped("title", this.words.title);
    keepTyped("prose", this.words.prose);
  };

  protected override render(): TemplateResult {
    const { t, loading, worker } = this;
    const { query, change } = this.place;
    const { request, table } = this.replayed;
    const { min_games: games = 0, inactive_days: days } = read(query, SEASON_KEYS);
    const eligibility = { min_games: games, inactive_days: days };
    const season: SeasonToPublish = {
      key: [request, eligibility],
      previous: request.second,
      ...table.summary,
      report: () => worker.call((api) => api.report(request, eligibility)),
    };
    const set = (key: string) => (value: number) => change({ [key]: String(value) }, key);
    const form = html`<ll-publish class="stack" .rule=${chosenRule(query).rule} .broken=${!this.isCurrent} .season=${season} .words=${this.words} .onWords=${this.onWords}></ll-publish>`;
    return html`<section class="card stack">
      <h2>${t("The season's page", "赛季页面")}</h2>
      ${numberRow({ label: t("Games needed for a rank", "参与排名所需的场数"), value: games, whole: true, onChange: set("min_games") })}
      ${checkBox(t("List idle teams apart", "单独列出久未参赛的队伍"), days !== undefined, (on) => change({ inactive_days: on ? String(IDLE_DAYS) : undefined }))}
      ${days === undefined ? nothing : numberRow({ label: t("Days without a game", "未参赛的天数"), value: days, whole: true, onChange: set("inactive_days") })}
      ${loading.state === "done" ? form : loading.status(t)}
    </section>`;
  }
}
