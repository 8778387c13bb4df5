/** Hands the reader a file, and has other ways for browsers that drop downloads without a word. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import "./copy-button";
import { Ui } from "./element";

/** WeChat, QQ and their like, and any other app's Android WebView. */
const IN_APP = /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|Lark\/|; wv\)/;
/** A phone stalls on a text field with more bytes than this. */
const MOST_TEXT = 2_000_000;
const HINT_MS = 12_000;

/** `from` is any element of the page or of the embedded calculator that the file was asked of. */
export function download(
  from: Element,
  name: string,
  content: Blob | string,
  type: string = "text/plain",
): void {
  const isText = typeof content === "string";
  // Without a byte-order mark, Excel reads a CSV file in the local code page.
  const mark = isText && type === "text/csv" && /\P{ASCII}/u.test(content) ? "\ufeff" : "";
  const file = new File([mark, content], name, { type: isText ? type : content.type });
  const root = from.isConnected ? (from.getRootNode() as ParentNode) : document;
  const sheet = root.querySelector<SaveSheet>("ll-save");
  if (sheet && IN_APP.test(navigator.userAgent)) void sheet.open(file);
  else {
    save(file);
    if (matchMedia("(pointer: coarse)").matches) sheet?.hint(file);
  }
}

function save(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An app saves a pressed picture by its address, and cannot read a `blob:` one. */
function dataUrl(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
}

interface Offer {
  readonly file: File;
  readonly picture?: string;
  readonly text?: string;
}

@customElement("ll-save")
export class SaveSheet extends Ui {
  @state() private offer: Offer | undefined;
  /** A file that has been sent to the browser, which may have dropped it. */
  @state() private sent: File | undefined;
  @state() private shareFailed = false;

  hint(file: File): void {
    this.sent = file;
    setTimeout(() => {
      if (this.sent === file) this.sent = undefined;
    }, HINT_MS);
  }

  async open(file: File): Promise<void> {
    if (file.type === "image/png") this.offer = { file, picture: await dataUrl(file) };
    else this.offer = file.size > MOST_TEXT ? { file } : { file, text: await file.text() };
    [this.sent, this.shareFailed] = [undefined, false];
    await this.updateComplete;
    this.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  }

  private share(file: File): void {
    navigator.share({ files: [file] }).catch((error: Error) => {
      this.shareFailed = error.name !== "AbortError";
    });
  }

  private renderContent({ file, picture, text }: Offer): TemplateResult {
    const { t } = this;
    if (picture) {
      return html`<p>${t("Press and hold the picture to save or send it.", "长按图片即可保存或发送。")}</p>
        <img src=${picture} alt=${file.name} />`;
    }
    if (text === undefined) {
      return html`<p>${t("This file is too long to copy as text.", "文件太长，无法作为文本复制。")}</p>`;
    }
    return html`<label class="field tall">
      <span>${t("Copy this text into a file of that name.", "复制以下文本，粘贴到同名文件中。")}</span>
      <textarea readonly rows="6" wrap="off" .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
    </label>`;
  }

  private renderSheet(offer: Offer): TemplateResult {
    const { t, shareFailed } = this;
    const { file, text } = offer;
    const canShare = !shareFailed && navigator.canShare?.({ files: [file] });
    return html`<dialog class="card" aria-label=${file.name} @close=${() => (this.offer = undefined)}>
      <div class="stack">
        <div class="toolbar">
          <h2>${file.name}</h2>
          <button type="button" @click=${() => this.querySelector("dialog")?.close()}>${t("Close", "关闭")}</button>
        </div>
        ${this.renderContent(offer)}
        <div class="row">
          ${canShare ? html`<button type="button" class="primary" @click=${() => this.share(file)}>${t("Share…", "分享…")}</button>` : nothing}
          ${text === undefined ? nothing : html`<ll-copy .label=${t("Copy", "复制")} .text=${text}></ll-copy>`}
          <button type="button" @click=${() => save(file)}>${t("Download", "下载")}</button>
        </div>
        ${shareFailed ? html`<p class="notice" role="alert">${t("This app would not share the file.", "当前应用无法分享此文件。")}</p>` : nothing}
        <p class="hint">${t(
          "Apps such as WeChat and QQ block downloads. Their menu can open this page in your browser.",
          "微信、QQ 等应用会拦截下载，可从右上角菜单选择“在浏览器中打开”。",
        )}</p>
      </div>
    </dialog>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t, offer, sent } = this;
    if (offer) return this.renderSheet(offer);
    if (!sent) return nothing;
    return html`<p class="card toolbar">
      ${t("No file arrived?", "没有收到文件？")}
      <button type="button" @click=${() => this.open(sent)}>${t("Other ways", "其他方式")}</button>
    </p>`;
  }
}
