/** Tables, and the pager for long ones. */

import { html, nothing, type TemplateResult } from "lit";
import type { Translate } from "./element";
import type { Part } from "./parts";

export interface Column<Row> {
  readonly heading: string;
  readonly cell: (row: Row, index: number) => unknown;
  /** Text is set left, and numbers right. */
  readonly text?: boolean;
}

/** A table that scrolls sideways within its card. A column may be `false` to leave it out. */
export function table<Row>(
  label: string,
  columns: readonly (Column<Row> | false)[],
  rows: readonly Row[],
): TemplateResult {
  const shown = columns.filter((column) => column !== false);
  const kind = (column: Column<Row>): string => (column.text ? "text" : "");
  return html`<div class="table" tabindex="0" role="group" aria-label=${label}>
    <table aria-label=${label}>
      <thead>
        <tr>${shown.map((column) => html`<th scope="col" class=${kind(column)}>${column.heading}</th>`)}</tr>
      </thead>
      <tbody>
        ${rows.map(
          (row, i) =>
            html`<tr>${shown.map((column) => html`<td class=${kind(column)}>${column.cell(row, i)}</td>`)}</tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export const PAGE_SIZE = 20;

/** Where the page that holds row `offset` starts, if there are only `total` rows. */
export function pageStart(offset: number, total: number): number {
  return Math.floor(Math.max(0, Math.min(offset, total - 1)) / PAGE_SIZE) * PAGE_SIZE;
}

export function pager(
  t: Translate,
  start: number,
  total: number,
  onChange: (start: number) => void,
): Part {
  if (total <= PAGE_SIZE) return nothing;
  const button = (label: string, sign: string, to: number): TemplateResult => {
    const target = pageStart(to, total);
    return html`<button type="button" class="icon" aria-label=${label} aria-disabled=${target === start} @click=${() => onChange(target)}>${sign}</button>`;
  };
  return html`<div class="row pager">
    ${button(t("First page", "第一页"), "«", 0)} ${button(t("Previous page", "上一页"), "‹", start - 1)}
    <span class="hint" role="status">${start + 1}–${Math.min(start + PAGE_SIZE, total)} / ${total}</span>
    ${button(t("Next page", "下一页"), "›", start + PAGE_SIZE)} ${button(t("Last page", "最后一页"), "»", total)}
  </div>`;
}
