/** Keeps the page's state and its URL in step: `#/view?key=value`. */

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { formatQuery, parseQuery, type Query } from "./query";

export interface Route {
  readonly view: string;
  readonly query: Query;
}

/** Browsers refuse history writes that come as fast as a slider moves. */
const WRITE_EVERY_MS = 350;
/** After this long a pause, the same gesture starts a new step of the history. */
const GESTURE_MS = 1500;

export function href({ view, query }: Route): string {
  const search = formatQuery(query);
  return `#/${view}${search && "?"}${search}`;
}

function current(): Route {
  const [, view = "", search = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view, query: parseQuery(search) };
}

export class Router implements ReactiveController {
  route = current();
  private readonly host: ReactiveControllerHost;
  private gesture: { name: string | undefined; at: number } | undefined;
  /** The address as this last saw it. The browser changes it a moment before it says so. */
  private seen = location.hash;
  private pending: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("hashchange", this.follow);
    addEventListener("click", this.flush, true);
    addEventListener("focusout", this.flush);
  }

  hostDisconnected(): void {
    removeEventListener("hashchange", this.follow);
    removeEventListener("click", this.flush, true);
    removeEventListener("focusout", this.flush);
  }

  go(route: Route, gesture?: string): void {
    if (href(route) === href(this.route)) return;
    const now = performance.now();
    const continues =
      gesture !== undefined && gesture === this.gesture?.name && now - this.gesture.at < GESTURE_MS;
    this.gesture = { name: gesture, at: now };
    if (continues) {
      this.replace(route);
    } else {
      this.flush();
      history.pushState(null, "", href(route));
      this.seen = location.hash;
      this.route = route;
      this.host.requestUpdate();
    }
  }

  /** Changes the present step of the history. */
  replace(route: Route): void {
    this.pending ??= setTimeout(this.flush, WRITE_EVERY_MS);
    this.route = route;
    this.host.requestUpdate();
  }

  private readonly flush = (): void => {
    if (this.pending !== undefined && location.hash === this.seen) {
      history.replaceState(null, "", href(this.route));
      this.seen = location.hash;
    }
    this.dropPending();
  };

  private dropPending(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
  }

  private readonly follow = (): void => {
    this.dropPending();
    this.gesture = undefined;
    this.route = current();
    this.seen = location.hash;
    this.host.requestUpdate();
  };
}
