// Keeps one whole build of the page, so that it works offline and never mixes two builds.

/** `cargo xtask dist` fills this in. */
const BUILD = { id: "unbuilt", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies of the page under other paths share the origin's caches.
const PREFIX = `tictactoe ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.id;

/** The engine's weights are large, and most readers never need them. */
const isFetchedOnDemand = (/** @type {string} */ url) => url.includes("wasm/master");

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  const held = await Promise.all(files.map((file) => cache.match(cacheKey(file))));
  const missing = files.filter((_, index) => !held[index]);
  await cache.addAll(missing.map((file) => new Request(cacheKey(file), { cache: "no-cache" })));
}

/** Whoever had the engine in the build before gets it in this one. */
async function install() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const held = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const hadMaster = held.flat().some(({ url }) => isFetchedOnDemand(url));
  await keep(BUILD.files.filter((file) => hadMaster || !isFetchedOnDemand(file)));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const cached = await caches.match(cacheKey(request.url), options);
  if (cached) return cached;
  const response = await fetch(request);
  if (response.ok && isFetchedOnDemand(request.url)) {
    const cache = await caches.open(CACHE);
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

/** Many hosts redirect index.html to its folder, and a redirect cannot answer a page load. */
const cacheKey = (/** @type {string} */ url) =>
  new URL(url, worker.location.href).href.replace(/\/index\.html(?=$|[?#])/, "/");

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep master") event.waitUntil(keep(BUILD.files.filter(isFetchedOnDemand)));
  // A new build waits until no tab runs the old one, or until a reader asks for it.
  else worker.skipWaiting();
});
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
