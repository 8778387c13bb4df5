/** A rank rule in the URL, and the form that edits it: a preset, and any changes to it. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Preset, RankWindow } from "../../generated/ranks";
import { count, type Query, type Update } from "../app/query";
import type { Translate } from "../ui/element";
import { numberRow } from "../ui/fields";
import { replaced } from "../ui/lists";
import { checkBox, dropDown } from "../ui/parts";

/** The keys of the rule being compared are those of the first, with this in front. */
export type Prefix = "" | "vs_";

export interface Design {
  readonly prefix: Prefix;
  readonly preset: Preset;
  readonly window: RankWindow;
}

const EDITS = ["games_judged", "up", "down", "early"] as const;

type Pair = RankWindow["up"];

export function readDesign(query: Query, prefix: Prefix, preset: Preset): Design {
  const [games, up, down, early] = EDITS.map((key) => query[prefix + key]);
  const pair = (text: string | undefined, fallback: Pair): Pair => {
    const [one, two] = text?.split(",").map(count) ?? fallback;
    return [one, two];
  };
  const base = preset.window;
  const window = {
    games: count(games) ?? base.games,
    up: pair(up, base.up),
    down: pair(down, base.down),
    early: early === undefined ? base.early : early === "true",
  };
  return { prefix, preset, window };
}

function presetName(t: Translate, { name, server, band: [lowest, highest] }: Preset): string {
  return server === "tom"
    ? t(name)
    : `${t(name)} ${lowest === highest ? lowest : `${lowest}–${highest}`}`;
}

export function designName(t: Translate, { preset, window }: Design): string {
  const edited = JSON.stringify(window) !== JSON.stringify(readDesign({}, "", preset).window);
  return presetName(t, preset) + (edited ? t(" (changed)", "（已修改）") : "");
}

/** The rule in a sentence. */
export function inWords(t: Translate, { games, up, down, early }: RankWindow): string {
  const clauses = [
    up[0] !== undefined && t(`${up[0]} wins, up one`, `${up[0]} 胜升一级`),
    up[1] !== undefined && t(`${up[1]} wins, up two`, `${up[1]} 胜升两级`),
    down[0] !== undefined && t(`${down[0]} losses, down one`, `${down[0]} 负降一级`),
    down[1] !== undefined && t(`${down[1]} losses, down two`, `${down[1]} 负降两级`),
  ].filter(Boolean);
  const rules = clauses.join(t("; ", "，")) || t("nothing changes the rank", "段位从不改变");
  const jumps = [up, down].some(([one, two]) => one !== undefined && two !== undefined);
  const timing = early
    ? t(" The first threshold met counts at once.", "先达到的门槛立即生效。") +
      (jumps ? t(" So a jump of two never comes first.", "因此实际不会跳两级。") : "")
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
    const cleared = Object.fromEntries(EDITS.map((key) => [prefix + key, undefined]));
    change({
      ...cleared,
      [`${prefix}preset`]: server,
      [`${prefix}rank`]: server === "tom" ? undefined : rank,
    });
  };
  const options = presets.map((preset) => [id(preset), presetName(t, preset)] as const);
  return html`${dropDown({ label, options, value: id(design.preset), onChange: choose })}
    <p>${inWords(t, design.window)}</p>
    <p class="hint">${t(design.preset.source)}</p>`;
}

export function designForm(
  t: Translate,
  { prefix, window }: Design,
  change: Update,
): TemplateResult {
  const set = (key: (typeof EDITS)[number], value: unknown): void =>
    change({ [prefix + key]: String(value) }, prefix + key);
  const threshold = (key: "up" | "down", index: 0 | 1, label: string): TemplateResult => {
    const value = window[key][index];
    const setTo = (to: number | undefined): void => set(key, replaced(window[key], index, to));
    const toggled = (event: Event): void =>
      setTo((event.target as HTMLInputElement).checked ? window.games - 1 + index : undefined);
    const field = html`<ll-number .label=${label} .value=${value} .onChange=${(to: number) => setTo(count(String(to)))}></ll-number>`;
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
  ${checkBox(t("Count a threshold before the window is full", "窗口未满时也判定门槛"), window.early, (on) => set("early", on))}`;
}
