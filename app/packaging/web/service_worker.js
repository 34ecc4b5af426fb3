// The service worker. It serves the lab from a cache, so that it works offline. It also adds the headers that
// threads need, which a static host does not send.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const cacheNamePrefix = `ponglab program ${scope} `;
const cacheName = `${cacheNamePrefix}@version@`;
const pagePath = "index.html";
const programPath = "@version@/ponglab.wasm";
const supportPaths = ["@support_paths@"];

/**
 * On a first visit the program is left out. The page requests it next, and can display its progress.
 * @returns {Promise<void>}
 */
async function fillCache() {
    const paths = [pagePath, ...supportPaths, ...worker.registration.active ? [programPath] : []];
    const cache = await caches.open(cacheName);
    await cache.addAll(paths.map(path => new Request(path, { cache: "no-cache" })));
}

/** @returns {Promise<void>} */
async function deleteOldCaches() {
    const oldNames = (await caches.keys()).filter(name => name.startsWith(cacheNamePrefix) && name !== cacheName);
    await Promise.all(oldNames.map(name => caches.delete(name)));
}

/**
 * Returns the path of `url` relative to the lab's directory, or null if `url` is not one of the lab's files.
 * @param {string} url
 * @returns {string | null}
 */
function findLabPath(url) {
    const path = url.split(/[?#]/)[0].slice(scope.length) || pagePath;
    const isLabFile = path === pagePath || /^[0-9a-f]{12}\/\w+\.(js|wasm|svg)$/.test(path);
    return url.startsWith(scope) && isLabFile ? path : null;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function serveFile(event, path) {
    let response = await caches.match(path, { cacheName });
    if (!response) {
        response = await fetch(path);
        if (response.ok && (path === programPath || supportPaths.includes(path))) {
            const copy = response.clone();
            event.waitUntil(caches.open(cacheName).then(cache => cache.put(path, copy)));
        }
    }
    const headers = new Headers(response.headers);
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
    headers.set("Cross-Origin-Embedder-Policy", "require-corp");
    // The two headers above isolate a frame only if its parent is isolated too.
    if (event.request.mode === "navigate" && event.request.destination !== "document")
        headers.set("Document-Isolation-Policy", "isolate-and-require-corp");
    return new Response(response.body, { status: response.status, headers });
}

/**
 * Replaces the active version, unless another tab runs it: that tab loads its script again for each new thread.
 * @param {MessagePort} replyPort Receives true if this version will be activated.
 * @returns {Promise<void>}
 */
async function activateIfUnused(replyPort) {
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const isUnused = windows.filter(client => findLabPath(client.url) === pagePath).length <= 1;
    replyPort.postMessage(isUnused);
    if (isUnused)
        await worker.skipWaiting();
}

worker.addEventListener("install", event => event.waitUntil(fillCache()));
worker.addEventListener("activate", event => event.waitUntil(deleteOldCaches()));
worker.addEventListener("message", event => event.waitUntil(activateIfUnused(event.ports[0])));
worker.addEventListener("fetch", event => {
    const path = findLabPath(event.request.url);
    if (path !== null && event.request.method === "GET")
        event.respondWith(serveFile(event, path));
});
