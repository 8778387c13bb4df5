/** The draft being edited: its text, the last rule that the text made, and its saving. */

import type { ReactiveControllerHost } from "lit";
import type { Query } from "../app/query";
import { attempt, type Param, type Problem, problem } from "../core";
import {
  type Draft,
  deleteDraft,
  drafts,
  onDraftsChanged,
  type Saving,
  saveDraft,
  storedDraft,
} from "../rules/drafts";
import { type Chosen, chosenRule, fromSource, type HeldRule } from "../rules/rule";
import { fork, linkName } from "./tools";

const newId = (): string => Math.random().toString(36).slice(2, 10);

/** Editors keep one kind of line end and no byte-order mark, so error positions need the same. */
const plainLines = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

const NO_SUCH_DRAFT = problem(
  "The link's `draft` is not in this browser, so another is open.",
  "此浏览器中没有链接里的 `draft`，已打开另一份草稿。",
);

/** A built-in rule is edited under a name of its own. */
function forked({ base, unmarked }: Chosen): HeldRule {
  return base.id ? fromSource(fork(unmarked.info.source)) : unmarked;
}

export class OpenDraft {
  draft!: Draft;
  /** The last text that was a rule. */
  rule!: HeldRule;
  /** What is wrong with the text now. */
  problem: Problem | undefined;
  /** What was wrong with the link that led here. */
  linkProblem: Problem | undefined;
  /** The parameters as last typed. Sliders take their ranges from these, so they hold still. */
  ranges: readonly Param[] = [];
  /** Nothing is stored until the first change. Another tab may have deleted what was. */
  saving: Saving | "untouched" | "deleted" = "untouched";
  /** The drafts deleted here, the latest last, which can be brought back until the page closes. */
  readonly bin: Draft[] = [];
  /** Whether another tab changed this draft at the same moment, so that this tab's became a copy. */
  split = false;
  /** The id that the draft had when it was opened. A split changes its own. */
  openedAs = "";
  private followed: string | undefined;
  private storedAt: number | undefined;

  constructor(host: ReactiveControllerHost) {
    onDraftsChanged(() => {
      if (this.saving === "saved" || this.saving === "deleted") {
        const stored = storedDraft(this.draft.id);
        if (stored) this.take(stored);
        this.saving = stored ? "saved" : "deleted";
      }
      host.requestUpdate();
    });
    addEventListener("beforeunload", (event) => {
      if (this.saving !== "saved" && this.saving !== "untouched") event.preventDefault();
    });
  }

  /** The URL keys that lead back to this draft, and carry its rule to the other views. */
  get keys(): Query {
    return { draft: this.draft.id, rule: this.draft.rule, set: undefined };
  }

  /** Opens what the URL names: a draft, or else a fork of its rule, or else the latest draft. */
  follow(query: Query): void {
    const key = JSON.stringify([query.draft, query.rule, query.set]);
    const stays = query.draft !== undefined && query.draft === this.draft?.id && !query.set;
    if (key === this.followed || stays) {
      this.followed = key;
      return;
    }
    this.followed = key;
    const all = query.set === undefined ? drafts() : [];
    const found =
      all.find(({ id }) => id === query.draft) ??
      all.find(({ rule }) => query.rule === undefined || rule === query.rule);
    const chosen = chosenRule(query);
    this.open(found ?? this.fresh(forked(chosen), chosen.name));
    this.saving = !found
      ? "untouched"
      : storedDraft(found.id)?.changed === found.changed
        ? "saved"
        : saveDraft(found);
    const isLost =
      query.draft !== undefined && query.rule === undefined && found?.id !== query.draft;
    this.linkProblem = isLost ? NO_SUCH_DRAFT : found ? undefined : chosen.problem;
  }

  private fresh(rule: HeldRule, original: string): Draft {
    const { source, name } = rule.info;
    const blank = { format: 1, id: newId(), title: "", prose: "", changed: 0 } as const;
    return { ...blank, text: plainLines(source), rule: linkName(rule), name, original };
  }

  private open(draft: Draft): void {
    this.openedAs = draft.id;
    this.split = false;
    this.rule = chosenRule({ rule: draft.rule }).rule;
    this.take(draft);
  }

  private take(draft: Draft): void {
    this.draft = draft;
    this.storedAt = storedDraft(draft.id)?.changed;
    this.parse(draft.text);
    this.ranges = this.rule.info.params;
  }

  private parse(text: string): void {
    const { value, problem } = attempt(() => fromSource(text));
    this.rule = value ?? this.rule;
    this.problem = problem;
  }

  /** Starts a new draft, and leaves the present one as it is. */
  start(text: string): void {
    this.open({ ...this.fresh(this.rule, linkName(this.rule)), text: plainLines(text) });
    this.linkProblem = undefined;
    this.amend({ original: linkName(this.rule) });
  }

  type(text: string): void {
    this.parse(text);
    this.ranges = this.rule.info.params;
    this.amend({ text });
  }

  /** Rewrites one parameter's number in the text. */
  slide(name: string, value: number): void {
    const text = attempt(() => this.rule.withParam(name, value)).value?.info.source;
    if (this.problem || text === undefined) return;
    this.parse(text);
    this.amend({ text });
  }

  amend(patch: Partial<Pick<Draft, "text" | "title" | "prose" | "original">>): void {
    const stored = storedDraft(this.draft.id);
    const overtaken = stored !== undefined && stored.changed !== this.storedAt;
    this.split ||= overtaken;
    this.draft = {
      ...this.draft,
      ...patch,
      id: overtaken ? newId() : this.draft.id,
      rule: linkName(this.rule),
      name: this.rule.info.name,
      changed: Math.max(Date.now(), this.draft.changed + 1),
    };
    this.saving = saveDraft(this.draft);
    if (this.saving === "saved") this.storedAt = this.draft.changed;
  }

  /** A new label is no change to the rule, so the draft keeps its time and its place in the list. */
  rename(draft: Draft, label: string): void {
    const saving = saveDraft({ ...draft, label });
    if (draft.id === this.draft.id) [this.draft, this.saving] = [{ ...draft, label }, saving];
  }

  discard(draft: Draft): void {
    this.bin.push(draft);
    deleteDraft(draft.id);
    if (draft.id === this.draft.id) this.saving = "untouched";
  }

  /** Brings back the draft deleted last. */
  restore(): Draft | undefined {
    const draft = this.bin.pop();
    if (!draft) return undefined;
    const saving = saveDraft(draft);
    if (draft.id === this.draft.id) [this.saving, this.storedAt] = [saving, draft.changed];
    return draft;
  }
}
