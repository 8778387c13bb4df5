/** The calculator and its heatmap. Its owner keeps the state, in a URL or anywhere else. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { read } from "../app/keys";
import type { Query, Update } from "../app/query";
import type { Scene } from "../charts/plane";
import { attempt, type Game } from "../core";
import { originBadges, paramSliders } from "../rules/parts";
import { type Chosen, chosenRule, type HeldRule, setParams } from "../rules/rule";
import { Ui } from "../ui/element";
import { replaced } from "../ui/lists";
import "../ui/fold";
import { plain } from "../ui/format";
import { outcome as marked } from "../ui/outcome";
import { notice, type Part } from "../ui/parts";
import { gameForm } from "./game-form";
import { mapCard, sliceCard } from "./map-card";
import "./questions";
import { CALCULATOR_KEYS, gameKeys, legKeys, readLegs, readScene, total } from "./state";
import { working } from "./working";

/** A round number of points to aim for, on the scale of what the rule's example pays. */
function roundTarget(rule: HeldRule): number {
  const paid = attempt(() => rule.core.calculate(rule.info.example)).value?.change[0] ?? 0;
  return [100, 10].find((target) => paid >= target) ?? 1;
}

@customElement("ll-calculator")
export class Calculator extends Ui {
  @property({ attribute: false }) query: Query = {};
  @property({ attribute: false }) change: Update = () => {};
  /** What goes above the game: a choice of rule, or the rule's name. */
  @property({ attribute: false }) heading: unknown = nothing;
  /** Where else to go with this rule. */
  @property({ attribute: false }) links: unknown = nothing;

  private renderParams(chosen: Chosen): Part {
    const { t } = this;
    if (chosen.rule.info.params.length === 0) return nothing;
    const set = (name: string, value: number): void =>
      this.change(setParams(chosen, new Map([[name, value]])), `param ${name}`);
    return html`<ll-fold
      .heading=${t("Tune the parameters", "调整参数")}
      .content=${() => paramSliders(t, chosen.rule, chosen.base.info.params, set)}
    ></ll-fold>`;
  }

  private renderQuestions(scene: Scene): TemplateResult {
    const { rule, game, given } = scene;
    const legs = readLegs(this.query, scene);
    const played = legs?.[0]?.slice(0, -1);
    const onScore = (score: number): void =>
      this.change(
        legs && played
          ? legKeys(game, legs, 0, played.length, score)
          : gameKeys({ ...game, scores: replaced(game.scores, 0, score) }),
      );
    return html`<ll-questions
      class="stack"
      .rule=${rule}
      .game=${game}
      .given=${given}
      .banked=${played && total(played)}
      .points=${read(this.query, CALCULATOR_KEYS).gain ?? roundTarget(rule)}
      .onPoints=${(points: number) => this.change({ gain: String(points) }, "gain")}
      .onScore=${onScore}
    ></ll-questions>`;
  }

  /** A score outside the rule's domain may be a slip, or meant for another rule. */
  private renderOffScale(rule: HeldRule, game: Game): Part {
    const { t } = this;
    if (rule.core.covers(game) || !rule.core.covers(rule.info.example)) return nothing;
    const [low, high] = rule.info.domain.scores.map(plain);
    return html`<p class="row aside" role="status">
      ${t(`Scores under this rule usually run from ${low} to ${high}.`, `这条规则的得分通常在 ${low} 到 ${high} 之间。`)}
      <button type="button" @click=${() => this.change(gameKeys(rule.info.example))}>${t("Use its example", "改用示例")}</button>
    </p>`;
  }

  private renderAbout(rule: HeldRule): TemplateResult {
    const { t } = this;
    const { about, origin } = rule.info;
    return html`${about ? html`<p>${t(about)}</p>` : nothing}
      ${origin ? html`<p class="hint">${originBadges(t, rule)} ${origin.source && t(origin.source)}</p>` : nothing}
      ${this.links}`;
  }

  protected override render(): TemplateResult {
    const { t, query, change, look, slipped } = this;
    const chosen = chosenRule(query);
    const { rule } = chosen;
    const { scene, problem } = readScene(query, rule);
    const { value: outcome, problem: undefinedHere } = attempt(() =>
      rule.calculate(scene.game, scene.given),
    );
    const cardInputs = { t, look, query, change, scene, slipped };
    const tuned = html`<p class="row aside">
      ${t("Parameters changed.", "参数已修改。")}
      <button type="button" @click=${() => change({ set: undefined })}>${t("Restore", "恢复原值")}</button>
    </p>`;
    return html`<div class="calculator">
      <section class="card stack game-card" aria-label=${t("The game", "比赛")}>
        ${this.heading} ${notice(t, chosen.problem ?? problem)}
        ${keyed(chosen.name, gameForm(t, query, change, scene, slipped ? undefined : outcome))}
        ${notice(t, undefinedHere)} ${this.renderOffScale(rule, scene.game)}
        ${query.set === undefined ? nothing : tuned}
      </section>
      ${mapCard(cardInputs)}
      <div class="stack folds">
        ${this.renderParams(chosen)}
        <ll-fold open .heading=${t("What would it take?", "要得多少分？")} .content=${() => this.renderQuestions(scene)}></ll-fold>
        <ll-fold open .heading=${t("Why this result", "为什么是这个结果")} .content=${() => (outcome ? marked(t, slipped, working(t, outcome)) : notice(t, undefinedHere))}></ll-fold>
      </div>
      <div class="stack under-map">
        ${sliceCard(cardInputs)}
        ${rule.info.about || this.links !== nothing ? html`<ll-fold open .heading=${t("About this rule", "关于这条规则")} .content=${() => this.renderAbout(rule)}></ll-fold>` : nothing}
      </div>
    </div>`;
  }
}
