/** The base of the site's views. */

import { property } from "lit/decorators.js";
import { Ui } from "../ui/element";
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

export class View extends Ui {
  @property({ attribute: false }) place!: Place;
}
