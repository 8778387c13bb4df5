/** The exact and the simulated results, as figures, charts and tables. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Change, Outlook, Run, SteadyState } from "../../generated/ranks";
import "../charts/line-chart";
import type { Lines } from "../core";
import type { Translate } from "../ui/element";
import { figures } from "../ui/fields";
import { fixed, percent, plain, rounded, signed } from "../ui/format";
import { PAGE_SIZE, pager, pageStart, table } from "../ui/table";

/** More changes than this would fill the chart solid. */
const CHARTED_CHANGES = 100;

export function games(expected: number | undefined): string {
  return expected === Number.POSITIVE_INFINITY ? "∞" : plain(rounded(expected ?? Number.NaN, 1));
}

export function outlookFigures(t: Translate, outlook: Outlook): TemplateResult {
  const { next, wins, losses, notes } = outlook;
  const about = outlook.sampled === undefined ? "" : "≈";
  const chance = (way: "up" | "down", tone: string): TemplateResult | string => {
    if (!next) return "—";
    const [one, two] = next[way].map(percent);
    return html`<span class=${tone} data-testid="chance-${way}">${about}${percent(next[way][0] + next[way][1])}</span>
      <small class="hint" data-testid="ranks-${way}">${t(`One rank: ${one}`, `一级：${one}`)}<br />${t(`Two ranks: ${two}`, `两级：${two}`)}</small>`;
  };
  return html`<p class="hint">${t(`In the window now: ${wins} won, ${losses} lost.`, `当前窗口内：${wins} 胜 ${losses} 负。`)}</p>
    ${figures([
      [t("Next change is up", "下次变动是升级"), chance("up", "gain")],
      [t("Next change is down", "下次变动是降级"), chance("down", "loss")],
      [t("Games until then", "预计还要几局"), next ? about + games(next.games) : "—"],
      [
        t("Straight wins to promote", "升级所需连胜"),
        html`<span data-testid="straight-wins">${outlook.straight_wins ?? "—"}</span>`,
      ],
    ])}
    ${notes.map((note) => html`<p class="note">${t(note)}</p>`)}`;
}

export function steadyFigures(t: Translate, steady: SteadyState): TemplateResult {
  return figures([
    [
      t("Games per change", "平均几局升降一次"),
      html`<span data-testid="games-per-change">${plain(steady.games_per_change)}</span>`,
    ],
    [t("Time at the wrong rank", "段位不准的时间"), percent(steady.wrong_share)],
    [t("Games to catch up", "追上涨棋所需局数"), games(steady.catch_up)],
    [t("Games won", "总胜率"), percent(steady.win_share)],
  ]);
}

