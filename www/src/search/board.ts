/** The board, played by touch, mouse or keyboard. */

import {
  html,
  nothing,
  type PropertyValues,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
} from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ARROWS } from "../ui/arrows";
import { Ui } from "../ui/element";

const SIDE = 15;
const LETTERS = "abcdefghijklmno";
const STEPS = Array.from({ length: SIDE }, (_, i) => i);
/** The board's squares, with one more at the left and the bottom for the labels. */
const EXTENT = SIDE + 0.8;

const name = (x: number, y: number): string => `${LETTERS[x]}${y + 1}`;
const within = (along: number): number => Math.max(0, Math.min(SIDE - 1, along));
const coordinates = (cell: string): [number, number] => [
  LETTERS.indexOf(cell[0] ?? ""),
  Number(cell.slice(1)) - 1,
];

/** The SVG transform that puts the origin at a cell's centre. */
function at(cell: string): string {
  const [x, y] = coordinates(cell);
  return `translate(${x + 1.3} ${SIDE - y - 0.5})`;
}

@customElement("ll-board")
export class Board extends Ui {
  @property({ attribute: false }) moves: readonly string[] = [];
  /** Cells to label, such as the candidate moves with their ratings. */
  @property({ attribute: false }) labels: readonly (readonly [cell: string, text: string])[] = [];
  @property({ attribute: false }) onMove: (cell: string) => void = () => {};
  @state() private cursor = "h8";
  /** Whether the cursor shows. A key plays only where it can be seen to point. */
  @state() private aiming = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    // After a new game or an undo, the cursor points at a move of the past.
    if (this.moves.length < (changed.get("moves")?.length ?? 0)) this.aiming = false;
  }

  private play(cell: string): void {
    this.cursor = cell;
    if (!this.moves.includes(cell)) this.onMove(cell);
  }

  private onFocus(event: FocusEvent): void {
    this.aiming = event.type === "focus" && (event.target as Element).matches(":focus-visible");
  }

  private onClick(event: MouseEvent): void {
    this.aiming = false;
    // The engine can reply between the two clicks of a double-click.
    if (event.detail > 1) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * EXTENT - 0.8);
    const y = SIDE - 1 - Math.floor(((event.clientY - box.top) / box.height) * EXTENT);
    if (x === within(x) && y === within(y)) this.play(name(x, y));
  }

  private onKey(event: KeyboardEvent): void {
    const [x, y] = coordinates(this.cursor);
    const arrow = ARROWS[event.key];
    if (arrow && !event.altKey) {
      this.cursor = name(within(x + arrow[0]), within(y + arrow[1]));
      this.aiming = true;
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (this.aiming && !event.repeat) this.play(this.cursor);
    event.preventDefault();
  }

  private renderStone(cell: string, number: number): SVGTemplateResult {
    return svg`<g transform=${at(cell)} class="stone ${number % 2 ? "white" : "black"}">
      <circle r="0.44" />${number === this.moves.length - 1 ? svg`<circle class="last" r="0.13" />` : nothing}
    </g>`;
  }

  protected override render(): TemplateResult {
    const { t, moves, cursor } = this;
    const stone = moves.indexOf(cursor);
    const holds = stone < 0 ? t("empty", "空") : stone % 2 ? t("white", "白") : t("black", "黑");
    return html`<div
        class="board ${this.aiming ? "aiming" : ""}"
        role="application"
        tabindex="0"
        aria-label=${t("Board. Arrow keys move the cursor, and Enter plays.", "棋盘。方向键移动光标，回车落子。")}
        @click=${this.onClick}
        @focus=${this.onFocus}
        @blur=${this.onFocus}
        @keydown=${this.onKey}
      >
        <svg viewBox="0 0 ${EXTENT} ${EXTENT}" aria-hidden="true">
          <rect class="wood" x="0.8" width=${SIDE} height=${SIDE} rx="0.2" />
          <path class="grid" d=${STEPS.map((i) => `M1.3 ${i + 0.5}h14M${i + 1.3} 0.5v14`).join("")} />
          ${STEPS.map(
            (i) => svg`<text class="edge" x=${i + 1.3} y="15.58">${LETTERS[i]}</text>
              <text class="edge" x="0.36" y=${SIDE - i - 0.35}>${i + 1}</text>`,
          )}
          ${moves.map((cell, number) => this.renderStone(cell, number))}
          ${this.labels.map(
            ([cell, text], rank) =>
              svg`<g transform=${at(cell)} class="label ${rank ? "" : "best"}"><rect x="-0.47" y="-0.3" width="0.94" height="0.6" rx="0.1" /><text y="0.14">${text}</text></g>`,
          )}
          <rect class="board-cursor" transform=${at(cursor)} x="-0.5" y="-0.5" width="1" height="1" rx="0.15" />
        </svg>
      </div>
      <p class="unseen" role="status">${cursor} ${holds}</p>`;
  }
}
