/** Choosing a match log, and saying how to read it. */

import { html, nothing, type TemplateResult } from "lit";
import type { Columns, Survey } from "../../generated/season";
import type { Translate } from "../ui/element";
import { textBox } from "../ui/fields";
import { fileButton } from "../ui/file-button";
import { replaced } from "../ui/lists";
import { checkBox, dropDown, type Part, withCode } from "../ui/parts";
import { LONGEST_PASTE, type MatchLog } from "./log";

function sourceName(t: Translate, { source }: MatchLog): string {
  if (source.kind === "file") return source.file.name;
  return source.kind === "pasted"
    ? t("Pasted text", "粘贴的文本")
    : t("A simulated sample", "模拟生成的示例");
}

export function logPicker(t: Translate, log: MatchLog): TemplateResult {
  const open = (file: File): void => log.use({ kind: "file", file });
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    open(new File([text], t("Pasted text", "粘贴的文本")));
  };
  const summary = log.job.value?.table.summary;
  const counts =
    summary &&
    t(
      `${summary.games} games, ${summary.teams} teams`,
      `${summary.games} 场比赛，${summary.teams} 支队伍`,
    );
  return html`<div class="toolbar">
      <p data-testid="log-name"><b>${sourceName(t, log)}</b><br /><span class="hint">${counts}</span></p>
      <div class="row">
        ${log.source.kind === "sample" ? nothing : html`<button type="button" @click=${() => log.use({ kind: "sample" })}>${t("Sample", "示例")}</button>`}
        ${fileButton(t("Open a log…", "打开记录…"), "", open)}
      </div>
    </div>
    <div @paste=${pasted}>
      ${textBox({
        label: t("Or drop a file here, or paste a log", "也可以把文件拖到这里，或粘贴对局记录"),
        placeholder: t("team_a,team_b,score_a,score_b", "队伍1,队伍2,得分1,得分2"),
        value: log.pasted,
        onChange: (text) => log.paste(text),
      })}
    </div>
    <p class="hint">${t("CSV, TSV, xlsx, JSON or JSON Lines. Nothing leaves this browser.", "支持 CSV、TSV、xlsx、JSON 和 JSON Lines。数据不会离开浏览器。")}</p>`;
}

/** What the reader should know about the log as it was read. */
export function logNotes(t: Translate, log: MatchLog): Part {
  const table = log.job.value?.table;
  if (!table) return nothing;
  const { backwards, columns, notes } = table.summary;
  const byDate = log.options.by_date ?? false;
  const order = checkBox(t("Replay in date order", "按日期顺序回放"), byDate, (on) =>
    log.setOptions({ by_date: on }),
  );
  return html`<p class="hint" data-testid="columns-used">${withCode(t(columns))}</p>
    ${[...notes, ...table.notes].map((note) => html`<p class="note" role="status">${withCode(t(note))}</p>`)}
  ${backwards || byDate ? order : nothing}`;
}

const NONE = -1;

function columnPickers(t: Translate, log: MatchLog, survey: Survey, seats: number): TemplateResult {
  const unset = Array<number>(seats).fill(NONE);
  const columns = log.choosing ??
    survey.columns ?? { teams: unset, scores: unset, date: undefined };
  const choose = (patch: Partial<Columns>): void => log.chooseColumns({ ...columns, ...patch });
  const options = survey.headings.map((heading, i) => {
    const example = survey.first_row[i]?.slice(0, 20);
    return [String(i), example ? `${heading} (${example})` : heading] as const;
  });
  const picker = (
    label: string,
    column: number,
    onChange: (column: number) => void,
  ): TemplateResult =>
    dropDown({
      label,
      options: [[String(NONE), "—"], ...options],
      value: String(column),
      onChange: (value) => onChange(Number(value)),
    });
  const { teams, scores, date } = columns;
  const together = scores.length === 1;
  return html`<div class="stack columns">
    ${teams.map((column, i) => picker(t(`Team ${i + 1}`, `队伍 ${i + 1}`), column, (to) => choose({ teams: replaced(teams, i, to) })))}
    ${scores.map((column, i) =>
      picker(together ? t("Scores", "比分") : t(`Score ${i + 1}`, `得分 ${i + 1}`), column, (to) =>
        choose({ scores: replaced(scores, i, to) }),
      ),
    )}
    ${picker(t("Date", "日期"), date ?? NONE, (to) => choose({ date: to === NONE ? undefined : to }))}
    ${checkBox(t("The scores share one cell", "比分写在同一格"), together, (on) =>
      choose({ scores: (on ? [0] : teams).map((_, i) => scores[i] ?? NONE) }),
    )}
  </div>`;
}

export function readingOptions(t: Translate, log: MatchLog, seats: number): TemplateResult {
  const { survey, options } = log;
  const sheets = survey?.sheets ?? [];
  return html`${
    sheets.length > 1
      ? dropDown({
          label: t("Sheet", "工作表"),
          options: [["", t("Automatic", "自动")], ...sheets.map((name) => [name, name] as const)],
          value: options.sheet ?? "",
          onChange: (sheet) => log.reread({ sheet: sheet || undefined }),
        })
      : nothing
  }
    ${survey ? columnPickers(t, log, survey, seats) : nothing}
    ${dropDown({
      label: t("Encoding", "编码"),
      options: [
        ["", "UTF-8"],
        ["gb18030", t("GBK (Chinese Excel)", "GBK（中文 Excel）")],
        ["big5", "Big5"],
        ["windows-1252", "Windows-1252"],
        ["utf-16le", "UTF-16"],
      ],
      value: options.encoding ?? "",
      onChange: (encoding) => log.reread({ encoding: encoding || undefined }),
    })}
    ${dropDown({
      label: t("Decimal mark", "小数点"),
      options: [
        ["", t("As the numbers show", "按数字判断")],
        ["point", "1.5"],
        ["comma", "1,5"],
      ],
      value: options.decimal ?? "",
      onChange: (decimal) => log.setOptions({ decimal: decimal || undefined }),
    })}
    ${textBox({
      label: t("Starting ratings (optional)", "初始天梯分（可选）"),
      placeholder: t("team,rating", "队伍,天梯分"),
      value: log.starts,
      onChange: (text) => log.setStarts(text),
    })}`;
}
