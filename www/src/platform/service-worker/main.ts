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
const FILES = RELEASE.files.map((file) => new URL(file, scope).href);

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (url === scope || url === PAGE) event.respondWith(freshPage(request));
  else if (FILES.includes(url)) event.respondWith(storedFile(url, request));
});

/** Stores all of this release, or fails and leaves the last one in place. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  // "no-cache" has the server confirm that what the HTTP cache holds is of this release.
  await cache.addAll([PAGE, ...FILES].map((url) => new Request(url, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

async function storedFile(url: string, request: Request): Promise<Response> {
  return (await stored(url)) ?? fetch(request);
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
