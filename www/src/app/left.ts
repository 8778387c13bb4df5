/** The state in which each view was left, which a reload that the site asks for must not lose. */

import type { Query } from "./query";

const KEY = "ladderlab.left";

/** What `reloadKeeping` put aside, once. */
export function takeLeft(): Map<string, Query> {
  try {
    const kept = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return new Map(JSON.parse(kept ?? "[]"));
  } catch {
    return new Map();
  }
}

export function reloadKeeping(left: Map<string, Query>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...left]));
  } catch {
    // The address still has this view's state, and the history the others'.
  }
  location.reload();
}
