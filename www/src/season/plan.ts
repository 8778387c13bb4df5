/** Whom to challenge, from a replayed log or from pasted standings. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Challenge, Leaderboard, Plan } from "../../generated/season";
import { read } from "../app/keys";
import { Placed } from "../app/view";
import { breakEven } from "../calculator/questions";
import { openKeys } from "../calculator/state";
import { chosenRule } from "../rules/rule";
import { numberRow } from "../ui/fields";
import { percent, plain, rounded, signed, tone } from "../ui/format";
import { replaced } from "../ui/lists";
import { withCode } from "../ui/parts";
import { PAGE_SIZE, pager } from "../ui/table";
import { Job } from "../work/job";
import { SEASON_KEYS } from "./keys";
import type { Replayed } from "./log";
import type { SeasonWorker } from "./program";
import { missingTeam, teamPicker } from "./team-picker";

@customElement("ll-plan")
export class PlanPanel extends Placed {
  @property({ attribute: false }) worker!: SeasonWorker;
  @property({ attribute: false }) from!: Replayed | Leaderboard;
  /** Whether `from` is of the log or the standings now on screen. */
  @property({ attribute: false }) isCurrent = false;

  /** The page of opponents, and the plan that it was turned to in. */
  @state() private paged: { plan: Plan; offset: number } | undefined;
  /** A plan is quick, and shares the Worker that holds the log, so cancelling only drops the answer. */
  private readonly job = new Job<Plan>(this, { pauseMs: 100 });

  private get teams(): string[] {
    const { from } = this;
    return ("table" in from ? from.table.standings : from.ratings).map(({ team }) => team);
  }

  /** Until the reader picks, a team from mid-table makes the most telling example. */
  private get team(): string {
    const { teams } = this;
    return teams.find((name) => name === this.place.query.team) ?? teams[teams.length >> 1] ?? "";
  }

  /** The winner's score and the loser's: those typed, or those of the rule's example. */
  private get scores(): [number, number] {
    const { query } = this.place;
    const example = chosenRule(query).rule.info.example.scores.slice(0, 2);
    const [winning = Math.max(...example), losing = Math.min(...example)] =
      read(query, SEASON_KEYS).scores ?? [];
    return [winning, losing];
  }

  protected override willUpdate(): void {
    const { from, scores, team } = this;
    if (!this.isCurrent) {
      this.job.suspend();
      return;
    }
    const { source } = chosenRule(this.place.query).rule.info;
    const me = { team, winning: scores[0], losing: scores[1] };
    this.job.follow(["table" in from ? from.request : from, source, me], () =>
      this.worker.call((api) =>
        "table" in from ? api.plan(from.request, me) : api.planFromStandings(source, from, me),
      ),
    );
  }

  private renderChallenge(challenge: Challenge, { next }: Plan): TemplateResult {
    const { t } = this;
    const { opponent, game, stakes, chance, expected, to_pass: toPass } = challenge;
    const open = (score: number | undefined): string =>
      this.place.link(
        "calc",
        openKeys(
          { ...game, scores: score === undefined ? game.scores : replaced(game.scores, 0, score) },
          challenge.with,
        ),
      );
    const result = (change: number, rank: number): TemplateResult =>
      html`<b class=${tone(change)}>${signed(change)}</b> <span class="hint">${t(`→ #${rank}`, `→ 第 ${rank}`)}</span>`;
    const pass =
      toPass?.score === undefined
        ? t("Out of reach", "做不到")
        : html`<a href=${open(toPass.score)}>${plain(toPass.score)}</a>`;
    const entry = (name: string, value: unknown): TemplateResult =>
      html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
    const average = rounded(expected ?? 0, 1);
    return html`<li>
      <h3><a href=${open(undefined)}>${opponent}</a> <span class="hint">${plain(game.ratings[1] ?? 0)}</span></h3>
      <dl>
        ${entry(t("If I win", "若获胜"), result(stakes.win, challenge.rank_if_won))}
        ${entry(t("If I lose", "若失利"), result(stakes.loss, challenge.rank_if_lost))}
        ${next ? entry(t("Score to pass", "反超需得分"), pass) : nothing}
        ${entry(t("Break-even", "保本胜率"), breakEven(t, stakes.break_even))}
        ${chance === undefined ? nothing : entry(t("Win chance", "估计胜率"), percent(chance))}
        ${expected === undefined ? nothing : entry(t("Expected", "期望变化"), html`<b class=${tone(average)}>${signed(average)}</b>`)}
      </dl>
    </li>`;
  }

  private renderPlan(plan: Plan): TemplateResult {
    const { t } = this;
    const { rank, next, challenges } = plan;
    const from = this.paged?.plan === plan ? this.paged.offset : 0;
    const standing = t(
      `You are #${rank} with ${plain(plan.rating)}.`,
      `你排第 ${rank}，天梯分 ${plain(plan.rating)}。`,
    );
    const target = next
      ? t(
          ` The next team to pass is ${next.team}, with ${plain(next.rating)}.`,
          `下一个要反超的是 ${next.team}（${plain(next.rating)}）。`,
        )
      : t(" Nobody is above you.", "没有队伍排在你前面。");
    const order =
      challenges[0]?.expected === undefined
        ? t("Opponents, by gain on a win", "对手（按获胜收益排序）")
        : t("Opponents, by expected gain", "对手（按期望收益排序）");
    return html`<section class="card stack">
      <h2>${order}</h2>
      <p role="status" data-testid="plan-standing">${standing}${target}</p>
      <ol class="challenges">${challenges.slice(from, from + PAGE_SIZE).map((each) => this.renderChallenge(each, plan))}</ol>
      ${pager(t, from, challenges.length, (offset) => (this.paged = { plan, offset }))}
      ${plan.notes.map((note) => html`<p class="hint">${withCode(t(note))}</p>`)}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { t, job } = this;
    const { query, change } = this.place;
    const [winning, losing] = this.scores;
    const setScores = (...scores: number[]): void => change({ scores: scores.join(",") }, "scores");
    return html`<section class="card contestant" aria-label=${t("Your team", "你的队伍")}>
        ${teamPicker(t("My team", "我的队伍"), this.teams, this.team, (team) => change({ team }))}
        ${numberRow({ label: t("Typical winning score", "通常胜方得分"), value: winning, onChange: (to) => setScores(to, losing) })}
        ${numberRow({ label: t("Typical losing score", "通常负方得分"), value: losing, onChange: (to) => setScores(winning, to) })}
      </section>
      ${missingTeam(t, this.teams, query.team)}
      ${job.state === "running" && job.latest ? nothing : job.status(t)}
      ${job.show(t, (plan) => this.renderPlan(plan))}`;
  }
}
