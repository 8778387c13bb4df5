/** Completion of the names that a formula may use. */

import {
  type Completion,
  type CompletionSource,
  snippetCompletion,
} from "@codemirror/autocomplete";
import type { HeldRule } from "../rules/rule";
import type { Translate } from "../ui/element";
import { plain } from "../ui/format";
import { wordStart } from "./syntax";
import { words } from "./tools";

/** The inputs that the other team has too, besides its variables. */
const PER_TEAM = ["rating", "score", "place", "seat", "result"];

function options(t: Translate, { info }: HeldRule): Completion[] {
  const given = words(info.source).map(({ name, arguments: names, about }): Completion => {
    const word = { label: name, info: about && t(about) };
    if (names.length === 0) return word;
    const template = `${name}(${names.map((argument) => `#{${argument}}`).join(", ")})`;
    return snippetCompletion(template, { ...word, detail: `(${names.join(", ")})`, boost: -1 });
  });
  const params = info.params.map(({ name, value, about }) => ({
    label: name,
    detail: `= ${plain(value)}`,
    info: about && t(about),
  }));
  const own = info.variables.filter(({ kind }) => kind === "state" || kind === "game");
  const variables = own.map(({ name, about }) => ({ label: name, info: about && t(about) }));
  const perTeam = info.variables.flatMap(({ name, kind }) => (kind === "game" ? [] : name));
  const others = info.format === 1 ? [] : [...PER_TEAM, ...perTeam, ...info.steps];
  const plainly = [...info.steps, ...info.tables, ...others.map((name) => `other.${name}`)];
  return [...given, ...params, ...variables, ...plainly.map((label) => ({ label }))];
}

/** `rule` gives the last good rule, since the text is usually broken while a name is half typed. */
export function completeNames(t: Translate, rule: () => HeldRule): CompletionSource {
  return ({ state, pos, explicit }) => {
    const from = wordStart(state, pos);
    if (from === undefined && !explicit) return null;
    return {
      from: from ?? pos,
      options: options(t, rule()),
      validFor: (_, start, end, now) => start === end || wordStart(now, end) === start,
    };
  };
}
