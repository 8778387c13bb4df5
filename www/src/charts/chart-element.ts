/** The base of charts: a canvas that follows its box, the pixel ratio, the language and the theme. */

import { createRef } from "lit/directives/ref.js";
import type { Style } from "../core";
import { Ui } from "../ui/element";

export type Point = [left: number, top: number];

export abstract class ChartElement<Chart extends { free(): void }> extends Ui {
  /** The element that the canvas fills. */
  protected readonly box = createRef<HTMLElement>();
  protected readonly canvas = createRef<HTMLCanvasElement>();
  protected chart: Chart | undefined;
  private drawn: readonly unknown[] = [];
  /** The box's size as last measured. Measuring for each redraw would lay the page out each time. */
  private size: { width: number; height: number } | undefined;
  private readonly refresh = (): void => {
    this.size = undefined;
    this.requestUpdate();
  };
  private readonly resizes = new ResizeObserver(this.refresh);
  private ratioWatch: MediaQueryList | undefined;

  /** Everything that the picture depends on. It is redrawn only when one of these changes. */
  protected abstract inputs(): readonly unknown[];

  protected abstract draw(canvas: HTMLCanvasElement, style: Style): Chart | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.ratioWatch?.removeEventListener("change", this.refresh);
    this.replace(undefined);
    [this.drawn, this.size] = [[], undefined];
  }

  protected override updated(): void {
    const [box, canvas] = [this.box.value, this.canvas.value];
    if (!box || !canvas) return;
    if (!this.size?.width) {
      this.size = { width: box.clientWidth, height: box.clientHeight };
      this.resizes.observe(box);
    }
    if (!this.size.width) return;
    const style = { ...this.size, ratio: devicePixelRatio, titled: false, ...this.look };
    const inputs = [JSON.stringify(style), ...this.inputs()];
    if (inputs.every((input, i) => input === this.drawn[i])) return;
    this.drawn = inputs;
    // Freed first, so that the new cells take the old ones' memory.
    this.replace(undefined);
    this.replace(this.draw(canvas, style));
    this.watchRatio();
    this.requestUpdate();
  }

  private replace(chart: Chart | undefined): void {
    this.chart?.free();
    this.chart = chart;
  }

  /** Zooming the page or moving it to another screen can change the ratio and not the box. */
  private watchRatio(): void {
    this.ratioWatch?.removeEventListener("change", this.refresh);
    this.ratioWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratioWatch.addEventListener("change", this.refresh);
  }

  protected pointOf(event: MouseEvent): Point {
    const { left = 0, top = 0 } = this.box.value?.getBoundingClientRect() ?? {};
    return [event.clientX - left, event.clientY - top];
  }
}
