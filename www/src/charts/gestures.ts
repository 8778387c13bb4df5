/** Turns mouse and touch input on a map into reading, picking, dragging and pinching. */

import type { Point } from "./chart-element";

export interface GestureTarget {
  pointOf(event: MouseEvent): Point;
  /** Whether dragging with this kind of pointer moves the map. Otherwise it reads. */
  drags(touch: boolean): boolean;
  read(point: Point | undefined): void;
  pick(point: Point): void;
  move(factor: number, from: Point, to: Point): void;
}

/** A press that strays less than this is a click. */
const SLOP = 4;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midpoint = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export class Gestures {
  private readonly target: GestureTarget;
  private readonly pressed = new Map<number, Point>();
  private dragged = false;

  constructor(target: GestureTarget) {
    this.target = target;
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const point = this.target.pointOf(event);
    this.pressed.set(event.pointerId, point);
    this.dragged = this.pressed.size > 1;
    this.target.read(point);
  };

  readonly move = (event: PointerEvent): void => {
    const point = this.target.pointOf(event);
    const last = this.pressed.get(event.pointerId);
    const other = [...this.pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (last && other) {
      const factor = Math.max(distance(point, other), 1) / Math.max(distance(last, other), 1);
      this.target.move(factor, midpoint(last, other), midpoint(point, other));
    } else if (last && this.target.drags(event.pointerType === "touch")) {
      this.dragged ||= distance(point, last) > SLOP;
      if (!this.dragged) return;
      this.target.move(1, last, point);
    } else {
      this.target.read(point);
    }
    if (last) this.pressed.set(event.pointerId, point);
  };

  /** A finger only reads: it also lands on the map by accident, while scrolling. */
  readonly up = (event: PointerEvent): void => {
    const clicked = this.pressed.delete(event.pointerId) && event.type === "pointerup";
    if (clicked && !this.dragged && event.pointerType !== "touch") {
      this.target.pick(this.target.pointOf(event));
    }
  };

  readonly leave = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") this.target.read(undefined);
  };

  /** A plain wheel scrolls the page. Browsers report a trackpad's pinch as Ctrl and wheel. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const point = this.target.pointOf(event);
    this.target.move(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), point, point);
  };
}
