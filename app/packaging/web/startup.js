// Installs the service worker, and starts the program. Every failure ends in `setStatus()`.

import { getElement, getStatus, setStatus } from "./elements.js";
import { FileStore } from "./file_store.js";
import { PageBridge } from "./page_bridge.js";
import { clearSessions } from "./sessions.js";

const programUrl = new URL("ponglab.wasm", import.meta.url);
const reloadFlagKey = "ponglab reloaded for isolation";

/**
 * Advances the progress bar, and restarts the timeout of index.html.
 * @param {number} byteCount
 * @returns {void}
 */
function reportProgress(byteCount) {
    getElement("progress", HTMLProgressElement).value += byteCount;
    for (const animation of getElement("#failure", HTMLElement).getAnimations())
        animation.currentTime = 0;
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<void>}
 */
async function waitUntilActivated(worker) {
    while (worker.state !== "activated") {
        if (worker.state === "redundant")
            throw new Error("the service worker could not store the site's files");
        await new Promise(resolve => worker.addEventListener("statechange", resolve, { once: true }));
    }
}

/**
 * Returns true if the page must be reloaded, because a service worker that did not serve it is now active.
 * @returns {Promise<boolean>}
 */
async function prepareServiceWorker() {
    if (!navigator.serviceWorker)
        throw new Error("this page has no service workers");
    const { installing, waiting, active } = await navigator.serviceWorker.register("offline.js");
    if (!navigator.serviceWorker.controller) {
        const worker = active ?? waiting ?? installing;
        if (worker)
            await waitUntilActivated(worker);
        return true;
    }
    if (!waiting)
        return false;
    const channel = new MessageChannel();
    waiting.postMessage("activate", [channel.port2]);
    const willActivate = await new Promise(resolve => channel.port1.onmessage = event => resolve(event.data));
    if (willActivate)
        await waitUntilActivated(waiting);
    return willActivate;
}

/**
 * Reloads the page and returns true, unless it has just been reloaded, which would start a loop.
 * @returns {boolean}
 */
function reloadOnce() {
    if (sessionStorage.getItem(reloadFlagKey) !== null)
        return false;
    sessionStorage.setItem(reloadFlagKey, "");
    location.reload();
    return true;
}

/** @returns {Promise<WebAssembly.Module>} */
async function compileProgram() {
    const response = await fetch(programUrl);
    if (!response.ok || !response.body)
        throw new Error(`ponglab.wasm: HTTP status ${response.status}`);
    const byteCounter = new TransformStream({
        transform(chunk, controller) {
            reportProgress(chunk.length);
            controller.enqueue(chunk);
        },
    });
    const headers = { "Content-Type": "application/wasm" };
    try {
        return await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(byteCounter), { headers }));
    } catch (error) {
        // A cached response that is not the program, such as a network's login page, would fail on every visit.
        for (const name of await caches.keys())
            await (await caches.open(name)).delete(programUrl);
        throw error;
    }
}

/** @returns {Promise<void>} */
async function runProgram() {
    const module = await compileProgram();
    /** @type {Program} */
    const program = await new Promise((resolve, reject) => ponglab_entry({
        noInitialRun: true,
        qtContainerElements: [getElement("#lab", HTMLElement)],
        instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receiveInstance) =>
            WebAssembly.instantiate(module, imports).then(instance => receiveInstance(instance, module), reject),
    }).then(resolve, reject));
    const store = new FileStore(program.FS);
    await store.refreshFiles();
    reportProgress(0);

    const bridge = new PageBridge(program, store);
    Object.assign(window, { pageBridge: bridge });
    addEventListener("error", event => handleProgramError(event.error, store));
    addEventListener("unhandledrejection", event => handleProgramError(event.reason, store));
    const exitCode = program.callMain([]);
    if (exitCode !== 0)
        throw new Error(`the program exited with code ${exitCode}`);
    bridge.startSendingEvents();
}

/**
 * Displays a message if `error` means that the program has crashed.
 * @param {unknown} error
 * @param {FileStore} store
 * @returns {void}
 */
function handleProgramError(error, store) {
    // Emscripten rethrows the error of a thread as its `ErrorEvent`.
    if (![WebAssembly.RuntimeError, Reflect.get(WebAssembly, "Exception"), ErrorEvent].some(type => error instanceof type))
        return;
    // A session that crashes the program as it starts must not be resumed again.
    if (getStatus() === "loading")
        clearSessions();
    store.releaseStoreLock();
    setStatus("crashed", error instanceof Error || error instanceof ErrorEvent ? error.message : "");
}

/** @returns {Promise<void>} */
async function startPage() {
    try {
        if (await prepareServiceWorker() && reloadOnce())
            return;
        sessionStorage.removeItem(reloadFlagKey);
    } catch (error) {
        // A host that sends the isolation headers itself needs the service worker only for offline use.
        if (!crossOriginIsolated)
            throw error;
    }
    if (!crossOriginIsolated)
        throw new Error("the page is not cross-origin isolated, so it has no threads");
    await runProgram();
}

// A page from the back/forward cache may be the one that only installed the service worker, or may hold files
// that other tabs have since changed.
addEventListener("pageshow", event => event.persisted && location.reload());
startPage().catch(error => setStatus("failed", String(error)));
