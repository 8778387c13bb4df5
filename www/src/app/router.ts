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

/** The state of each step of the history that has been shown. A link makes a step without one. */
const VISITED = true;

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
  /** How far down each view was when a link led away from it. */
  private readonly scrolled = new Map<string, number>();
  /** Where to scroll once a different view has been drawn. */
  private landing: number | undefined;
  private pending: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
    host.addController(this);
  }

  hostConnected(): void {
    history.replaceState(VISITED, "");
    addEventListener("hashchange", this.follow);
    addEventListener("click", this.flush, true);
    addEventListener("focusout", this.flush);
  }

  hostUpdated(): void {
    const { landing } = this;
    this.landing = undefined;
    // The view's own parts are drawn after it, but before the next frame.
    if (landing !== undefined) requestAnimationFrame(() => scrollTo(0, landing));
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
      history.pushState(VISITED, "", href(route));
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
      history.replaceState(VISITED, "", href(this.route));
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
    const [from, isReturn] = [this.route.view, history.state === VISITED];
    this.route = current();
    if (!isReturn) {
      history.replaceState(VISITED, "");
      this.scrolled.set(from, scrollY);
    }
    if (this.route.view !== from) this.landing = isReturn ? this.scrolled.get(this.route.view) : 0;
    this.seen = location.hash;
    this.host.requestUpdate();
  };
}
