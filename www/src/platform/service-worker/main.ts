// Keeps one release of the site for use with the network off.

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: a digest of the release, and its files other than the page. */
declare const RELEASE: { version: string; files: string[] };

/** How long a visit waits for a fresh page before it takes the stored one. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
// Caches belong to the whole origin. No URL has a space, so no other scope has this prefix.
const PREFIX = `ladderlab ${scope} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = new URL("index.html", scope).href;
const ASSETS = new URL("assets/", scope).href;
const FILES = RELEASE.files.map((file) => new URL(file, scope).href);
/** What is stored at once. Any other file is stored when it is first used. */
const NEEDED = [PAGE, ...FILES.filter((url) => !location.search && url.startsWith(ASSETS))];

// A release that fails to install leaves the last one in place.
self.addEventListener("install", (event) =>
  event.waitUntil(store().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(tidy)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (url === scope || url === PAGE) {
    event.respondWith(freshPage(request));
    event.waitUntil(Promise.allSettled([store(), tidy()]));
  } else if (FILES.includes(url) || url.startsWith(ASSETS)) {
    event.respondWith(storedFile(url, event));
  }
});

/** Stores what is needed and not yet there: all of it, or none. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const has = new Set((await cache.keys()).map(({ url }) => url));
  // "no-cache" has the server confirm that what the HTTP cache holds is of this release.
  const missing = NEEDED.filter((url) => !has.has(url));
  await cache.addAll(missing.map((url) => new Request(url, { cache: "no-cache" })));
}

/** Deletes earlier releases, unless another tab may still be running one. */
async function tidy(): Promise<void> {
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

function stored(url: string): Promise<Response | undefined> {
  // A chunk's name is a digest of it, so any release's copy will do.
  const where = url.startsWith(ASSETS) ? {} : { cacheName: CACHE };
  return caches.match(url, { ...where, ignoreVary: true });
}

async function storedFile(url: string, event: FetchEvent): Promise<Response> {
  const kept = await stored(url);
  if (kept) return kept;
  const response = await fetch(event.request, { cache: "no-cache" });
  if (response.ok && !response.redirected) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(url, copy)));
  }
  return response;
}

/** The network's page if it all arrives in time, else the stored one. */
async function freshPage(request: Request): Promise<Response> {
  const network = fetch(request, { cache: "no-cache" });
  const page = await stored(PAGE);
  if (!page) return network;

  const arrived = network.then(async (response) => {
    await response.clone().arrayBuffer();
    return response.status < 400 ? response : undefined;
  });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([arrived, late]).catch(() => undefined);
  // A copy, because some hosts redirect index.html and a navigation refuses such a response.
  return fresh ?? new Response(page.body, page);
}

export {};
