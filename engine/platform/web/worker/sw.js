/**
 * Keeps the export for offline play. The export puts `SITE` before this text.
 *
 * Every file but the page and its manifest is named by its content, so a copy is never stale. Those
 * two come from the network whenever it answers, so a newer export shows at the first visit.
 */

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SHELF = `popdrop|${worker.registration.scope}|`;
const CACHE = SHELF + SITE.version;
const PATIENCE = 3000; // milliseconds that the network gets

/** @param {string} name */
const address = (name) => new URL(name, worker.registration.scope).href;
const [PAGE, LASTING] = [address("index.html"), new Set(SITE.lasting.map(address))];
const CHANGING = new Set(SITE.changing.map(address));

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...LASTING].map(async (url) => {
      const kept = await caches.match(url);
      return kept ? cache.put(url, kept) : cache.add(url);
    }),
  );
  await cache.addAll([...CHANGING].map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(SHELF) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} url Its name in the cache.
 */
async function newest(request, url) {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  const asked = fetch(request, { cache: "no-cache" });
  if (!kept) return asked;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  // A navigation may not be answered with a response that was redirected.
  return answer instanceof Response && answer.status < 400 ? answer : new Response(kept.body, kept);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const asked = event.request.url.split(/[?#]/)[0];
  const url = asked === worker.registration.scope ? PAGE : asked;
  if (CHANGING.has(url)) event.respondWith(newest(event.request, url));
  if (LASTING.has(url)) event.respondWith(caches.match(url, { ignoreVary: true }).then((kept) => kept ?? fetch(url)));
});
