/** Seasons: replay a log, plan a challenge, or simulate. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { oneOf } from "../app/query";
import { View } from "../app/view";
import { rulePicker } from "../rules/parts";
import { chosenRule, ruleKeys } from "../rules/rule";
import { textBox } from "../ui/fields";
import "../ui/fold";
import { notice, type Part, segmented, tabBar } from "../ui/parts";
import { addStyles } from "../ui/styles";
import { takeHandedOver } from "./inbox";
import { MatchLog } from "./log";
import { logNotes, logPicker, readingOptions } from "./log-form";
import "./plan";
import "./replay";
import css from "./season.css";
import "./simulate";
import { keepTyped, typed } from "./typed";

addStyles(css);

const TABS = ["replay", "plan", "simulate"] as const;

@customElement("ll-season-view")
export class SeasonView extends View {
  private readonly log = new MatchLog(this);
  @state() private standings = typed("standings");

  private get tab(): (typeof TABS)[number] {
    return oneOf(this.place.query.tab, TABS);
  }

  private get usesLog(): boolean {
    return this.tab === "replay" || (this.tab === "plan" && this.place.query.from !== "standings");
  }

  protected override willUpdate(): void {
    const { query } = this.place;
    const file = takeHandedOver();
    if (file) this.log.use({ kind: "file", file });
    const second =
      this.tab === "replay" && query.second ? chosenRule({ rule: query.second }).rule : undefined;
    if (this.usesLog) this.log.follow(chosenRule(query).rule, second);
  }

  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type !== "drop" || !file) return;
    this.log.use({ kind: "file", file });
    if (!this.usesLog) this.place.change({ tab: "replay" });
  }

  private renderRules(): TemplateResult {
    const { t } = this;
    const { query, change } = this.place;
    const chosen = chosenRule(query);
    const second = query.second === undefined ? undefined : chosenRule({ rule: query.second });
    const other =
      this.tab === "replay"
        ? rulePicker(t, {
            label: t("Beside", "对比"),
            value: second?.name,
            none: t("No second rule", "不对比"),
            onChange: (name) => change({ second: name }),
          })
        : segmented({
            label: t("Where the standings come from", "排行榜来源"),
            options: [
              ["log", t("From a log", "来自对局记录")],
              ["standings", t("Paste standings", "粘贴排行榜")],
            ],
            value: this.usesLog ? "log" : "standings",
            onChange: (from) => change({ from }),
          });
    return html`${rulePicker(t, { label: t("Rule", "规则"), value: chosen.name, onChange: (rule) => change(ruleKeys(rule)) })}
    ${query.set ? html`<p class="hint">${t("With parameters changed: ", "已修改参数：")}${query.set}</p>` : nothing}
    ${other} ${notice(t, chosen.problem ?? second?.problem)}`;
  }

  private renderSource(): TemplateResult {
    const { t, log } = this;
    const onChange = (text: string): void => {
      this.standings = text;
      keepTyped("standings", text);
    };
    const source = this.usesLog
      ? [logPicker(t, log), logNotes(t, log)]
      : textBox({
          label: t("Standings: a team and its rating on each line", "排行榜：每行一个队名和天梯分"),
          placeholder: t("Alpha 1250\nBeta 1100", "星火 1250\n银河 1100"),
          value: this.standings,
          onChange,
        });
    const stuck = log.job.state === "failed" || (log.survey !== undefined && !log.survey.columns);
    const options = html`<ll-fold
      ?open=${stuck}
      .heading=${t("Columns, encoding and starting ratings", "列、编码与初始分")}
      .content=${() => readingOptions(t, log, chosenRule(this.place.query).rule.info.teams)}
    ></ll-fold>`;
    return html`<div class="stack">
      <section class="card stack source-card" aria-label=${t("Rule and games", "规则与比赛")}>
        ${this.renderRules()} ${source} ${this.usesLog ? this.renderLogStatus() : nothing}
      </section>
      ${this.usesLog ? options : nothing}
    </div>`;
  }

  private renderLogStatus(): Part {
    const { t, log } = this;
    if (log.job.state !== "done" || log.job.value) return log.job.status(t);
    return html`<p class="notice" role="alert">
      ${t("Which columns hold the teams and the scores? Please choose them below.", "哪几列是队伍和得分？请在下方选择。")}
    </p>`;
  }

  private renderResults(): Part {
    const { place, log } = this;
    const from = this.usesLog ? log.job.value : this.standings.trim() && this.standings;
    if (!from) return nothing;
    return this.tab === "plan"
      ? html`<ll-plan class="stack" .place=${place} .worker=${log.worker} .from=${from}></ll-plan>`
      : html`<ll-replay class="stack" .place=${place} .worker=${log.worker} .replayed=${from}></ll-replay>`;
  }

  protected override render(): TemplateResult {
    const { t, tab, place } = this;
    const tabs = [
      [
        "replay",
        t("Replay", "回放"),
        t("What would this rule make of a real season?", "用这条规则重算一个真实赛季。"),
      ],
      [
        "plan",
        t("Plan", "挑对手"),
        t("Whom should I challenge, and what score do I need?", "该挑战谁？要得多少分？"),
      ],
      [
        "simulate",
        t("Simulate", "模拟"),
        t("Will the ladder rank teams correctly?", "天梯能排出正确的名次吗？"),
      ],
    ] as const;
    const panel =
      tab === "simulate"
        ? html`<ll-simulate .place=${place}></ll-simulate>`
        : html`<div class="split">${this.renderSource()} ${this.renderResults()}</div>`;
    return html`<div class="stack seasons" @dragover=${this.onDrag} @drop=${this.onDrag}>
      ${tabBar(t, tabs, tab, (to) => place.change({ tab: to }))}
      ${cache(panel)}
    </div>`;
  }
}
