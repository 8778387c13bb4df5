/** The frame of the site: its header, and whichever view the URL names. */

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { switchKeys } from "../calculator/state";
import type { Lang, Theme } from "../core";
import { onStored } from "../platform/offline";
import { loadDrafts } from "../rules/drafts";
import { ruleKeys } from "../rules/rule";
import { asLang, asTheme, languageTag, Root } from "../ui/root";
import { footer } from "./footer";
import { anyText } from "./keys";
import { reloadKeeping, takeLeft } from "./left";
import { linkNotice, viewNotice } from "./link-notice";
import { prefer, preference } from "./preferences";
import type { Query, Update } from "./query";
import { href, type Route, Router } from "./router";
import type { View } from "./view";
import { VIEWS, type ViewEntry } from "./views";

/** The keys that go along from view to view. */
const SHARED_KEYS = { rule: anyText, set: anyText, lang: asLang, theme: asTheme };

/** Setting an attribute to the value that it has can still restyle the whole page. */
function assign<T, K extends keyof T>(target: T, key: K, value: T[K]): void {
  if (target[key] !== value) target[key] = value;
}

@customElement("ladderlab-app")
export class Shell extends Root {
  private readonly router = new Router(this);
  /** Each view is made once, so that its work survives a visit to another. */
  private readonly views = new Map<string, View | "loading" | "failed">();
  private readonly left = takeLeft();

  constructor() {
    super();
    loadDrafts();
    onStored(() => this.requestUpdate());
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get entry(): ViewEntry {
    return VIEWS.find(({ name }) => name === this.router.route.view) ?? VIEWS[0];
  }

  protected override chosenLook(): { lang: Lang | undefined; theme: Theme | undefined } {
    const { query } = this.router.route;
    return {
      lang: asLang(query.lang) ?? asLang(preference("lang")),
      theme: asTheme(query.theme) ?? asTheme(preference("theme")),
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.left.set(this.entry.name, this.router.route.query);
    assign(document.documentElement, "lang", languageTag(this.look.lang));
    assign(document, "title", `${this.t(this.entry.title)} · ladderlab`);
    assign(this.dataset, "theme", this.look.theme);
  }

  private patched(patch: Query): Route {
    return { view: this.entry.name, query: { ...this.router.route.query, ...patch } };
  }

  private readonly change: Update = (patch, gesture) =>
    this.router.go(this.patched(patch), gesture);

  private readonly replace = (patch: Query): void => this.router.replace(this.patched(patch));

  private readonly link = (view: string, query?: Query): string => {
    const { rule, set, lang, theme } = this.router.route.query;
    const last = this.left.get(view);
    const switched = (): Query => (view === "calc" ? switchKeys(last ?? {}, rule) : ruleKeys(rule));
    const own = query ?? (last?.rule === rule ? last : { ...last, ...switched() });
    const carried = query?.rule === undefined ? { rule, set } : {};
    return href({ view, query: { ...own, ...carried, lang, theme } });
  };

  private choose(name: "lang" | "theme", value: string): void {
    prefer(name, value);
    // A shared link should keep its language, but take the reader's own theme.
    this.change({ [name]: name === "lang" ? value : undefined });
    this.requestUpdate();
  }

  private async load({ name, create }: ViewEntry): Promise<void> {
    this.views.set(name, "loading");
    try {
      this.views.set(name, await create());
    } catch {
      this.views.set(name, "failed");
    }
    this.requestUpdate();
  }

  private renderView(): unknown {
    const { entry, t } = this;
    const view = this.views.get(entry.name);
    if (view === undefined) void this.load(entry);
    if (view === undefined || view === "loading") {
      return html`<p class="hint loading" role="status">${t("Loading…", "加载中…")}</p>`;
    }
    if (view === "failed") {
      return html`<p class="notice" role="alert">
        ${t(
          "This part could not be loaded. The network may be off, or the site may have been updated. A reload keeps your work.",
          "这部分未能加载，可能是网络断开或网站已更新。重新加载不会丢失你的内容。",
        )}
        <button type="button" @click=${() => reloadKeeping(this.left)}>${t("Reload", "重新加载")}</button>
      </p>`;
    }
    const { change, replace, link } = this;
    const { query } = this.router.route;
    view.place = { query, change, replace, link };
    return html`${linkNotice(t, query, { ...view.keys, ...SHARED_KEYS }, change)}${view}`;
  }

  /** index.html has the message. */
  protected override renderUnsupported(): typeof nothing {
    return nothing;
  }

  protected override renderRunning(): TemplateResult {
    const { t, look, entry } = this;
    const otherLang = look.lang === "en" ? "zh" : "en";
    const dark = look.theme === "dark";
    return html`<header class="masthead">
        <a class="brand" href=${this.link("calc")}>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect width="32" height="32" rx="7" />
            <path d="M6 24h7v-7h6v-7h7" />
          </svg>
          ladderlab
        </a>
        <nav aria-label=${t("Views", "页面")}>
          ${VIEWS.map(
            ({ name, title }) =>
              html`<a href=${this.link(name)} aria-current=${name === entry.name ? "page" : nothing}>${t(title)}</a>`,
          )}
        </nav>
        <div class="row">
          <button type="button" class="quiet" lang=${languageTag(otherLang)} @click=${() => this.choose("lang", otherLang)}>
            ${t("中文", "English")}
          </button>
          <button
            type="button"
            class="quiet icon"
            aria-label=${t("Dark theme", "深色主题")}
            aria-pressed=${dark}
            @click=${() => this.choose("theme", dark ? "light" : "dark")}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <circle cx="10" cy="10" r="7" /><path class="solid" d="M10 3a7 7 0 0 1 0 14z" />
            </svg>
          </button>
        </div>
      </header>
      <main>
        <h1 class="unseen">${t(entry.title)}</h1>
        ${viewNotice(
          t,
          this.router.route.view,
          VIEWS.map(({ name }) => name),
        )}
        ${this.renderView()}
      </main>
      ${footer(t)}
      <ll-save></ll-save>`;
  }
}
