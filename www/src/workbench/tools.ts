/** The workbench's module on the page's own thread. Call nothing before `startTools` resolves. */

import init, { token } from "../../generated/workbench";
import type { HeldRule } from "../rules/rule";
import { program } from "./panel";

export { fork, highlight, type Syntax, words } from "../../generated/workbench";

export async function startTools(): Promise<void> {
  await init({ module_or_path: await program.module });
}

/** The word that names a rule in a link: a built-in's id, or a token that holds the file. */
export function linkName(rule: HeldRule): string {
  return rule.id ?? token(rule.info.source);
}
