/** The base of the site's views. */

import { property } from "lit/decorators.js";
import { Ui } from "../ui/element";
import type { Keys } from "./keys";
import type { Query, Update } from "./query";

/** What the shell gives a view. */
export interface Place {
  readonly query: Query;
  /** Changes this view's state. */
  readonly change: Update;
  /** The same, without a step in the history. */
  readonly replace: (patch: Query) => void;
  /** The address of another view. It carries the language, and the rule unless `query` names one. */
  readonly link: (view: string, query?: Query) => string;
}

/** A view, or a part of one that keeps its state in the URL. */
export class Placed extends Ui {
  @property({ attribute: false }) place!: Place;
}

export abstract class View extends Placed {
  /** Every key that it or its parts read, beyond the rule, the language and the theme. */
  abstract readonly keys: Keys;
}
