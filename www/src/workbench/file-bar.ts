/** Which draft is open, and the ways in and out: forks, files and links. */

import { html, nothing, type TemplateResult } from "lit";
import type { Place } from "../app/view";
import { type Attempt, attempt, problem, Rule } from "../core";
import { draftName, drafts } from "../rules/drafts";
import { builtins, ruleKeys } from "../rules/rule";
import "../ui/copy-button";
import { download } from "../ui/download";
import type { Translate } from "../ui/element";
import { fileButton } from "../ui/file-button";
import { dropDown, notice, type Part } from "../ui/parts";
import { changedAt, type DraftActions } from "./draft-list";
import type { OpenDraft } from "./open-draft";
import { starters } from "./starters";

export async function readRuleFile(file: File): Promise<Attempt<string>> {
  const tooLarge = attempt(() => Rule.checkSize(file.size)).problem;
  if (tooLarge) return { problem: tooLarge };
  try {
    return { value: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    const en = `${file.name} could not be read as text. Save it as UTF-8.`;
    return { problem: problem(en, `无法把 ${file.name} 读作文本。请将它保存为 UTF-8。`) };
  }
}

export interface FileActions extends DraftActions {
  /** Offers the starters, or puts them away. */
  offer(): void;
  create(text: string): void;
  convert(): void;
  openFile(file: File): void;
  keep(): void;
}

function starterList(t: Translate, actions: FileActions): TemplateResult {
  return html`<div class="row" role="group" aria-label=${t("Start from", "从模板开始")}>
    <span class="hint" aria-hidden="true">${t("Start from", "从模板开始")}</span>
    ${starters(t).map(([name, text]) => html`<button type="button" @click=${() => actions.create(text)}>${name}</button>`)}
  </div>`;
}

export function fileBar(
  t: Translate,
  place: Place,
  editing: OpenDraft,
  actions: FileActions,
  isOffering: boolean,
): TemplateResult {
  const { draft } = editing;
  const convert = html`<button type="button" ?disabled=${editing.problem !== undefined} @click=${actions.convert}>
    ${t("Convert to format 2", "转换为格式 2")}
  </button>`;
  const stored = editing.saving !== "untouched" && editing.saving !== "deleted";
  const choose = (value: string): void => {
    const chosen = drafts().find(({ id }) => id === value);
    place.change({ ...ruleKeys(chosen?.rule ?? value), draft: chosen?.id });
  };
  const isListed = stored || (editing.saving === "untouched" && builtins().has(draft.original));
  const value = isListed && !stored ? draft.original : draft.id;
  const shared = isListed ? [] : [[draft.id, t(draftName(draft))] as const];
  const options = [
    ...shared,
    ...drafts().map((each) => [each.id, `${t(draftName(each))} · ${changedAt(t, each)}`] as const),
    ...[...builtins()].map(([id, { info }]) => [id, t("Fork ", "改编：") + t(info.name)] as const),
  ];
  const link = new URL(place.link("calc", { rule: draft.rule }), location.href).href;
  const save = (event: Event): void =>
    download(
      event.target as Element,
      `${editing.rule.fileStem}.toml`,
      draft.text,
      "application/toml",
    );
  return html`${dropDown({ label: t("Draft", "草稿"), options, value, onChange: choose })}
    <div class="row">
      <button type="button" aria-expanded=${isOffering} @click=${actions.offer}>${t("New", "新建")}</button>
      ${fileButton(t("Open…", "打开…"), ".toml,text/plain", actions.openFile)}
      <button type="button" @click=${save}>${t("Save .toml", "保存 .toml")}</button>
      <ll-copy .label=${t("Copy link", "复制链接")} .text=${link} .disabled=${editing.problem !== undefined}></ll-copy>
      ${stored ? html`<button type="button" @click=${() => actions.discard(draft)}>${t("Delete", "删除")}</button>` : nothing}
      ${editing.rule.info.format === 1 ? convert : nothing}
    </div>
    ${isOffering ? starterList(t, actions) : nothing}`;
}

export function savingNotice(
  t: Translate,
  { saving, split }: OpenDraft,
  actions: FileActions,
): Part {
  if (saving === "deleted") {
    return html`<p class="notice" role="alert">
      ${t("This draft was deleted in another tab, and will not survive a reload.", "这份草稿已在另一个标签页中被删除，刷新后会丢失。")}
      <button type="button" class="inline" @click=${actions.keep}>${t("Keep it", "保留")}</button>
    </p>`;
  }
  if (saving === "full" || saving === "unavailable") {
    const [en, zh] = saving === "full" ? ["is full", "已满"] : ["is unavailable", "不可用"];
    return notice(
      t,
      problem(
        `This browser's storage ${en}, so the draft will not survive a reload. Save it as a .toml file.`,
        `浏览器存储${zh}，刷新后草稿会丢失。请把它保存为 .toml 文件。`,
      ),
    );
  }
  if (!split) return nothing;
  return notice(
    t,
    problem(
      "Another tab changed this draft too. Both versions are kept; this one is now a separate draft.",
      "另一个标签页也修改了这份草稿。两个版本都已保留，当前版本已另存为新草稿。",
    ),
  );
}
