// Makes the site installable, and usable with the network off.

/** What would work with the network off. */
export type Stored = "all" | "calculator" | "pending" | "nothing";

/** A worker stores all of its files or fails to install, so its address says what is stored. */
const WORKERS = { all: "sw.js", calculator: "sw.js?save-data" } as const;

const listeners = new Set<() => void>();
let stored: Stored | undefined;

/** Not a page that only borrows the site's script. The `sw.js` beside that would be someone else's. */
export function isSite(): boolean {
  return document.querySelector('meta[name="ladderlab-site"]') !== null;
}

/** Undefined in a page opened from a file, which needs no network. */
export function storedOffline(): Stored | undefined {
  return stored;
}

export function onStored(listener: () => void): void {
  listeners.add(listener);
}

function announce(now: Stored): void {
  stored = now;
  for (const listener of listeners) listener();
}

/** Stores every view or, if the reader is saving data and has not asked for more, only this page. */
export function keepOffline(): void {
  if (!isSite() || location.protocol === "file:") return;
  const saving = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  const hasAll = navigator.serviceWorker?.controller?.scriptURL.endsWith(WORKERS.all);
  void store(saving && !hasAll ? "calculator" : "all");

  const link = document.createElement("link");
  link.rel = "manifest";
  link.href = "manifest.webmanifest";
  document.head.append(link);
}

export async function store(part: keyof typeof WORKERS): Promise<void> {
  announce("pending");
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(WORKERS[part], { updateViaCache: "none" });
    await settled(registration.installing ?? registration.waiting ?? registration.active);
  } catch (error) {
    console.warn("The site could not be stored for use offline.", error);
  }
  announce(await check().catch(() => "nothing"));
}

async function settled(worker: ServiceWorker | null): Promise<void> {
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

async function check(): Promise<Stored> {
  const worker = (await navigator.serviceWorker.getRegistration())?.active?.scriptURL;
  if (!worker || !(await caches.match("index.html", { ignoreVary: true }))) return "nothing";
  return worker.endsWith(WORKERS.all) ? "all" : "calculator";
}
