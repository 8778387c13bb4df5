/** "What would it take?": the inverse questions. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Answers, BreakEven, Game, Given, LeastScore } from "../core";
import type { HeldRule } from "../rules/rule";
import { type Translate, Ui } from "../ui/element";
import { percent, plain, signed } from "../ui/format";
import "../ui/number-field";
import { notice } from "../ui/parts";
import { Job } from "../work/job";

/** The questions try up to two million scores, so they wait for a pause in typing or dragging. */
const PAUSE_MS = 120;

/** A chance that follows a sign of its own, and so cannot be written as "<0.1%". */
const bound = (chance: number): string => percent(Math.min(Math.max(chance, 0.001), 0.999));

export function breakEven(t: Translate, answer: BreakEven): string {
  switch (answer.when) {
    case "at-least":
      return `≥ ${bound(answer.chance)}`;
    case "at-most":
      return `≤ ${bound(answer.chance)}`;
    case "always":
      return t("Any", "任意");
    case "never":
      return t("None", "不存在");
  }
}

@customElement("ll-questions")
export class Questions extends Ui {
  @property({ attribute: false }) rule!: HeldRule;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) given: readonly Given[] | undefined;
  @property({ attribute: false }) points = 0;
  /** My score in the legs before the last, if the questions are about that one. */
  @property({ attribute: false }) banked: number | undefined;
  @property({ attribute: false }) onPoints: (points: number) => void = () => {};
  @property({ attribute: false }) onScore: (score: number) => void = () => {};

  private readonly job = new Job<Answers>(this, { pauseMs: PAUSE_MS });

  protected override willUpdate(): void {
    const { rule, game, given, points, banked } = this;
    this.job.follow([rule.info.source, game, given, points, banked], async () =>
      rule.inGame(game, given, (core) => core.ask(game, points, banked)),
    );
  }

  private leastScore(id: string, answer: LeastScore | undefined): unknown {
    if (!answer) return nothing;
    const { t } = this;
    const { score, fails_again: again, step } = answer;
    const [low, high] = answer.tried.map(plain);
    const notes = [
      score === undefined &&
        t(`No score from ${low} to ${high} does it.`, `${low} 到 ${high} 之间的得分都做不到。`),
      again !== undefined &&
        t(
          `More is not always better: ${plain(again)} falls short again.`,
          `并非越高越好：得 ${plain(again)} 分时又不够了。`,
        ),
      step > 1 && t(`Scores were tried ${plain(step)} apart.`, `每隔 ${plain(step)} 分尝试一次。`),
    ].filter(Boolean);
    return html`<div class="answer" data-testid=${id}>
        ${
          score === undefined
            ? html`<b>${t("None", "不存在")}</b>`
            : html`<button type="button" ?disabled=${this.job.outdated} title=${t("Use this score", "使用这个得分")} @click=${() => this.onScore(score)}>${plain(score)}</button>`
        }
      </div>
      ${notes.length ? html`<p class="hint">${notes.join(" ")}</p>` : nothing}`;
  }

  private stakes(answers: Answers | undefined): unknown {
    if (!answers) return nothing;
    const { t } = this;
    const { stakes } = answers;
    if (!stakes) {
      return html`<p class="hint">${t("Enter two different scores to compare a win with a loss.", "请输入两个不同的得分，以比较胜负两种结果。")}</p>`;
    }
    const [win, loss] = [signed(stakes.win), signed(stakes.loss)];
    return html`<b class="answer" data-testid="break-even">${breakEven(t, stakes.break_even)}</b>
      <p class="hint">${t(`With these scores a win gives ${win} and a loss ${loss}.`, `按当前比分，赢了 ${win}，输了 ${loss}。`)}</p>`;
  }

  protected override render(): TemplateResult {
    const { t, game, job, banked } = this;
    const answers = this.slipped ? undefined : job.latest;
    this.ariaBusy = String(job.outdated);
    const [mine = 0, theirs = 0] = game.ratings;
    const theirScore = plain(game.scores[1] ?? 0);
    const given =
      banked === undefined
        ? t(`If the opponent scores ${theirScore}:`, `若对手得 ${theirScore} 分：`)
        : t(
            `In my last leg, with ${plain(banked)} already scored, if the opponent totals ${theirScore}:`,
            `我已得 ${plain(banked)} 分，若对手共得 ${theirScore} 分，则在最后一局：`,
          );
    return html`<p class="hint">${given}</p>
      ${notice(t, job.problem)}
      <div class="question">
        <span class="wording">
          ${t("Least score to gain", "想涨")}
          <ll-number .label=${t("Points to gain", "想涨的分数")} .value=${this.points} .onChange=${this.onPoints}></ll-number>
          ${t("", "分，至少要得")}
        </span>
        ${this.leastScore("least-gain", answers?.gain)}
      </div>
      <div class="question">
        <span>${mine > theirs ? t("Least score to stay ahead", "想保持领先，至少要得") : t("Least score to overtake them", "想反超对手，至少要得")}</span>
        ${this.leastScore("least-overtake", answers?.overtake)}
      </div>
      <div class="question">
        <span>${t("Win chance that breaks even", "想不亏分，胜率要有")}</span>
        ${this.stakes(answers)}
      </div>`;
  }
}
