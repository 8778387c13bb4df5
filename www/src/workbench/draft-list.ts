/** The drafts in this browser: to tell apart, open, rename, delete and bring back. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { attempt } from "../core";
import { type Draft, draftName, drafts } from "../rules/drafts";
import { fromSource } from "../rules/rule";
import type { Translate } from "../ui/element";
import "../ui/fold";
import { plain } from "../ui/format";
import type { Part } from "../ui/parts";

export interface DraftActions {
  open(draft: Draft): void;
  rename(draft: Draft, label: string): void;
  discard(draft: Draft): void;
  restore(): void;
}

export function changedAt(t: Translate, { changed }: Draft): string {
  const format = { month: "short", day: "numeric", hour: "numeric", minute: "numeric" } as const;
  return new Date(changed).toLocaleString(t("en-GB", "zh-CN"), format);
}

/** What sets a draft apart from another of the same name. */
function gist(t: Translate, draft: Draft): string {
  const info = attempt(() => fromSource(draft.text)).value?.info;
  if (!info) return t("has an error", "有错误");
  return info.params.map(({ name, value }) => `${name} ${plain(value)}`).join(", ");
}

function row(t: Translate, draft: Draft, isOpen: boolean, actions: DraftActions): TemplateResult {
  const renamed = (event: Event): void =>
    actions.rename(draft, (event.target as HTMLInputElement).value);
  return html`<li aria-current=${isOpen}>
    <input type="text" maxlength="80" aria-label=${t("Name of the draft", "草稿名称")} placeholder=${t(draft.name)} .value=${live(draft.label ?? "")} @input=${renamed} />
    <button type="button" ?disabled=${isOpen} @click=${() => actions.open(draft)}>${t("Edit", "编辑")}</button>
    <button type="button" @click=${() => actions.discard(draft)}>${t("Remove", "移除")}</button>
    <p class="hint">${[changedAt(t, draft), gist(t, draft)].filter(Boolean).join(" · ")}</p>
  </li>`;
}

export function draftList(t: Translate, open: Draft, actions: DraftActions): Part {
  const all = drafts();
  if (all.length === 0) return nothing;
  const list =
    (): TemplateResult => html`<p class="hint">${t("Type over a name to rename its draft.", "在名称框中输入即可重命名草稿。")}</p>
    <ul class="drafts">${repeat(
      all,
      ({ id }) => id,
      (draft) => row(t, draft, draft.id === open.id, actions),
    )}</ul>`;
  return html`<ll-fold .heading=${t(`My drafts (${all.length})`, `我的草稿（${all.length}）`)} .content=${list}></ll-fold>`;
}

/** The way back from the last deletion. */
export function undoNote(t: Translate, deleted: Draft | undefined, actions: DraftActions): Part {
  if (!deleted) return nothing;
  const name = t(draftName(deleted));
  return html`<p class="note" role="status">
    ${t(`Deleted “${name}”.`, `已删除“${name}”。`)}
    <button type="button" class="inline" @click=${() => actions.restore()}>${t("Undo", "撤销")}</button>
  </p>`;
}
