/** Choosing a match log, and saying how to read it. */

import { html, nothing, type TemplateResult } from "lit";
import type { Columns, Survey } from "../../generated/season";
import type { Translate } from "../ui/element";
import { textBox } from "../ui/fields";
import { fileButton } from "../ui/file-button";
import { replaced } from "../ui/lists";
import { checkBox, dropDown, type Part, withCode } from "../ui/parts";
import { LONGEST_PASTE, type MatchLog, type Replayed } from "./log";

/** Whether the paste box's next input replaces all of its text, which makes that a different log. */
let replacing = false;

function keepingNote(t: Translate, log: MatchLog): Part {
  const { file, pasted } = log.logs;
  if (!file && !pasted && !log.lastStarts) return nothing;
  const words = {
    kept: t("Kept in this browser, with its settings.", "记录及其设置已保存在此浏览器中。"),
    pending: t("Being kept in this browser…", "正在保存到此浏览器…"),
    refused: t(
      "This browser would not keep it, so a reload may lose it.",
      "浏览器无法保存它，刷新后可能丢失。",
    ),
  };
  return html`<span data-testid="keeping">${words[log.keeping]}</span>
    <button type="button" class="inline" @click=${() => log.forget()}>${t("Forget", "清除")}</button>`;
}

export function logPicker(t: Translate, log: MatchLog): TemplateResult {
  const { active, file, pasted } = log.logs;
  const names = {
    file: file?.contents.name,
    pasted: pasted.trim() && t("Pasted text", "粘贴的文本"),
    sample: t("A simulated sample", "模拟生成的示例"),
  };
  const others = (["file", "pasted", "sample"] as const).filter(
    (kind) => kind !== active && names[kind],
  );
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    log.open(new File([text], t("A long paste", "粘贴的长文本")));
  };
  const beforeInput = ({ target }: InputEvent): void => {
    const { selectionStart, selectionEnd, value } = target as HTMLTextAreaElement;
    replacing = selectionEnd - selectionStart >= value.trim().length;
  };
  const summary = log.job.outdated ? undefined : log.job.value?.table.summary;
  const counts =
    summary &&
    t(
      `${summary.games} games, ${summary.teams} teams`,
      `${summary.games} 场比赛，${summary.teams} 支队伍`,
    );
  return html`<div class="toolbar log-name">
      <p data-testid="log-name"><b>${names[active]}</b><br /><span class="hint">${counts ?? "\u00a0"}</span></p>
      ${fileButton(t("Open a log…", "打开记录…"), "", (chosen) => log.open(chosen))}
    </div>
    <div @paste=${onPaste} @beforeinput=${beforeInput}>
      ${textBox({
        label: t("Or drop a file here, or paste a log", "也可以把文件拖到这里，或粘贴对局记录"),
        placeholder: t("team_a,team_b,score_a,score_b", "队伍1,队伍2,得分1,得分2"),
        value: pasted,
        onChange: (text) => log.paste(text, replacing),
      })}
    </div>
    ${
      others.length
        ? html`<div class="row other-logs">
            <span class="hint">${t("Switch to", "切换到")}</span>
            ${others.map((kind) => html`<button type="button" @click=${() => log.use(kind)}>${kind === "sample" ? t("Sample", "示例") : names[kind]}</button>`)}
          </div>`
        : nothing
    }
    <p class="hint">${t("CSV, TSV, xlsx, JSON or JSON Lines. Nothing leaves this browser.", "支持 CSV、TSV、xlsx、JSON 和 JSON Lines。数据不会离开浏览器。")}</p>`;
}

/** What the reader should know about the log as it was read. */
export function logNotes(t: Translate, log: MatchLog): TemplateResult {
  const byDate = log.settings.options.by_date ?? false;
  const order = checkBox(t("Replay in date order", "按日期顺序回放"), byDate, (on) =>
    log.setOptions({ by_date: on }),
  );
  const notes = (replayed: Replayed | null): TemplateResult => {
    if (!replayed) {
      return html`<p class="notice" role="alert">
        ${t("Which columns hold the teams and the scores? Please choose them below.", "哪几列是队伍和得分？请在下方选择。")}
      </p>`;
    }
    const { summary, notes } = replayed.table;
    return html`<p class="hint" data-testid="columns-used">${withCode(t(summary.columns))}</p>
      ${[...summary.notes, ...notes].map((note) => html`<p class="note" role="status">${withCode(t(note))}</p>`)}`;
  };
  return html`${log.job.status(t)} ${log.job.show(t, notes)}
    ${log.job.latest?.table.summary.backwards || byDate ? order : nothing}
    <p class="hint keeping">${keepingNote(t, log)}</p>`;
}

export function startsForm(t: Translate, log: MatchLog): TemplateResult {
  const { starts } = log.settings;
  const set = (given: string | File): void => log.setStarts(given);
  const given =
    typeof starts === "string"
      ? textBox({
          label: t(
            "Starting ratings: a team and its rating on each line",
            "初始天梯分：每行一个队名和天梯分",
          ),
          placeholder: t("Owls 1600", "星火 1600"),
          value: starts,
          onChange: set,
        })
      : html`<p><b>${starts.name}</b> <button type="button" class="inline" @click=${() => set("")}>${t("Remove", "移除")}</button></p>`;
  const reuse = html`<button type="button" @click=${() => set(log.lastStarts)}>${t("Use the last log's", "沿用上一份记录的")}</button>`;
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    set(file);
  };
  return html`<div class="stack starts" @drop=${onDrop}>
    ${given}
    <div class="row">${fileButton(t("Open ratings…", "打开初始分文件…"), "", set)} ${!starts && log.lastStarts ? reuse : nothing}</div>
    ${log.starts.status(t)}
  </div>`;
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
  const { survey } = log;
  const { options } = log.settings;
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
    })}`;
}
