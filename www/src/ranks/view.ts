/** Go servers' rank windows: where a player stands, and what a rule does in the long run. */

import type { Remote } from "comlink";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Outlook, Player, Preset, Run, SteadyState } from "../../generated/ranks";
import packed from "../../generated/ranks_bg.wasm";
import { read } from "../app/keys";
import { View } from "../app/view";
import { numberRow, textField } from "../ui/fields";
import "../ui/fold";
import { percent } from "../ui/format";
import { outcome } from "../ui/outcome";
import { notice, type Part } from "../ui/parts";
import { slider } from "../ui/slider";
import { addStyles } from "../ui/styles";
import { table } from "../ui/table";
import { Program } from "../work/background";
import { WorkerJob } from "../work/worker-job";
import {
  type Design,
  designForm,
  designName,
  type Prefix,
  presetPicker,
  readDesign,
} from "./design";
import { RANK_KEYS } from "./keys";
import css from "./ranks.css";
import { changeList, games, outlookFigures, shares, simulation, steadyFigures } from "./results";
import type { RanksApi } from "./worker";
import script from "./worker?script";

addStyles(css);

const program = new Program(script, packed);

type Api = Remote<RanksApi>;

@customElement("ll-ranks-view")
export class RanksView extends View {
  private readonly presets = new WorkerJob<
    RanksApi,
    { all: Preset[]; chosen: Record<Prefix, Preset> }
  >(this, program, 0);
  private readonly outlook = new WorkerJob<RanksApi, Outlook>(this, program);
  private readonly exact = new WorkerJob<RanksApi, SteadyState>(this, program);
  private readonly other = new WorkerJob<RanksApi, SteadyState>(this, program);
  private readonly simulated = new WorkerJob<RanksApi, Run>(this, program);
  @state() private changesFrom = 0;

  readonly keys = RANK_KEYS;

  private get player(): Player {
    const { slope = 0.7, strength = 0 } = read(this.place.query, RANK_KEYS);
    return { slope, strength };
  }

  /** In per cent. */
  private get chance(): number {
    return read(this.place.query, RANK_KEYS).chance ?? 50;
  }

  private get run(): [games: number, seed: number] {
    const { games = 10_000, seed = 1 } = read(this.place.query, RANK_KEYS);
    return [games, seed];
  }

  private design(prefix: Prefix): Design | undefined {
    const preset = this.presets.latest?.chosen[prefix];
    return preset && readDesign(this.place.query, prefix, preset);
  }

  protected override willUpdate(): void {
    const {
      preset = "tom",
      rank,
      vs_preset: second = "fox",
      vs_rank: secondRank,
      record = "",
    } = this.place.query;
    this.presets.ask([preset, rank, second, secondRank], async (api: Api) => ({
      all: await api.presets(),
      chosen: {
        "": await api.findPreset(preset, rank),
        vs_: await api.findPreset(second, secondRank),
      },
    }));
    const [policy, other] = [this.design("")?.policy, this.design("vs_")?.policy];
    if (!this.presets.value || !policy || !other) {
      for (const job of [this.outlook, this.simulated, this.exact, this.other]) job.suspend();
      return;
    }
    const { player, run, chance } = this;
    this.outlook.ask([policy, record, chance], (api) => api.outlook(policy, record, chance / 100));
    this.simulated.ask([policy, player, run], (api, report) =>
      api.simulate(policy, player, ...run, report),
    );
    this.exact.ask([policy, player], (api, report) => api.solve(policy, player, report));
    this.other.ask([other, player], (api, report) => api.solve(other, player, report));
  }

  private set(key: string): (value: unknown) => void {
    return (value) => this.place.change({ [key]: String(value) }, key);
  }

  private renderOutlook(): TemplateResult {
    const { t, outlook } = this;
    const record = this.place.query.record ?? "";
    const setRecord = this.set("record");
    const add = (label: string, mark: string): TemplateResult =>
      html`<button type="button" @click=${() => setRecord(record + mark)}>${label}</button>`;
    return html`<section class="card stack">
      <h2>${t("Where am I now?", "我现在离升级还有多远？")}</h2>
      ${textField({ label: t("My results at this rank, oldest first", "本段位的战绩（从早到晚）"), placeholder: t("WWLW", "胜胜负胜"), value: record, onChange: setRecord })}
      <div class="row">${add(t("Add a win", "加一胜"), t("W", "胜"))} ${add(t("Add a loss", "加一负"), t("L", "负"))}</div>
      ${slider({ label: t("Win chance (%)", "每局胜率（%）"), value: this.chance, min: 0, max: 100, step: 1, onChange: this.set("chance") })}
      ${outlook.show(t, (value) => html`<div class="stack" role="status">${outlookFigures(t, value)}</div>`)}
      ${outlook.status(t)}
    </section>`;
  }

