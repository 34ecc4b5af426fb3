// Does for the program what only the page can, and tells it what happens to the page. The other end is
// app/platform/page_bridge.cpp.

import { promptForFileName, promptForReplacement } from "./dialogs.js";
import { getStatus, setStatus } from "./elements.js";
import { documentDirectory, documentSuffixes, getFileSuffix } from "./file_store.js";
import { downloadDirectory, FileTransfer, makeDropReaders, maxUploadBytes, pickDirectory, pickFile, UploadSizeError } from "./file_transfer.js";
import { readSession, storeSession } from "./sessions.js";

/** @import { ReplacementPrompt } from "./dialogs.js" */
/** @import { FileStore } from "./file_store.js" */

export class PageBridge {
    isInFrame = top !== self;
    #program;
    #store;
    #transfer;
    /** @type {{ link: string, source: string } | null} */
    #session = null;
    #isFullScreenRequested = false;
    #isWakeLockRequested = false;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    #wakeLock;
    /** @type {AudioContext | undefined} */
    #audioContext;

    /**
     * The program's requests. A result or a promise of one is the reply. A failure is logged, and replies nothing.
     * @type {Record<string, (requestArguments: any) => unknown>}
     */
    #handlerByRequestName = {
        beginTransaction: () => this.#store.beginTransaction().catch(error => String(error.name)),
        commitTransaction: () => this.#store.commitTransaction().catch(error => String(error.name)),
        lockFile: ({ path }) => this.#store.lockFile(path),
        unlockFile: ({ path }) => this.#store.unlockFile(path),
        isFileLocked: ({ path }) => this.#store.isFileLocked(path),

        uploadFile: () => this.#reportUploadFailure(this.#transfer.addUpload(pickFile)),
        uploadDirectory: () => this.#reportUploadFailure(this.#transfer.addUpload(pickDirectory)),
        refreshUploads: ({ paths }) => this.#reportUploadFailure(this.#transfer.refreshUploads(paths)),
        downloadFile: ({ path }) => this.#transfer.downloadFile(path),
        chooseStoredPath: ({ uploadPath, replacementPrompt }) =>
            this.#chooseStoredPath(uploadPath.split("/").pop(), replacementPrompt, this.#program.FS.readFile(uploadPath)),
        chooseSavePath: async prompt => {
            const fileName = await promptForFileName(prompt);
            if (fileName !== null && documentSuffixes.includes(getFileSuffix(fileName)))
                return this.#chooseStoredPath(fileName, prompt.replacementPrompt);
            return fileName && `${downloadDirectory}/${fileName}`;
        },

        hideLoadingScreen: () => getStatus() === "crashed" || setStatus("running"),
        storeSession: session => storeSession(this.#session = session),
        setTitle: ({ title }) => document.title = title,
        setLanguage: ({ language }) => document.documentElement.lang = language,
        setDarkTheme: ({ isDark }) => document.documentElement.toggleAttribute("data-dark", isDark),
        setFullScreen: ({ isFullScreen }) => this.#setFullScreen(isFullScreen),
        setWakeLock: ({ isEnabled }) => this.#setWakeLock(isEnabled),
        openTab: ({ url }) => open(url, "_blank", "noopener"),
        readClipboardText: () => navigator.clipboard.readText(),
    };

    /**
     * @param {Program} program
     * @param {FileStore} store
     */
    constructor(program, store) {
        this.#program = program;
        this.#store = store;
        this.#transfer = new FileTransfer(program.FS);
    }

