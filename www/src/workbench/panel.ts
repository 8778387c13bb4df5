/** What the audit, publish and export panels share. Each has a Worker of its own, to cancel. */

import { property } from "lit/decorators.js";
import packed from "../../generated/workbench_bg.wasm";
import type { HeldRule } from "../rules/rule";
import { Ui } from "../ui/element";
import { Program } from "../work/background";
import script from "./worker?script";

export const program = new Program(script, packed);

export class Panel extends Ui {
  @property({ attribute: false }) rule!: HeldRule;
  /** Whether the editor's text is broken, so that the rule here is an earlier one. */
  @property({ attribute: false }) broken = false;
}
