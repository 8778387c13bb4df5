/** A rank rule in the URL, and the form that edits it: a preset, and any changes to it. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Policy, Preset } from "../../generated/ranks";
import { read } from "../app/keys";
import { type Query, type Update, without } from "../app/query";
import type { Problem } from "../core";
import type { Translate } from "../ui/element";
import { checkWhole, numberRow } from "../ui/fields";
import { replaced } from "../ui/lists";
import { checkBox, dropDown } from "../ui/parts";
import { EDIT_KEYS } from "./keys";

/** The keys of the rule being compared are those of the first, with this in front. */
export type Prefix = "" | "vs_";

export interface Design {
  readonly prefix: Prefix;
  readonly preset: Preset;
  readonly policy: Policy;
}

const EDITS = Object.keys(EDIT_KEYS);

export function readDesign(query: Query, prefix: Prefix, preset: Preset): Design {
  const own = Object.fromEntries(EDITS.map((key) => [key, query[prefix + key]]));
  const base = preset.window;
  const {
    games_judged: games = base.games,
    up = base.up,
    down = base.down,
    early = base.early,
    hold: holds = preset.holds,
  } = read(own, EDIT_KEYS);
  return { prefix, preset, policy: { window: { games, up, down, early }, holds } };
}

function presetName(t: Translate, { name, server, band: [lowest, highest] }: Preset): string {
  return server === "tom"
    ? t(name)
    : `${t(name)} ${lowest === highest ? lowest : `${lowest}–${highest}`}`;
}

export function designName(t: Translate, { preset, policy }: Design): string {
  const edited = JSON.stringify(policy) !== JSON.stringify(readDesign({}, "", preset).policy);
  return presetName(t, preset) + (edited ? t(" (changed)", "（已修改）") : "");
}

/** The rule in a sentence. */
export function inWords(t: Translate, { window, holds }: Policy): string {
  const { games, up, down, early } = window;
  const clauses = [
    up[0] !== undefined && t(`${up[0]} wins, up one`, `${up[0]} 胜升一级`),
    up[1] !== undefined && t(`${up[1]} wins, up two`, `${up[1]} 胜升两级`),
    down[0] !== undefined && t(`${down[0]} losses, down one`, `${down[0]} 负降一级`),
    down[1] !== undefined && t(`${down[1]} losses, down two`, `${down[1]} 负降两级`),
  ].filter(Boolean);
  const rules = clauses.join(t("; ", "，")) || t("nothing changes the rank", "段位从不改变");
  const jumps = [up, down].some(([one, two]) => one !== undefined && two !== undefined);
  const atOnce =
    holds && jumps
      ? t(
          " A threshold counts before the window is full, but a change of one rank waits while two are still in reach.",
          "窗口未满时也判定门槛，但只要还有可能跳两级，就暂不结算一级的升降。",
        )
      : t(" The first threshold met counts at once.", "先达到的门槛立即生效。") +
        (jumps ? t(" So a jump of two never comes first.", "因此实际不会跳两级。") : "");
  const timing = early
    ? atOnce
    : t(` Nothing moves before game ${games} at a rank.`, `在一个段位下满 ${games} 局才开始判定。`);
  return t(`Of the last ${games} games: ${rules}.`, `最近 ${games} 局中：${rules}。`) + timing;
}

export function presetPicker(
  t: Translate,
  label: string,
  presets: readonly Preset[],
  design: Design,
  change: Update,
): TemplateResult {
  const { prefix } = design;
  const id = ({ server, band }: Preset): string => `${server} ${band[0]}`;
  const choose = (value: string): void => {
    const [server, rank] = value.split(" ");
    change({
      ...without(EDITS.map((key) => prefix + key)),
      [`${prefix}preset`]: server,
      [`${prefix}rank`]: server === "tom" ? undefined : rank,
    });
  };
  const options = presets.map((preset) => {
    const isChosen = id(preset) === id(design.preset);
    return [id(preset), isChosen ? designName(t, design) : presetName(t, preset)] as const;
  });
  return html`${dropDown({ label, options, value: id(design.preset), onChange: choose })}
    <p>${inWords(t, design.policy)}</p>
    <p class="hint">${t(design.preset.source)}</p>`;
}

export function designForm(
  t: Translate,
  { prefix, policy: { window, holds } }: Design,
  change: Update,
): TemplateResult {
  const set = (key: keyof typeof EDIT_KEYS, value: unknown): void =>
    change({ [prefix + key]: String(value) }, prefix + key);
  const threshold = (key: "up" | "down", index: 0 | 1, label: string): TemplateResult => {
    const value = window[key][index];
    const setTo = (to: number | undefined): void => set(key, replaced(window[key], index, to));
    const toggled = (event: Event): void =>
      setTo((event.target as HTMLInputElement).checked ? window.games - 1 + index : undefined);
    const check = (typed: number): Problem | undefined => checkWhole(typed, true);
    const field = html`<ll-number .label=${label} .value=${value} .check=${check} .onChange=${setTo}></ll-number>`;
    return html`<div class="number-row threshold">
      <label class="check"><input type="checkbox" .checked=${live(value !== undefined)} @change=${toggled} />${label}</label>
      ${value === undefined ? nothing : field}
    </div>`;
  };
  return html`${numberRow({
    label: t("Games in the window", "窗口局数"),
    value: window.games,
    whole: true,
    onChange: (games) => set("games_judged", games),
  })}
  ${threshold("up", 0, t("Wins for up one", "升一级所需胜局"))} ${threshold("up", 1, t("Wins for up two", "升两级所需胜局"))}
  ${threshold("down", 0, t("Losses for down one", "降一级所需负局"))} ${threshold("down", 1, t("Losses for down two", "降两级所需负局"))}
  ${checkBox(t("Count a threshold before the window is full", "窗口未满时也判定门槛"), window.early, (on) => set("early", on))}
  ${window.early ? checkBox(t("Hold one rank back while two are in reach", "还可能跳两级时暂不结算一级"), holds, (on) => set("hold", on)) : nothing}`;
}
