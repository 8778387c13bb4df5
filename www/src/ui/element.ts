/** The base of every component: light DOM, and the reader's language and theme. */

import { ContextConsumer, createContext } from "@lit/context";
import { LitElement } from "lit";
import type { Lang, Text, Theme } from "../core";

export interface Look {
  readonly lang: Lang;
  readonly theme: Theme;
}

export const lookContext = createContext<Look>(Symbol("look"));

/** The fields that hold something unusable. While there is one, no result answers what is on screen. */
export interface Slips {
  readonly any: boolean;
  mark(field: Element, slipped: boolean): void;
}

export const slipsContext = createContext<Slips>(Symbol("slips"));

/** Picks a wording: from a pair written in place, or from a text of the core's. */
export interface Translate {
  (en: string, zh: string): string;
  (text: Text): string;
}

export function translator(lang: () => Lang): Translate {
  return (text: string | Text, zh: string = ""): string =>
    (typeof text === "string" ? { en: text, zh } : text)[lang()];
}

let nextId = 0;

export class Ui extends LitElement {
  private readonly consumer = new ContextConsumer(this, { context: lookContext, subscribe: true });
  protected readonly slips = new ContextConsumer(this, { context: slipsContext, subscribe: true });
  /** A prefix for this element's own ids. */
  protected readonly uid = `ll${nextId++}`;
  protected readonly t = translator(() => this.look.lang);

  protected get look(): Look {
    return this.consumer.value ?? { lang: "en", theme: "light" };
  }

  /** Whether some field's text is not the value that results were made from. */
  get slipped(): boolean {
    return this.slips.value?.any ?? false;
  }

  /** One style sheet and one tree of ids serve the whole page. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
