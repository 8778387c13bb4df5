/** Organisers' drafts, kept in the browser's storage, one key each. */

import type { Text } from "../core";

/** Stored as JSON. A later release must still read format 1. */
export interface Draft {
  readonly format: 1;
  readonly id: string;
  /** The editor's text, which may be broken. */
  readonly text: string;
  /** The link name and the name of the last text that was a rule. */
  readonly rule: string;
  readonly name: Text;
  /** The link name of the rule that it is compared with. */
  readonly original: string;
  /** The title and prose of its published page. */
  readonly title: string;
  readonly prose: string;
  /** What its owner calls it, if not by the rule's name. */
  readonly label?: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly changed: number;
}

export type Saving = "saved" | "full" | "unavailable";

const PREFIX = "ladderlab.draft.";

/** Every draft known to this tab, including those that storage would not take. */
const known = new Map<string, Draft>();
const listeners = new Set<() => void>();

function read(key: string): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? "null") as Draft | null;
    const { id, text, rule, name, original, title, prose, label = "", changed } = draft ?? {};
    const strings = [text, rule, name?.en, name?.zh, original, title, prose, label];
    const whole = strings.every((part) => typeof part === "string") && Number.isFinite(changed);
    return draft?.format === 1 && whole && key === PREFIX + id ? draft : undefined;
  } catch {
    return undefined;
  }
}

function refresh(key: string): void {
  if (!key.startsWith(PREFIX)) return;
  const draft = read(key);
  if (draft) known.set(draft.id, draft);
  else known.delete(key.slice(PREFIX.length));
  for (const listener of listeners) listener();
}

/** Reads the stored drafts and follows other tabs. Only the site does this, never an embedded page. */
export function loadDrafts(): void {
  addEventListener("storage", ({ key }) => {
    // No key means that the storage was cleared.
    (key === null ? [...known.keys()].map((id) => PREFIX + id) : [key]).forEach(refresh);
  });
  try {
    Object.keys(localStorage).forEach(refresh);
  } catch {
    // The first save will say that storage is unavailable.
  }
}

/** Calls `listener` when another tab changes a draft. */
export function onDraftsChanged(listener: () => void): void {
  listeners.add(listener);
}

/** The latest first. */
export function drafts(): Draft[] {
  return [...known.values()].sort((a, b) => b.changed - a.changed);
}

/** What to call a draft in a list. */
export function draftName({ label, name }: Draft): Text {
  return label?.trim() ? { en: label, zh: label } : name;
}

/** The draft as storage has it at this moment. */
export function storedDraft(id: string): Draft | undefined {
  return read(PREFIX + id);
}

export function saveDraft(draft: Draft): Saving {
  known.set(draft.id, draft);
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    return "saved";
  } catch (error) {
    return (error as DOMException).name === "QuotaExceededError" ? "full" : "unavailable";
  }
}

export function deleteDraft(id: string): void {
  known.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // It was never stored.
  }
}
