/** The heatmap with its controls, and the slice through it. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { read } from "../app/keys";
import type { Query, Update } from "../app/query";
import { layerPicker } from "../charts/heatmap";
import "../charts/line-chart";
import { FORMATS, identity, type Scene, saveHeatmap, withPlane } from "../charts/plane";
import { attempt, type Game, type Lines, type PlaneWindow, withLoserScore } from "../core";
import { rulePicker } from "../rules/parts";
import type { Look, Translate } from "../ui/element";
import { outcome } from "../ui/outcome";
import { segmented } from "../ui/parts";
import { slider } from "../ui/slider";
import { CALCULATOR_KEYS, gameKeys, loserScore, windowKeys } from "./state";

/** A scene, with the state that it was read from and the way to change that. */
export interface CardInputs {
  readonly t: Translate;
  readonly look: Look;
  readonly query: Query;
  readonly change: Update;
  readonly scene: Scene;
  /** Whether a field holds something that the scene could not take. */
  readonly slipped: boolean;
}

/** A heatmap whose clicks and zooms change the game and the window in the URL. */
export function linkedHeatmap(scene: Scene, change: Update, tools: unknown): TemplateResult {
  return html`<ll-heatmap
    .scene=${scene}
    .tools=${tools}
    .onPick=${(game: Game) => change(gameKeys(game))}
    .onWindow=${(window: PlaneWindow | undefined) => change(windowKeys(window), window && "window")}
  ></ll-heatmap>`;
}

export function loserScoreSlider(t: Translate, scene: Scene, change: Update): TemplateResult {
  const { domain, score_step: step } = scene.rule.info;
  return slider({
    label: t("Loser's score", "负方得分"),
    value: loserScore(scene.game),
    min: domain.scores[0],
    max: domain.scores[1],
    step,
    onChange: (score) => {
      const game = attempt(() => withLoserScore(scene.game, score)).value;
      if (game) change(gameKeys(game), "loser's score");
    },
  });
}

export function mapCard({ t, look, query, change, scene, slipped }: CardInputs): TemplateResult {
  const unshade = html`<button type="button" @click=${() => change({ shade: undefined })}>
    ${t("Hide hatching", "隐藏斜线")}
  </button>`;
  const layers = layerPicker(t, scene.layer, (layer) => change({ layer }));
  return html`<section class="card map-card" aria-label=${t("Heatmap", "热力图")}>
    ${outcome(t, slipped, linkedHeatmap(scene, change, [layers, scene.shade ? unshade : nothing]))}
    ${loserScoreSlider(t, scene, change)}
    <div class="toolbar">
      ${rulePicker(t, {
        label: t("Difference from", "与之求差"),
        value: scene.minus ? query.minus : undefined,
        none: t("No other rule", "不比较"),
        onChange: (minus) => change({ minus }),
      })}
      <div class="row" role="group" aria-label=${t("Save the heatmap", "保存热力图")}>
        <span class="hint" aria-hidden="true">${t("Save", "保存")}</span>
        ${FORMATS.map(
          (format) =>
            html`<button type="button" ?disabled=${slipped} @click=${(event: Event) => saveHeatmap(event.target as Element, scene, look, format)}>${format.toUpperCase()}</button>`,
        )}
      </div>
    </div>
  </section>`;
}

export function sliceCard({ t, look, query, change, scene, slipped }: CardInputs): TemplateResult {
  const { slice: along = "score" } = read(query, CALCULATOR_KEYS);
  const lines = (): Lines => withPlane(scene, (plane) => plane.slice(along, look.lang));
  return html`<section class="card slice-card">
    <div class="toolbar">
      <h2>${t("Slice through this game", "只改一个量会怎样")}</h2>
      ${segmented({
        label: t("What varies", "变化的量"),
        options: [
          ["score", t("By score", "按得分差")],
          ["rating", t("By rating", "按天梯分差")],
        ],
        value: along,
        onChange: (slice) => change({ slice }),
      })}
    </div>
    ${outcome(t, slipped, html`<ll-lines .lines=${guard([...identity(scene), along, look.lang], lines)}></ll-lines>`)}
  </section>`;
}
