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
}

/** A file name, without its ending, made from the rule's name. */
export function fileStem({ info }: HeldRule): string {
  const words = info.name.en.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["rule"];
  return words.join("-").slice(0, 60);
}