  private renderDesign(design: Design): TemplateResult {
    const { t, player } = this;
    return html`${designForm(t, design, this.place.change)}
    ${slider({
      label: t("Slope", "斜率"),
      about: t(
        "How much a rank matters. At 0.7, a player one rank too high wins 31% of games.",
        "一级之差的影响。斜率为 0.7 时，虚高一级的胜率是 31%。",
      ),
      value: player.slope,
      min: 0,
      max: 2,
      step: 0.05,
      onChange: this.set("slope"),
    })}
    ${slider({
      label: t("True strength", "真实棋力"),
      about: t(
        "In ranks above the starting one. 0.5 is halfway to the next.",
        "比起始段位高几级。0.5 表示正好在两级之间。",
      ),
      value: player.strength,
      min: -1,
      max: 1,
      step: 0.05,
      onChange: this.set("strength"),
    })}`;
  }

  private renderLongRun({ preset: { scope } }: Design): TemplateResult {
    const { t, exact, simulated } = this;
    // If the simulator accepts the input, the solver's complaint is a fact about it and no fault.
    const unsolvable = simulated.problem ? undefined : exact.problem;
    // Whichever of the two comes first is shown alone, never beside the other's earlier figures.
    const outdated = exact.outdated && simulated.outdated;
    const steady = outdated || !exact.outdated ? exact.latest : undefined;
    const run = outdated || !simulated.outdated ? simulated.latest : undefined;
    return html`<section class="card stack">
      <h2>${t("The long run, if my strength never changes", "棋力不变时的长期表现")}</h2>
      ${unsolvable ? html`<p class="note" role="status">${t(unsolvable.message)}</p>` : exact.status(t)}
      ${exact.show(t, (value) => steadyFigures(t, value))}
      ${steady || run ? outcome(t, outdated, shares(t, steady, run)) : nothing}
      ${scope ? html`<p class="note">${t(scope)}</p>` : nothing}
    </section>`;
  }

  private renderSimulation(): TemplateResult {
    const { t, simulated, run } = this;
    return html`<section class="card stack">
        <h2>${t("One simulated career", "一次模拟")}</h2>
        <div class="pair">
          ${numberRow({ label: t("Games", "局数"), value: run[0], whole: true, onChange: this.set("games") })}
          ${numberRow({ label: t("Seed", "随机种子"), value: run[1], whole: true, onChange: this.set("seed") })}
        </div>
        ${simulated.status(t)} ${simulated.show(t, (value) => simulation(t, value))}
      </section>
      <ll-fold
        .heading=${t("List the changes", "列出每次升降")}
        .content=${() => simulated.show(t, (value) => changeList(t, value, this.changesFrom, (to) => (this.changesFrom = to)))}
      ></ll-fold>`;
  }

  private renderComparison(presets: Preset[], first: Design, second: Design): TemplateResult {
    const { t, exact, other } = this;
    const { change } = this.place;
    type Row = [Design, SteadyState | undefined];
    return html`<section class="card stack">
        <h2>${t("Compare two rules", "比较两种规则")}</h2>
        ${presetPicker(t, t("Second rule", "对比规则"), presets, second, change)}
        ${table<Row>(
          t("Comparison", "比较"),
          [
            { heading: t("Rule", "规则"), cell: ([design]) => designName(t, design), text: true },
            {
              heading: t("Time at the wrong rank", "段位不准 的时间"),
              cell: ([, steady]) => (steady ? percent(steady.wrong_share) : "—"),
            },
            {
              heading: t("Games to catch up", "追上涨棋 所需局数"),
              cell: ([, steady]) => games(steady?.catch_up),
            },
          ],
          [
            [first, exact.outdated ? undefined : exact.value],
            [second, other.outdated ? undefined : other.value],
          ],
        )}
        <p class="hint">${t("Catching up: the games that a player who has become one rank stronger needs to reach that rank.", "追上涨棋：棋力涨了一级之后，平均还要下多少局才能升到该段位。")}</p>
        ${other.status(t)}
      </section>
      <ll-fold .heading=${t("Edit the second rule", "修改对比规则")} .content=${() => designForm(t, second, change)}></ll-fold>`;
  }

  protected override render(): Part {
    const { t, presets } = this;
    const [first, second] = [this.design(""), this.design("vs_")];
    if (!presets.latest || !first || !second) {
      const restart = html`<a href=${this.place.link("ranks", {})}>${t("Start from TOM", "从 TOM 重新开始")}</a>`;
      return presets.problem
        ? html`<div class="stack">${notice(t, presets.problem)} ${restart}</div>`
        : nothing;
    }
    const { all } = presets.latest;
    return html`<div class="split ranks">
      <div class="stack">
        <section class="card stack">
          <h2>${t("Go servers' rank windows", "围棋平台的升降级规则")}</h2>
          ${presetPicker(t, t("Server", "平台"), all, first, this.place.change)}
        </section>
        ${this.renderOutlook()}
        <ll-fold .heading=${t("Design the rule and the player", "设计规则与棋手")} .content=${() => this.renderDesign(first)}></ll-fold>
      </div>
      <div class="stack">${this.renderLongRun(first)} ${this.renderSimulation()} ${this.renderComparison(all, first, second)}</div>
    </div>`;
  }
}
