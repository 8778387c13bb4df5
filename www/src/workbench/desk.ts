/** The draft being edited: its text, the last rule that the text made, and its saving. */

import type { ReactiveControllerHost } from "lit";
import type { Query } from "../app/query";
import { attempt, type Param, type Problem } from "../core";
import {
  type Draft,
  deleteDraft,
  drafts,
  onDraftsChanged,
  type Saving,
  saveDraft,
  storedDraft,
} from "../rules/drafts";
import { chosenRule, fromSource, HeldRule } from "../rules/rule";

const newId = (): string => Math.random().toString(36).slice(2, 10);

/** Editors keep one kind of line end and no byte-order mark, so error positions need the same. */
const plainLines = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

export class Desk {
  draft!: Draft;
  /** The last text that was a rule. */
  rule!: HeldRule;
  /** What is wrong with the text now. */
  problem: Problem | undefined;
  /** What was wrong with the link that led here. */
  linkProblem: Problem | undefined;
  /** The parameters as last typed. Sliders take their ranges from these, so they hold still. */
  ranges: readonly Param[] = [];
  /** Nothing is stored until the first change. */
  saving: Saving | "untouched" = "untouched";
  /** Whether another tab changed this draft at the same moment, so that this tab's became a copy. */
  split = false;
  /** Counts the drafts opened, so that the editor starts a new undo history for each. */
  opened = 0;
  private followed: string | undefined;
  private storedAt: number | undefined;

  constructor(host: ReactiveControllerHost) {
    onDraftsChanged(() => {
      const stored = this.saving === "saved" ? storedDraft(this.draft.id) : undefined;
      if (stored) this.take(stored);
      host.requestUpdate();
    });
    addEventListener("beforeunload", (event) => {
      if (this.saving === "full" || this.saving === "unavailable") event.preventDefault();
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
    this.open(found ?? this.fresh(chosen.rule, chosen.name));
    this.saving = !found
      ? "untouched"
      : storedDraft(found.id)?.changed === found.changed
        ? "saved"
        : saveDraft(found);
    this.linkProblem = found ? undefined : chosen.problem;
  }

  private fresh(from: HeldRule, original: string): Draft {
    const rule = from.id ? new HeldRule(from.core.fork()) : from;
    const { source, name } = rule.info;
    const blank = { format: 1, id: newId(), title: "", prose: "", changed: 0 } as const;
    return { ...blank, text: plainLines(source), rule: rule.name, name, original };
  }

  private open(draft: Draft): void {
    this.opened++;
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

  /** Starts a new draft from a file, and leaves the present one as it is. */
  openFile(text: string): void {
    this.open({ ...this.fresh(this.rule, this.rule.name), text: plainLines(text) });
    this.linkProblem = undefined;
    this.amend({ original: this.rule.name });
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
      rule: this.rule.name,
      name: this.rule.info.name,
      changed: Math.max(Date.now(), this.draft.changed + 1),
    };
    this.saving = saveDraft(this.draft);
    if (this.saving === "saved") this.storedAt = this.draft.changed;
  }

  discard(): void {
    deleteDraft(this.draft.id);
    this.saving = "untouched";
  }
}
