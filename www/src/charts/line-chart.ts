/** A line chart that can be read by pointer or arrow keys. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import { styleMap } from "lit/directives/style-map.js";
import { LineChart, type Lines, type Reading, type Style } from "../core";
import { plain, signed } from "../ui/format";
import { ChartElement } from "./chart-element";

@customElement("ll-lines")
export class LineChartElement extends ChartElement<LineChart> {
  @property({ attribute: false }) lines!: Lines;
  @state() private reading: Reading | undefined;

  protected override inputs(): unknown[] {
    return [this.lines];
  }

  protected override draw(canvas: HTMLCanvasElement, style: Style): LineChart {
    const chart = new LineChart(this.lines, style);
    chart.draw(canvas);
    this.reading &&= chart.read(this.reading.index);
    return chart;
  }

  private onPointer(event: PointerEvent): void {
    const gone = event.type === "pointerleave";
    if (gone && event.pointerType === "touch") return;
    this.reading = gone ? undefined : this.chart?.readAt(this.pointOf(event)[0]);
  }

  private onKey(event: KeyboardEvent): void {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const { xs, marker } = this.lines;
    const from = this.reading?.index ?? xs.indexOf(marker ?? Number.NaN);
    const to = from + direction * (event.shiftKey ? 10 : 1);
    this.reading = this.chart?.read(Math.max(0, Math.min(xs.length - 1, to)));
  }

  private renderReading({ x, values, line }: Reading): TemplateResult {
    const show = this.lines.signed ? signed : plain;
    const place = { left: `${line.left}px`, top: `${line.top}px`, height: `${line.height}px` };
    const side = line.left > (this.box.value?.clientWidth ?? 0) / 2 ? "leftward" : "";
    return html`<div class="guide ${side}" style=${styleMap(place)}>
      <div class="tip">
        <div><span>${this.lines.x_title}</span> <b>${(this.lines.xs[0] ?? 0) < 0 ? signed(x) : plain(x)}</b></div>
        ${values.map(([name, value]) => html`<div><span>${name}</span> <b>${show(value)}</b></div>`)}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { x_title: x, y_title: y } = this.lines;
    return html`<div
      ${ref(this.box)}
      class="chart lines"
      role="application"
      tabindex="0"
      aria-label=${this.t(`Line chart of ${y} against ${x}. Arrow keys read it.`, `折线图：纵轴是${y}，横轴是${x}。可用方向键读取。`)}
      @pointerdown=${this.onPointer}
      @pointermove=${this.onPointer}
      @pointerleave=${this.onPointer}
      @keydown=${this.onKey}
      @blur=${() => (this.reading = undefined)}
    >
      <canvas ${ref(this.canvas)}></canvas>
      <div role="status">${this.reading ? this.renderReading(this.reading) : nothing}</div>
    </div>`;
  }
}
