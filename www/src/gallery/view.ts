/** Every generation side by side, and the difference between any two. */

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { anyText, oneOf, read } from "../app/keys";
import type { Query } from "../app/query";
import { View } from "../app/view";
import { gameKeys, loserScore } from "../calculator/state";
import { LAYERS, layerPicker } from "../charts/heatmap";
import type { Scene } from "../charts/plane";
import type { Game, Layer } from "../core";
import { originBadges, rulePicker } from "../rules/parts";
import { builtins, chosenRule, type HeldRule } from "../rules/rule";
import { plain } from "../ui/format";
import { notice } from "../ui/parts";

@customElement("ll-gallery-view")
export class GalleryView extends View {
  readonly keys = { layer: oneOf(LAYERS), first: anyText, second: anyText };

  private get layer(): Layer {
    return read(this.place.query, this.keys).layer ?? "mine";
  }

  /** A map through the rule's example. A click opens that game in the calculator, with `keys`. */
  private renderMap(keys: Query, rule: HeldRule, minus?: HeldRule): TemplateResult {
    const { layer, t } = this;
    const scene: Scene = { rule, minus, layer, game: rule.info.example };
    const open = (game: Game): void =>
      location.assign(this.place.link("calc", { ...keys, ...gameKeys(game), layer }));
    const score = plain(loserScore(scene.game));
    const caption = html`<span class="hint">${t(`The loser scores ${score}`, `负方得分 ${score}`)}</span>
      ${minus ? nothing : originBadges(t, rule)}`;
    return html`<ll-heatmap .scene=${scene} .caption=${caption} .onPick=${open}></ll-heatmap>`;
  }

  private renderDifference(): TemplateResult {
    const { t } = this;
    const { query, change, link } = this.place;
    const first = chosenRule({ rule: query.first ?? "thuai5" });
    const second = chosenRule({ rule: query.second ?? "thuai5-deployed" });
    const keys = { rule: first.name, minus: second.name };
    return html`<section class="card difference">
      <div class="stack">
        <h2>${t("Where two rules differ", "两条规则差在哪里")}</h2>
        ${rulePicker(t, { label: t("This rule", "这条规则"), value: first.name, onChange: (name) => change({ first: name }) })}
        ${rulePicker(t, { label: t("minus", "减去"), value: second.name, onChange: (name) => change({ second: name }) })}
        ${notice(t, first.problem ?? second.problem)}
        <p class="hint">
          ${t(
            "Blue: the first rule pays more. Orange: the second does. The map covers the first rule's domain.",
            "蓝色：第一条规则给分更多；橙色：第二条更多。图的范围取自第一条规则。",
          )}
        </p>
        <a href=${link("calc", { ...keys, layer: this.layer })}>${t("Explore it in the calculator", "在计算器中细看")}</a>
      </div>
      <div>${this.renderMap(keys, first.rule, second.rule)}</div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { t, layer } = this;
    const { change, link } = this.place;
    return html`<div class="stack">
      <div class="toolbar">
        <p>${t("Every generation, each on its own domain and colour scale. Pick a game on any map to open it in the calculator.", "历代规则，各用自己的范围和色标。在任意一张图上选一场比赛，即可在计算器中打开。")}</p>
        ${layerPicker(t, layer, (to) => change({ layer: to }))}
      </div>
      <div class="gallery">
        ${[...builtins()].map(
          ([id, rule]) => html`<section class="card">
            <h2><a href=${link("calc", { rule: id, layer })}>${t(rule.info.name)}</a></h2>
            ${this.renderMap({ rule: id }, rule)}
          </section>`,
        )}
        ${this.renderDifference()}
      </div>
    </div>`;
  }
}
