/** The base of the outermost elements, which start the core and decide language and theme. */

import { ContextProvider } from "@lit/context";
import { LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Lang, Theme } from "../core";
import { startIfSupported } from "../platform/support";
import { type Look, lookContext, slipsContext, translator } from "./element";

export const PREFERS_DARK = "(prefers-color-scheme: dark)";

export function asLang(tag: string | null | undefined): Lang | undefined {
  return (["en", "zh"] as const).find((lang) => tag?.toLowerCase().startsWith(lang));
}

export function asTheme(name: string | null | undefined): Theme | undefined {
  return name === "light" || name === "dark" ? name : undefined;
}

export function languageTag(lang: Lang): string {
  return lang === "zh" ? "zh-Hans" : "en";
}

export abstract class Root extends LitElement {
  @state() private core: "starting" | "running" | "unsupported" = "starting";
  private readonly prefersDark = matchMedia(PREFERS_DARK);
  private readonly provider = new ContextProvider(this, { context: lookContext });
  private readonly slippedFields = new Set<Element>();
  private readonly mark = (field: Element, slipped: boolean): void => {
    this.slippedFields[slipped ? "add" : "delete"](field);
    const any = this.slippedFields.size > 0;
    if (any !== this.slips.value.any) this.slips.setValue({ any, mark: this.mark });
  };
  private readonly slips: ContextProvider<typeof slipsContext> = new ContextProvider(this, {
    context: slipsContext,
    initialValue: { any: false, mark: this.mark },
  });
  private readonly refresh = (): void => this.requestUpdate();
  protected look: Look = { lang: "en", theme: "light" };
  protected readonly t = translator(() => this.look.lang);

  /** What the reader or the page has asked for. The browser decides the rest. */
  protected abstract chosenLook(): { lang: Lang | undefined; theme: Theme | undefined };

  protected abstract renderRunning(): TemplateResult;

  protected abstract renderUnsupported(): TemplateResult | typeof nothing;

  override connectedCallback(): void {
    super.connectedCallback();
    this.prefersDark.addEventListener("change", this.refresh);
    startIfSupported().then(
      () => (this.core = "running"),
      () => (this.core = "unsupported"),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.prefersDark.removeEventListener("change", this.refresh);
  }

  protected override willUpdate(_changed: PropertyValues): void {
    const chosen = this.chosenLook();
    const lang = chosen.lang ?? navigator.languages.map(asLang).find(Boolean) ?? "en";
    const theme = chosen.theme ?? (this.prefersDark.matches ? "dark" : "light");
    if (lang !== this.look.lang || theme !== this.look.theme) this.look = { lang, theme };
    this.provider.setValue(this.look);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.core === "running") return this.renderRunning();
    return this.core === "starting" ? nothing : this.renderUnsupported();
  }
}