/** Every rank that either method holds for a visible share of the time, with both shares. */
export function shares(
  t: Translate,
  steady: SteadyState | undefined,
  run: Run | undefined,
): TemplateResult {
  const solved = new Map(
    steady?.ranks.filter(({ share }) => share >= 5e-7).map((rank) => [rank.offset, rank]),
  );
  const played = new Map(run?.ranks.map((rank) => [rank.offset, rank]));
  const offsets = [...new Set([...solved.keys(), ...played.keys()])].sort((a, b) => a - b);
  const series = (name: string, ranks: Map<number, { share: number }>): Lines["series"] =>
    ranks.size
      ? [{ name, ys: offsets.map((offset) => 100 * (ranks.get(offset)?.share ?? 0)) }]
      : [];
  const lines = (): Lines => ({
    x_title: t("Ranks above the start", "高出起始段位的级数"),
    y_title: t("Share of games (%)", "对局占比（%）"),
    xs: offsets,
    series: [...series(t("Exact", "精确"), solved), ...series(t("Simulated", "模拟"), played)],
    signed: false,
    bars: true,
    marker: undefined,
  });
  const share = (value: number | undefined): string => `${fixed(100 * (value ?? 0), 4)}%`;
  const exit = (
    heading: string,
    way: "up" | "down",
    index: 0 | 1,
  ): false | { heading: string; cell(offset: number): string } =>
    steady !== undefined && {
      heading,
      cell: (offset) => {
        const chance = solved.get(offset)?.stay[way][index];
        return chance === undefined ? "—" : percent(chance);
      },
    };
  return html`<ll-lines .lines=${guard([steady, run, t("en", "zh")], lines)}></ll-lines>
    <div class="ranks-table">
      ${table<number>(
        t("Each rank", "各段位"),
        [
          { heading: t("Rank", "段位"), cell: signed },
          {
            heading: t("Win chance", "胜率"),
            cell: (offset) => percent((solved.get(offset) ?? played.get(offset))?.win_chance ?? 0),
          },
          steady !== undefined && {
            heading: t("Exact share", "精确占比"),
            cell: (offset) => share(solved.get(offset)?.share),
          },
          run !== undefined && {
            heading: t("Simulated share", "模拟占比"),
            cell: (offset) => share(played.get(offset)?.share),
          },
          steady !== undefined && {
            heading: t("Games per stay", "停留局数"),
            cell: (offset) => games(solved.get(offset)?.stay.games),
          },
          exit(t("Exit +1", "升一级"), "up", 0),
          exit(t("Exit +2", "升两级"), "up", 1),
          exit(t("Exit −1", "降一级"), "down", 0),
          exit(t("Exit −2", "降两级"), "down", 1),
        ],
        offsets,
      )}
    </div>`;
}

function history(t: Translate, run: Run): Lines {
  const all = run.first_changes;
  const changes = all.slice(0, CHARTED_CHANGES);
  const end = all[CHARTED_CHANGES]?.game ?? run.games;
  return {
    x_title: end < run.games ? t(`The first ${end} games`, `前 ${end} 局`) : t("Games", "局数"),
    y_title: t("Ranks above the start", "高出起始段位的级数"),
    xs: [0, ...changes.flatMap(({ game }) => [game, game]), end],
    series: [
      {
        name: t("Rank", "段位"),
        ys: [0, ...changes.flatMap(({ from, to }) => [from, to]), changes.at(-1)?.to ?? 0],
      },
    ],
    signed: true,
    marker: undefined,
  };
}

export function simulation(t: Translate, run: Run): TemplateResult {
  return html`${figures([
    [
      t("Won – lost", "胜 – 负"),
      html`<span data-testid="won-lost">${run.wins} – ${run.losses}</span>`,
    ],
    [t("Rank changes", "升降次数"), run.changes],
    [t("Games per change", "平均几局升降一次"), games(run.games_per_change)],
    [t("Lowest, highest", "最低，最高"), `${signed(run.lowest)}, ${signed(run.highest)}`],
  ])}
    ${run.stopped ? html`<p class="note">${t(run.stopped)}</p>` : nothing}
    <ll-lines .lines=${guard([run, t("en", "zh")], () => history(t, run))}></ll-lines>`;
}

export function changeList(
  t: Translate,
  run: Run,
  offset: number,
  onPage: (offset: number) => void,
): TemplateResult {
  const changes = run.first_changes;
  const from = pageStart(offset, changes.length);
  const cut = t(
    `These are the first ${changes.length} of ${run.changes}.`,
    `共 ${run.changes} 次，这里列出前 ${changes.length} 次。`,
  );
  return html`${changes.length < run.changes ? html`<p class="hint">${cut}</p>` : nothing}
  ${table<Change>(
    t("Changes of rank", "升降记录"),
    [
      { heading: t("After game", "第几局后"), cell: ({ game }) => game },
      { heading: t("From", "从"), cell: (change) => signed(change.from) },
      { heading: t("To", "到"), cell: (change) => signed(change.to) },
    ],
    changes.slice(from, from + PAGE_SIZE),
  )}
  ${pager(t, from, changes.length, onPage)}`;
}
