/** Choosing the search's switches. A configuration is its switches' names joined by `+`. */

import { html, nothing, type TemplateResult } from "lit";
import { read } from "../app/keys";
import type { Query, Update } from "../app/query";
import type { Translate } from "../ui/element";
import { numberRow } from "../ui/fields";
import { replaced } from "../ui/lists";
import "../ui/fold";
import { checkBox, dropDown } from "../ui/parts";
import { MOST_COMPARED, SEARCH_KEYS } from "./keys";

export const STRONGEST = "ld+freeze+frd-r5+exp";
const COMPARED = ["none", "ld+freeze+frd-r5", STRONGEST];
const FRD = /frd-(r|tn)_?(\d+)(?::(\d+))?/;

export function comparedConfigs(query: Query): string[] {
  return read(query, SEARCH_KEYS).configs ?? COMPARED;
}

export function configForm(
  t: Translate,
  config: string,
  onChange: (config: string) => void,
): TemplateResult {
  const words = config.split("+");
  const [, kind = "", thousands = "5", step = "1"] = FRD.exec(config) ?? [];
  const change = (on: (word: string) => boolean, decay: [string, unknown, unknown]): void => {
    const frd =
      decay[0] && `frd-${decay[0]}${decay[1]}${Number(decay[2]) === 1 ? "" : `:${decay[2]}`}`;
    const chosen = ["lar", "ld", "freeze", frd, "exp"].filter((word) =>
      word === frd ? frd : on(word),
    );
    onChange(chosen.join("+") || "none");
  };
  const toggle = (word: string, label: string): TemplateResult =>
    checkBox(label, words.includes(word), (on) =>
      change((other) => (other === word ? on : words.includes(other)), [kind, thousands, step]),
    );
  const setDecay = (...decay: [string, unknown, unknown]): void =>
    change((word) => words.includes(word), decay);
  const decayNumbers = html`${numberRow({
    label: t("Beyond this many thousands", "超过几千分时生效"),
    value: Number(thousands),
    whole: [0, 32],
    onChange: (to) => setDecay(kind, to, step),
  })}
  ${numberRow({ label: t("Step toward zero", "向零靠近的步长"), value: Number(step), whole: [1, 100], onChange: (to) => setDecay(kind, thousands, to) })}`;
  return html`${toggle("lar", t("LAR: keep 40% of a leaf's old rating", "LAR：首次展开时保留四成原评分"))}
  ${toggle("ld", t("LD: half the nodes to the best move, a quarter to the next", "LD：最佳着法分一半节点，次佳分四分之一"))}
  ${toggle("freeze", t("Freeze: a culled node keeps its rating", "冻结：被剔除的节点评分不再改变"))}
  ${toggle("exp", t("EXP: only forcing moves, where there are any", "EXP：有先手着法时只考虑它们"))}
  ${dropDown({
    label: "FRD",
    options: [
      ["", t("Off", "关闭")],
      ["r", t("R: decay, then compare", "R：先衰减再比较")],
      ["tn", t("TN: compare, then decay", "TN：先比较再衰减")],
    ],
    value: kind,
    onChange: (to) => setDecay(to, thousands, step),
  })}
  ${kind ? decayNumbers : nothing}`;
}

/** The configurations being compared, each folded under its name. */
export function configList(t: Translate, query: Query, change: Update): TemplateResult {
  const configs = comparedConfigs(query);
  const set = (list: string[]): void => change({ configs: list.join(",") }, "configs");
  const fold = (config: string, i: number): TemplateResult => {
    const remove = html`<div><button type="button" @click=${() => set(configs.filter((_, other) => other !== i))}>${t("Remove", "移除")}</button></div>`;
    const edit = (to: string): void => set(replaced(configs, i, to));
    return html`<ll-fold .heading=${config} .content=${() => [configForm(t, config, edit), configs.length > 1 ? remove : nothing]}></ll-fold>`;
  };
  const unused = [...COMPARED, "ld", "exp", "ld+exp", "lar+ld", "lar+ld+exp"].find(
    (config) => !configs.includes(config),
  );
  return html`${configs.map(fold)}
    <div>
      <button type="button" ?disabled=${configs.length >= MOST_COMPARED} @click=${() => set([...configs, unused ?? "none"])}>
        ${t("Add a configuration", "添加一组配置")}
      </button>
    </div>`;
}
