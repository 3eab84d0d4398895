// The service worker of an exported site. It keeps the page for when there is no network, and
// otherwise gives the latest, so that a new export reaches its players at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other games may share the site, so the cache is named after this one's folder. */
const PAGE = worker.registration.scope;
/** On a poor connection the page that is kept is shown after this long. */
const PATIENCE_MS = 3000;

/** @param {Response} response */
async function keep(response) {
  if (response.ok && !response.redirected) await (await caches.open(PAGE)).put(PAGE, response);
}

/** @param {FetchEvent} event */
async function page(event) {
  const kept = await caches.match(PAGE, { cacheName: PAGE });
  const latest = fetch(event.request);
  event.waitUntil(latest.then((response) => keep(response.clone())).catch(() => {}));
  if (!kept) return latest;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([
    latest.then(
      (it) => (it.status < 500 ? it : kept),
      () => kept,
    ),
    late,
  ]);
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // A host may know the page by only one of its two names.
  const fetched = fetch(PAGE).then((response) => (response.ok ? response : fetch("index.html")));
  event.waitUntil(fetched.then(keep));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin + pathname.replace(/index\.html$/, "") === PAGE) event.respondWith(page(event));
});
