/** A simulation at a glance: a row for each rule, with its figures at the season's end and both aims. */

import { html, type TemplateResult } from "lit";
import type { Curve, Entrant, Report } from "../../generated/season";
import type { Translate } from "../ui/element";
import { percent, plain, rounded, signed } from "../ui/format";
import { type Column, table } from "../ui/table";

export function aimNames(t: Translate): string[] {
  return [t("A rising mean", "平均分上涨"), t("A settled, true order", "名次稳定且准确")];
}

/** The last mean of a curve, to as many decimals as its uncertainty deserves. */
function atEnd({ mean, low, high }: Curve, show: (value: number) => string): string {
  const [value = 0, from = 0, to = 0] = [mean, low, high].map((values) => values.at(-1));
  const decimals = Math.min(3, Math.max(0, Math.ceil(-Math.log10((to - from) / 2))));
  return show(rounded(value, decimals || 0));
}

export function summary(t: Translate, { entrants }: Report): TemplateResult {
  const aim = (heading: string, index: number): Column<Entrant> => ({
    heading,
    cell: ({ aims }) =>
      aims[index]?.holds
        ? html`<b class="holds">${t("Holds", "成立")}</b>`
        : html`<b class="fails">${t("Fails", "不成立")}</b>`,
  });
  return table<Entrant>(
    t("Rules compared", "规则对比"),
    [
      { heading: t("Rule", "规则"), cell: ({ name }) => t(name), text: true },
      ...aimNames(t).map(aim),
      { heading: t("Rank correlation", "秩相关"), cell: (row) => atEnd(row.correlation, plain) },
      {
        heading: t("Best team first", "最强队夺冠"),
        cell: (row) => atEnd(row.best_first, percent),
      },
      {
        heading: t("Mean rating change", "平均分变化"),
        cell: (row) => atEnd(row.mean_rating, signed),
      },
      { heading: t("Near gap", "相近队分差"), cell: (row) => atEnd(row.near_gap, plain) },
      { heading: t("Far gap", "悬殊队分差"), cell: (row) => atEnd(row.far_gap, plain) },
      {
        heading: t("Places for 5× games", "多打五倍 上升名次"),
        cell: (row) => atEnd(row.busy_gain, signed),
      },
    ],
    entrants,
  );
}
