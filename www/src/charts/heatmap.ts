/** The interactive heatmap. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Cell, Game, Heatmap, HeatmapInfo, Layer, PlaneWindow, Style } from "../core";
import { ARROWS } from "../ui/arrows";
import type { Translate } from "../ui/element";
import { plain, signed, tone } from "../ui/format";
import { type Part, segmented } from "../ui/parts";
import { ChartElement, type Point } from "./chart-element";
import { Gestures } from "./gestures";
import { drawHeatmap, identity, type Scene } from "./plane";

export const LAYERS = ["mine", "theirs", "sum"] as const;

function layerName(t: Translate, layer: Layer): string {
  return { mine: t("Me", "我"), theirs: t("Opponent", "对手"), sum: t("Sum", "合计") }[layer];
}

export function layerPicker(
  t: Translate,
  value: Layer,
  onChange: (layer: Layer) => void,
): TemplateResult {
  const options = LAYERS.map((layer) => [layer, layerName(t, layer)] as const);
  return segmented({ label: t("Whose change", "显示谁的变化"), options, value, onChange });
}

@customElement("ll-heatmap")
export class HeatmapElement extends ChartElement<Heatmap> {
  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) onPick: (game: Game) => void = () => {};
  /** Without this, the map cannot be zoomed or moved. */
  @property({ attribute: false }) onWindow: ((window: PlaneWindow | undefined) => void) | undefined;
  /** Controls to set beside the zoom buttons. */
  @property({ attribute: false }) tools: unknown = nothing;

  /** What to say in place of the instructions while no cell is being read. */
  @property({ attribute: false }) caption: TemplateResult | undefined;

  @state() private cell: Cell | undefined;
  @state() private byTouch = false;
  private info: HeatmapInfo | undefined;
  private readonly gestures = new Gestures({
    pointOf: (event) => {
      this.byTouch = (event as PointerEvent).pointerType === "touch";
      return this.pointOf(event);
    },
    drags: (touch) => this.onWindow !== undefined && (!touch || this.scene.window !== undefined),
    read: (point) => (this.cell = point && this.chart?.cellAt(...point)),
    pick: (point) => this.pick(this.chart?.cellAt(...point)),
    move: (factor, from, to) => this.move(factor, from, to),
  });

  protected override inputs(): unknown[] {
    return identity(this.scene);
  }

  protected override draw(canvas: HTMLCanvasElement, style: Style): Heatmap {
    const chart = drawHeatmap(this.scene, style, canvas);
    this.info = chart.info();
    this.cell &&= chart.cellNear(0, 0, this.cell.x, this.cell.y);
    return chart;
  }

  private pick(cell: Cell | undefined): void {
    if (cell) this.onPick(cell.game);
  }

  private move(factor: number, from: Point, to: Point): void {
    if (this.chart) this.onWindow?.(this.chart.moved(factor, ...from, ...to));
  }

  /** Zooms about the cell being read, or else the game, and pans by tenths of the view. */
  private nudge(factor: number, right: number = 0, up: number = 0): void {
    if (!this.chart || !this.info) return;
    const { width, height } = this.info.plot;
    const [left, top] = (this.cell ?? this.chart.cellNear(0, 0)).centre;
    this.move(factor, [left, top], [left - (right * width) / 10, top + (up * height) / 10]);
  }

  private onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey || (command && !arrow)) return;
    if (arrow && command) this.nudge(1, ...arrow);
    else if (arrow) {
      const stride = event.shiftKey ? 10 : 1;
      this.cell = this.chart?.cellNear(
        arrow[0] * stride,
        arrow[1] * stride,
        this.cell?.x,
        this.cell?.y,
      );
    } else if (event.key === "Enter" || event.key === " ") {
      this.pick(this.cell ?? this.chart?.cellNear(0, 0));
    } else if (event.key === "+" || event.key === "=") this.nudge(2);
    else if (event.key === "-") this.nudge(0.5);
    else if (event.key === "0") this.onWindow?.(undefined);
    else if (event.key === "Escape") this.cell = undefined;
    else return;
    event.preventDefault();
  }

  private description(): string {
    const { t, info } = this;
    const rules = [this.scene.rule, this.scene.minus];
    const name = rules.flatMap((rule) => (rule ? t(rule.info.name) : [])).join(" − ");
    const [low, high] = info?.summary.range?.map(signed) ?? [];
    const range =
      low === high ? [] : [t(`Values from ${low} to ${high}`, `数值从 ${low} 到 ${high}`)];
    const keys = t(
      "Arrow keys read a cell, with Shift ten at a time. Enter loads it.",
      "用方向键读取格子，按住 Shift 每次移动十格，回车载入。",
    );
    const zoom = t(
      "Plus and minus zoom, Control and an arrow pans, 0 resets.",
      "加减号缩放，Ctrl 加方向键平移，0 复位。",
    );
    const parts = [
      t(`Heatmap of ${name}`, `${name}热力图`),
      ...range,
      ...(info?.notes ?? []),
      keys,
    ];
    return parts.join(t(". ", "。")) + (this.onWindow ? ` ${zoom}` : "");
  }

  private renderReadout(): TemplateResult {
    const { t, cell } = this;
    if (!cell) {
      return (
        this.caption ??
        html`<span class="hint with-mouse">
          ${t("Point to read a game, click to load it.", "指向格子查看，点击载入计算器。")}
          ${this.onWindow ? html`<span>${t("Drag to pan, Ctrl + scroll to zoom.", "拖动平移，Ctrl + 滚轮缩放。")}</span>` : nothing}
        </span>
        <span class="hint with-touch">${t("Touch the map to read a game.", "轻触图上任意位置查看。")}</span>`
      );
    }
    const [ratings, scores] = [cell.game.ratings, cell.game.scores].map((pair) =>
      pair.slice(0, 2).map(plain).join(" : "),
    );
    const value = cell.value === undefined ? t("undefined", "无定义") : signed(cell.value);
    return html`<strong class=${tone(cell.value ?? 0)} data-testid="cell-value">${value}</strong>
      ${this.scene.minus ? html`<span class="badge">${t("difference", "差值")}</span>` : nothing}
      <span class="readout-game">
        <span>${t("Ratings", "天梯分")} ${ratings}</span> <span>${t("Scores", "得分")} ${scores}</span>
      </span>
      ${this.byTouch ? html`<button type="button" @click=${() => this.pick(cell)}>${t("Load", "载入")}</button>` : nothing}`;
  }

  private renderToolbar(): Part {
    const { t, onWindow } = this;
    if (!onWindow) return nothing;
    return html`<div class="toolbar">
      ${this.tools}
      <div class="row">
        <button type="button" class="icon" aria-label=${t("Zoom in", "放大")} @click=${() => this.nudge(2)}>
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M4 10h12M10 4v12" /></svg>
        </button>
        <button type="button" class="icon" aria-label=${t("Zoom out", "缩小")} @click=${() => this.nudge(0.5)}>
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M4 10h12" /></svg>
        </button>
        <button
          type="button"
          class="icon"
          aria-label=${t("Reset the view", "复位视图")}
          title=${t("Reset the view", "复位视图")}
          aria-disabled=${!this.scene.window}
          @click=${() => onWindow(undefined)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4" /></svg>
        </button>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { gestures, cell } = this;
    const cursor = cell && { left: `${cell.centre[0]}px`, top: `${cell.centre[1]}px` };
    return html`${this.renderToolbar()}
      <div class="readout" role="status">${this.renderReadout()}</div>
      <div
        ${ref(this.box)}
        class="chart map ${this.scene.window ? "zoomed" : ""}"
        role="application"
        tabindex="0"
        aria-label=${this.description()}
        @pointerdown=${gestures.down}
        @pointermove=${gestures.move}
        @pointerup=${gestures.up}
        @pointercancel=${gestures.up}
        @pointerleave=${gestures.leave}
        @wheel=${this.onWindow ? gestures.wheel : nothing}
        @keydown=${this.onKey}
      >
        <canvas ${ref(this.canvas)}></canvas>
        ${cursor ? html`<span class="cursor" style=${styleMap(cursor)}></span>` : nothing}
      </div>`;
  }
}
