/** The calculator for other pages. It leaves their URL, storage and styles alone. */

import { html, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Query, Update } from "../app/query";
import "../calculator/calculator";
import { openKeys } from "../calculator/state";
import { type Attempt, attempt, type Game, type Given, type Lang, type Theme } from "../core";
import floors from "../platform/floors.json";
import { DEFAULT_RULE, fromSource, type HeldRule, named } from "../rules/rule";
import { notice } from "../ui/parts";
import { asLang, asTheme, languageTag, Root } from "../ui/root";
import css from "./element.css";
import type { LadderCalculatorElement } from "./types";

/** The attributes that give the game to open on. */
const OPENING = ["ratings", "scores", "with"] as const;

/** The language of the nearest element that has one, looking out through shadow roots. */
function inheritedLang(element: Element): string | null {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? inheritedLang(root.host) : null);
}

@customElement("ladder-calculator")
export class LadderCalculator extends Root implements LadderCalculatorElement {
  static override styles = unsafeCSS(css);

  @property() rule: string | null = null;
  @property() source: string | null = null;
  @property() theme: string | null = null;
  @property() ratings: string | null = null;
  @property() scores: string | null = null;
  @property() with: string | null = null;

  /** What the reader has changed. */
  @state() private edits: Query = {};
  private loaded: Attempt<HeldRule> | undefined;
  private readonly langs = new MutationObserver(() => this.requestUpdate());

  private readonly change: Update = (patch) => {
    this.edits = { ...this.edits, ...patch };
  };

  show(game: Game, given: readonly Given[] = []): void {
    this.edits = openKeys(game, given);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Documentation sites switch language without loading a new page.
    for (const root of [this, this.ownerDocument]) {
      this.langs.observe(root, { attributeFilter: ["lang"], subtree: true });
    }
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.langs.disconnect();
  }

  protected override chosenLook(): { lang: Lang | undefined; theme: Theme | undefined } {
    return { lang: asLang(inheritedLang(this)), theme: asTheme(this.theme) };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const newRule = changed.has("rule") || changed.has("source");
    if (newRule) this.loaded = undefined;
    // A game that was shown along with the new rule is meant for it.
    if (changed.has("edits")) return;
    if (newRule) this.edits = {};
    for (const key of OPENING) {
      if (changed.has(key)) this.change({ [key]: this[key] ?? undefined });
    }
  }

  private renderCalculator(rule: HeldRule): TemplateResult {
    const opening = Object.fromEntries(OPENING.map((key) => [key, this[key] ?? undefined]));
    return html`<ll-calculator
      .query=${{ ...opening, ...this.edits, rule: rule.nameInPage }}
      .change=${this.change}
      .heading=${html`<b>${this.t(rule.info.name)}</b>`}
    ></ll-calculator>`;
  }

  protected override renderRunning(): TemplateResult {
    const { source, rule, look } = this;
    this.loaded ??= attempt(() =>
      typeof source === "string" ? fromSource(source) : named(rule?.trim() ?? DEFAULT_RULE),
    );
    const { value, problem } = this.loaded;
    return html`<div class="frame">
      <div class="ladderlab" lang=${languageTag(look.lang)} data-theme=${look.theme}>
        ${value ? this.renderCalculator(value) : notice(this.t, problem)}
        <ll-save></ll-save>
      </div>
    </div>`;
  }

  protected override renderUnsupported(): TemplateResult {
    const browsers = `Chrome ${floors.chrome}, Firefox ${floors.firefox}, Safari (iOS) ${floors.safari}`;
    return html`<div class="ladderlab" data-theme=${this.look.theme}>
      <p class="notice" role="alert">
        <span lang="en">The calculator needs WebAssembly, which this browser lacks or this site blocks. These browsers and later ones will do: ${browsers}.</span><br />
        <span lang="zh-Hans">计算器需要 WebAssembly，而当前浏览器不支持，或被本站拦截。请使用这些浏览器或更新的版本：${browsers}。</span>
      </p>
    </div>`;
  }
}
