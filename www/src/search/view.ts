/** The search lab: play five-in-a-row, measure the search from inside, or settle it by a match. */

import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { read } from "../app/keys";
import { View } from "../app/view";
import { tabBar } from "../ui/parts";
import { addStyles } from "../ui/styles";
import { SEARCH_KEYS } from "./keys";
import "./match";
import "./metrics";
import "./play";
import css from "./search.css";

addStyles(css);

@customElement("ll-search-view")
export class SearchView extends View {
  readonly keys = SEARCH_KEYS;

  protected override render(): TemplateResult {
    const { t, place } = this;
    const { tab = "play" } = read(place.query, SEARCH_KEYS);
    const tabs = [
      [
        "play",
        t("Play", "对弈"),
        t("Five in a row, against a best-first search.", "与最佳优先搜索下五子棋。"),
      ],
      [
        "metrics",
        t("Metrics", "指标"),
        t("How do position ratings settle as the tree grows?", "搜索树生长时，局面评分如何收敛？"),
      ],
      [
        "match",
        t("Match", "对抗赛"),
        t("Did the change make it stronger?", "改动真的让它变强了吗？"),
      ],
    ] as const;
    const panels = {
      play: html`<ll-play .place=${place}></ll-play>`,
      metrics: html`<ll-metrics .place=${place}></ll-metrics>`,
      match: html`<ll-match .place=${place}></ll-match>`,
    };
    return html`<div class="stack">
      ${tabBar(t, tabs, tab, (to) => place.change({ tab: to }))} ${cache(panels[tab])}
    </div>`;
  }
}