    /**
     * @param {number} requestId
     * @param {string} name
     * @param {string} argumentsJson
     * @returns {Promise<void>}
     */
    async handleRequest(requestId, name, argumentsJson) {
        const value = await Promise.try(this.#handlerByRequestName[name], JSON.parse(argumentsJson))
            .catch(error => console.warn(`The request ${name} failed:`, error));
        this.#program.handlePageReply(requestId, JSON.stringify({ value }));
    }

    /**
     * @param {string} name
     * @param {object} eventArguments
     * @returns {unknown} The result of the program's handler.
     */
    sendEvent(name, eventArguments = {}) {
        return getStatus() === "crashed" ? null : JSON.parse(this.#program.handlePageEvent(name, JSON.stringify(eventArguments))).value;
    }

    /** @returns {void} */
    startSendingEvents() {
        const getLink = () => location.hash.length > 1 ? location.href : "";
        const isNewVisit = history.state === null;
        this.sendEvent("navigate", { link: getLink(), session: isNewVisit || getLink() ? readSession(getLink()) : history.state, isNewVisit });
        // Following a link to this page also fires "popstate".
        addEventListener("popstate", ({ state }) => {
            const link = getLink();
            this.sendEvent("navigate", { link, session: link ? readSession(link) : state });
            storeSession(this.#session);
        });

        addEventListener("beforeunload", event => this.sendEvent("prepareUnload") && event.preventDefault());
        addEventListener("pagehide", () => this.#store.unlockAllFiles());
        addEventListener("focus", () => this.#store.refreshFiles());
        // The next visit resumes the tab that was used last.
        addEventListener("focus", () => this.#session && storeSession(this.#session));
        document.addEventListener("visibilitychange", () => {
            // A browser can discard a hidden tab without further notice, and releases its wake lock.
            if (document.hidden)
                this.sendEvent("prepareUnload");
            else
                this.#setWakeLock(this.#isWakeLockRequested);
        });
        document.addEventListener("fullscreenchange", () => {
            if (this.#isFullScreenRequested && !document.fullscreenElement)
                this.sendEvent("exitFullScreen");
        });

        for (const name of /** @type {const} */ (["dragenter", "dragover", "drop"])) {
            addEventListener(name, event => {
                event.preventDefault();
                event.stopPropagation();
                if (name === "drop" && event.dataTransfer)
                    this.#uploadDroppedFiles(event.dataTransfer);
            }, { capture: true });
        }
    }

    /**
     * @param {Int16Array} samples
     * @param {number} sampleRate
     * @returns {void}
     */
    playSamples(samples, sampleRate) {
        const context = this.#audioContext ??= new AudioContext();
        // A browser suspends audio until the user presses something, and would then play every queued sound.
        if (context.state !== "running")
            return void context.resume();
        const buffer = context.createBuffer(1, samples.length, sampleRate);
        buffer.copyToChannel(Float32Array.from(samples, sample => sample / 32768), 0);
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start();
    }

    /**
     * @param {DataTransfer} dataTransfer
     * @returns {Promise<void>}
     */
    async #uploadDroppedFiles(dataTransfer) {
        const uploads = makeDropReaders(dataTransfer).map(reader => this.#transfer.addUpload(reader));
        const paths = await this.#reportUploadFailure(Promise.all(uploads));
        if (paths?.length)
            this.sendEvent("dropFiles", { paths });
    }

    /**
     * @template T
     * @param {Promise<T>} upload
     * @returns {Promise<T | null>} Null if `upload` fails.
     */
    #reportUploadFailure(upload) {
        return upload.catch(error => {
            const isTooLarge = error instanceof UploadSizeError;
            this.sendEvent("failUpload", isTooLarge ? { fileName: error.fileName, maxBytes: maxUploadBytes } : { reason: error.message });
            return null;
        });
    }

    /**
     * Returns the path at which to store `fileName`, or null if the user cancels.
     * @param {string} fileName
     * @param {ReplacementPrompt} prompt Is shown if a stored file has that name, unless it contains `newBytes`.
     * @param {Uint8Array} [newBytes]
     * @returns {Promise<string | null>}
     */
    async #chooseStoredPath(fileName, prompt, newBytes) {
        // Without this request, a browser may delete the store when its disk is nearly full.
        navigator.storage?.persist?.().catch(error => console.warn("The storage is not persistent:", error));
        await this.#store.refreshFiles();
        const fileSystem = this.#program.FS;
        let path = `${documentDirectory}/${fileName}`;
        if (!fileSystem.analyzePath(path).exists)
            return path;
        const storedBytes = fileSystem.readFile(path);
        if (newBytes?.length === storedBytes.length && newBytes.every((byte, index) => byte === storedBytes[index]))
            return path;
        const answer = await promptForReplacement(prompt, fileName);
        for (let copyNumber = 2; answer === "keepBoth" && fileSystem.analyzePath(path).exists; ++copyNumber)
            path = `${documentDirectory}/${fileName.replace(/\.[^.]*$/, ` (${copyNumber})$&`)}`;
        return answer === "keepBoth" || answer === "replace" ? path : null;
    }

    /**
     * @param {boolean} isFullScreen
     * @returns {Promise<void>}
     */
    async #setFullScreen(isFullScreen) {
        this.#isFullScreenRequested = isFullScreen;
        if (isFullScreen === Boolean(document.fullscreenElement))
            return;
        if (!isFullScreen)
            return document.exitFullscreen();
        // Either keyboard lock lets Escape close a dialog without ending full screen.
        await document.documentElement.requestFullscreen(/** @type {FullscreenOptions} */ ({ keyboardLock: "browser" }));
        await navigator.keyboard?.lock(["Escape"]);
    }

    /**
     * @param {boolean} isEnabled
     * @returns {void}
     */
    #setWakeLock(isEnabled) {
        this.#isWakeLockRequested = isEnabled;
        this.#wakeLock?.then(sentinel => sentinel?.release());
        this.#wakeLock = isEnabled
            ? navigator.wakeLock?.request("screen").catch(error => console.warn("The screen may blank:", error))
            : undefined;
    }
}
