/** Says which parts of the address have no effect. */

import { html, nothing } from "lit";
import { suggestion } from "../core";
import type { Translate } from "../ui/element";
import { type Part, withCode } from "../ui/parts";
import { ignored, type Keys } from "./keys";
import { type Query, type Update, without } from "./query";

/** A link can hold anything, at any length. */
const MOST_SAID = 5;
const short = (text: string = ""): string => text.slice(0, 40).replaceAll("`", "'");

export function linkNotice(t: Translate, query: Query, keys: Keys, change: Update): Part {
  const { unknown, unreadable } = ignored(query, keys);
  const sentences = [
    ...unreadable.map((key) => {
      const pair = `\`${key}=${short(query[key])}\``;
      return t(
        `The link's ${pair} could not be read, so the default is shown.`,
        `无法读取链接中的 ${pair}，已改用默认值。`,
      );
    }),
    ...unknown.slice(0, MOST_SAID).map((written) => {
      const key = short(written);
      const help = t(suggestion(key, Object.keys(keys)));
      return t(
        `The link's \`${key}\` is no key of this view, so it is ignored. ${help}`,
        `链接中的 \`${key}\` 不是此页面的参数，已忽略。${help}`,
      );
    }),
  ];
  if (sentences.length === 0) return nothing;
  return html`<p class="notice link-notice" role="alert">
    ${withCode(sentences.join(" "))}
    <button type="button" class="inline" @click=${() => change(without([...unknown, ...unreadable]))}>
      ${t("Remove from the link", "从链接中移除")}
    </button>
  </p>`;
}

export function viewNotice(t: Translate, name: string, views: string[]): Part {
  if (name === "" || views.includes(name)) return nothing;
  const said = t(`There is no view \`${short(name)}\`. `, `没有名为 \`${short(name)}\` 的页面。`);
  return html`<p class="notice link-notice" role="alert">${withCode(said + t(suggestion(short(name), views)))}</p>`;
}
