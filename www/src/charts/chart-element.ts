/** The base of charts: a canvas that follows its box, the pixel ratio, the language and the theme. */

import { createRef } from "lit/directives/ref.js";
import type { Style } from "../core";
import { Ui } from "../ui/element";

export type Point = [left: number, top: number];

/** Changes that follow each other within this time are one drag. */
const DRAG_MS = 150;
/** A chart that takes longer than this to draw sharply is drawn coarsely during a drag. */
const SLOW_MS = 8;

const same = (these: readonly unknown[], those: readonly unknown[]): boolean =>
  these.every((value, i) => value === those[i]);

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
  private isOnScreen = true;
  private readonly sightings = new IntersectionObserver((entries) => {
    this.isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    this.requestUpdate();
  });
  private isSlow = false;
  /** Runs from each change until the drag is over, if it is one. */
  private settling: ReturnType<typeof setTimeout> | undefined;
  private wanted: readonly unknown[] = [];
  private isDragged = false;

  /** Everything that the picture depends on. It is redrawn only when one of these changes. */
  protected abstract inputs(): readonly unknown[];

  protected abstract draw(canvas: HTMLCanvasElement, style: Style): Chart | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    this.sightings.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.sightings.disconnect();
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
    const subject = this.inputs();
    if (!same(subject, this.wanted)) this.noteChange(subject);
    if (this.isDragged && !this.isOnScreen) return;
    const ratio = this.isDragged && this.isSlow ? Math.min(1, devicePixelRatio) : devicePixelRatio;
    const style = { ...this.size, ratio, titled: false, ...this.look };
    const inputs = [JSON.stringify(style), ...subject];
    if (same(inputs, this.drawn)) return;
    this.drawn = inputs;
    const start = performance.now();
    // Freed first, so that the new cells take the old ones' memory.
    this.replace(undefined);
    this.replace(this.draw(canvas, style));
    if (ratio === devicePixelRatio) this.isSlow = performance.now() - start > SLOW_MS;
    this.watchRatio();
    this.requestUpdate();
  }

  private noteChange(subject: readonly unknown[]): void {
    [this.wanted, this.isDragged] = [subject, this.settling !== undefined];
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      [this.settling, this.isDragged] = [undefined, false];
      this.requestUpdate();
    }, DRAG_MS);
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
