/** The base of the audit, publish and export panels, each with a Worker of its own to cancel. */

import { property } from "lit/decorators.js";
import packed from "../../generated/workbench_bg.wasm";
import type { HeldRule } from "../rules/rule";
import { Ui } from "../ui/element";
import { Background, Program } from "../work/background";
import type { WorkbenchApi } from "./worker";
import script from "./worker?script";

const program = new Program(script, packed);

export class Panel extends Ui {
  @property({ attribute: false }) rule!: HeldRule;
  protected readonly worker = new Background<WorkbenchApi>(program);
  protected readonly stop = (): void => this.worker.stop();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }
}

/** A file name, without its ending, made from the rule's name. */
export function fileStem({ info }: HeldRule): string {
  const words = info.name.en.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["rule"];
  return words.join("-").slice(0, 60);
}
