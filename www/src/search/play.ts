/** A game against the engine, with what it thinks on show. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Candidate } from "../../generated/search";
import { read } from "../app/keys";
import { Placed } from "../app/view";
import { numberRow } from "../ui/fields";
import { fixed, signed } from "../ui/format";
import { checkBox, segmented } from "../ui/parts";
import { table } from "../ui/table";
import { WorkerJob } from "../work/worker-job";
import "./board";
import { configForm, STRONGEST } from "./configs";
import { MOST_THOUGHT, SEARCH_KEYS } from "./keys";
import { program } from "./program";
import type { SearchApi, Thought } from "./worker";

const SHOWN = 6;

@customElement("ll-play")
export class PlayPanel extends Placed {
  private readonly job = new WorkerJob<SearchApi, Thought>(this, program, 0);
  /** A move made before the engine had said that the game goes on, with the moves before it. */
  private early: string[] | undefined;

  private get moves(): string[] {
    return read(this.place.query, SEARCH_KEYS).moves ?? [];
  }

  private get side(): "black" | "white" {
    return read(this.place.query, SEARCH_KEYS).side ?? "black";
  }

  private get config(): string {
    return read(this.place.query, SEARCH_KEYS).config ?? STRONGEST;
  }

  private get nodes(): number {
    return read(this.place.query, SEARCH_KEYS).think ?? 300_000;
  }

  private isMyTurn(moves: number): boolean {
    return moves % 2 === (this.side === "black" ? 0 : 1);
  }

  /** What is known so far of the position on the board: at least whether the game has ended. */
  private get position(): Thought | undefined {
    const { latest } = this.job;
    return latest?.moves.join() === this.moves.join() ? latest : undefined;
  }

  protected override willUpdate(): void {
    const { config, moves, nodes, job } = this;
    job.ask([config, moves, nodes], (api, report) => api.think(config, moves, nodes, report));
    const [reply] = job.value?.line ?? [];
    if (reply && !job.value?.ending && !this.isMyTurn(moves.length)) {
      this.place.replace({ moves: [...moves, reply].join(",") });
    }
    const { early } = this;
    if (early?.slice(0, -1).join() !== moves.join()) this.early = undefined;
    else if (this.position) this.play(early.at(-1) ?? "");
  }

  private play(cell: string): void {
    const { moves, position } = this;
    if (!this.isMyTurn(moves.length)) return;
    this.early = position ? undefined : [...moves, cell];
    if (position && !position.ending) this.setMoves([...moves, cell]);
  }

  /** Taking over the other side makes sense in a game that goes on. After one, it starts the next. */
  private changeSide(side: string): void {
    const isOver = side !== this.side && this.position?.ending !== undefined;
    this.place.change({ side, ...(isOver && { moves: undefined }) });
  }

  private setMoves(moves: string[]): void {
    this.place.change({ moves: moves.join(",") || undefined });
  }

  /** The moves before the person's last one. */
  private get undone(): string[] | undefined {
    const { moves } = this;
    const last = moves.length - (this.isMyTurn(moves.length) ? 2 : 1);
    return last < 0 ? undefined : moves.slice(0, last);
  }

  private status(): string {
    const { t, moves, side } = this;
    const ending = this.position?.ending;
    if (ending === "draw") return t("A draw.", "和棋。");
    if (ending)
      return ending === side ? t("You win.", "你赢了。") : t("The engine wins.", "引擎获胜。");
    if (!this.isMyTurn(moves.length) || !this.position)
      return t("The engine is thinking…", "引擎思考中…");
    const last = moves.at(-1);
    return (
      (last ? t(`The engine played ${last}. `, `引擎下在 ${last}。`) : "") +
      t("Your move.", "轮到你了。")
    );
  }

  private rating({ rating, decided }: Candidate, short: boolean): string {
    const { t } = this;
    if (decided) return rating > 0 ? t("win", "胜") : t("loss", "负");
    return short ? fixed(rating / 1000, Math.abs(rating) < 9950 ? 1 : 0) : signed(rating);
  }

  private renderThought({ candidates, line, nodes, kept }: Thought): TemplateResult {
    const { t } = this;
    return html`<section class="card stack">
      <h2>${t("What the engine sees for you", "引擎为你找到的着法")}</h2>
      ${table<Candidate>(
        t("Candidate moves", "候选着法"),
        [
          { heading: t("Move", "着法"), cell: ({ cell }) => cell, text: true },
          { heading: t("Rating", "评分"), cell: (candidate) => this.rating(candidate, false) },
          { heading: t("Nodes", "节点数"), cell: (candidate) => candidate.nodes },
        ],
        candidates.slice(0, SHOWN),
      )}
      <p><span class="hint">${t("Best line", "最佳变化")}</span> <code data-testid="best-line">${line.join(" ")}</code></p>
      <p class="hint" data-testid="tree-size">
        ${t(`${nodes} nodes, of which ${kept} were kept from the last move.`, `共 ${nodes} 个节点，其中 ${kept} 个沿用自上一步。`)}
        ${t("On the board, ratings are in thousands.", "棋盘上的评分以千为单位。")}
      </p>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { t, moves, undone, job } = this;
    const thought = job.outdated ? undefined : job.value;
    const { query, change } = this.place;
    const open = thought && !thought.ending && this.isMyTurn(moves.length) ? thought : undefined;
    const hints = read(query, SEARCH_KEYS).hints !== "off";
    const labels =
      open && hints
        ? open.candidates.slice(0, SHOWN).map((each) => [each.cell, this.rating(each, true)])
        : [];
    const settings = (): unknown[] => [
      numberRow({
        label: t("Nodes for each move", "每步节点数"),
        value: this.nodes,
        whole: [1, MOST_THOUGHT],
        onChange: (to) => change({ think: String(to) }, "think"),
      }),
      configForm(t, this.config, (config) => change({ config })),
    ];
    return html`<div class="play">
      <section class="card stack" aria-label=${t("The game", "对局")}>
        <div class="toolbar">
          <p role="status" data-testid="turn">${job.problem ? nothing : this.status()}</p>
          <div class="row">
            <button type="button" ?disabled=${!undone} @click=${() => undone && this.setMoves(undone)}>${t("Undo", "悔棋")}</button>
            <button type="button" @click=${() => this.setMoves([])}>${t("New game", "新对局")}</button>
          </div>
        </div>
        <ll-board .moves=${job.problem ? [] : moves} .labels=${labels} .onMove=${(cell: string) => this.play(cell)}></ll-board>
        <div class="job-status">${job.status(t)}</div>
      </section>
      <div class="stack">
        <div class="card toolbar">
          ${segmented({
            label: t("Your side", "你执"),
            options: [
              ["black", t("I play Black", "我执黑")],
              ["white", t("I play White", "我执白")],
            ],
            value: this.side,
            onChange: (side) => this.changeSide(side),
          })}
          ${checkBox(t("Show ratings", "显示评分"), hints, (on) => change({ hints: on ? undefined : "off" }))}
        </div>
        ${open && hints ? this.renderThought(open) : nothing}
        <ll-fold .heading=${t("The engine's switches", "引擎设置")} .content=${settings}></ll-fold>
      </div>
    </div>`;
  }
}
