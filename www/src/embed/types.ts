import type { Game, Given } from "../../generated/calculator.js";

/** `<ladder-calculator>`. Each property follows the attribute of its name. */
export interface LadderCalculatorElement extends HTMLElement {
  /** A built-in rule's id, or the token of a share link. */
  rule: string | null;
  /** The text of a rule file, in place of `rule`. */
  source: string | null;
  /** "light" or "dark". By default it is the reader's system's. */
  theme: string | null;
  /** The ratings to open on, such as "300,340". By default they are the rule's example's. */
  ratings: string | null;
  /** The scores to open on. */
  scores: string | null;
  /** The state and game inputs to open on, such as "deviation:50:80,neutral:1". */
  with?: string | null;
  /** Loads a game, and undoes the reader's changes to the rule and the map. */
  show(game: Game, given?: readonly Given[]): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "ladder-calculator": LadderCalculatorElement;
  }
}
