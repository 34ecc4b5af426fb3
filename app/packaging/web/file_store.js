// The store that all tabs share. The program's home directory, which is in memory, is this tab's copy of it.
//
// The store is a `Cache` with one entry for each file. An entry's URL is "kept?" and the encoded path, and the
// header "written" of its request is the modification time. Browsers hold entries in this format, so it is fixed.

const homeDirectory = "/home/web_user";
export const documentDirectory = `${homeDirectory}/files`;
export const documentSuffixes = ["toml", "ponglab", "lua"];
// Lock files and partly written files have other suffixes.
const storedSuffixes = [...documentSuffixes, "ini", "new", "seen"];
const storeName = `ponglab files ${new URL(".", location.href)}`;
const lockTimeoutMilliseconds = 20_000;

/**
 * @param {string} fileName
 * @returns {string} The lowercase text after the last dot, or "" if there is no dot.
 */
export function getFileSuffix(fileName) {
    return /\.([^./]*)$/.exec(fileName)?.[1].toLowerCase() ?? "";
}

/**
 * @param {ProgramFileSystem} fileSystem
 * @param {string} directory
 * @returns {string[]} The paths of the files and directories in `directory`.
 */
export function listDirectory(fileSystem, directory) {
    return fileSystem.readdir(directory).filter(name => name !== "." && name !== "..").map(name => `${directory}/${name}`);
}

/**
 * @param {string} name
 * @returns {Promise<() => void>} Resolves, once the Web Lock `name` is held, to a function that releases it.
 */
function acquireLock(name) {
    return new Promise((resolve, reject) => {
        const options = { signal: AbortSignal.timeout(lockTimeoutMilliseconds) };
        navigator.locks.request(name, options, () => new Promise(release => resolve(() => release(null)))).catch(reject);
    });
}

/**
 * @param {string} path
 * @param {number} writeTime
 * @returns {Request}
 */
function makeEntryKey(path, writeTime = 0) {
    return new Request(`kept?${encodeURIComponent(path)}`, { headers: { written: String(writeTime) } });
}

/**
 * Every write is in a transaction, which holds a lock on the store and starts from its current contents. Stale
 * data therefore never replaces another tab's.
 */
export class FileStore {
    #fileSystem;
    /**
     * For each file when it was last read or stored: its `writeTime` in the store, and its `stamp` in memory.
     * @type {Map<string, {writeTime: number, stamp: string}>}
     */
    #versions = new Map();
    /** @type {(() => void) | null} */
    #releaseStoreLock = null;
    /** @type {Map<string, () => void>} */
    #releaseByLockedPath = new Map();

    /** @param {ProgramFileSystem} fileSystem */
    constructor(fileSystem) {
        this.#fileSystem = fileSystem;
        fileSystem.mkdirTree(documentDirectory);
    }

    /** @returns {Promise<void>} */
    async beginTransaction() {
        this.#releaseStoreLock = await acquireLock(storeName);
        try {
            await this.#readChangedEntries();
        } catch (error) {
            this.releaseStoreLock();
            throw error;
        }
    }

    /**
     * Stores the files that changed in memory. If that fails, reverts those that were not stored, and throws.
     * @returns {Promise<void>}
     */
    async commitTransaction() {
        try {
            await this.#writeChangedFiles();
        } catch (error) {
            await this.#revertChangedFiles();
            throw error;
        } finally {
            this.releaseStoreLock();
        }
    }

    /** @returns {void} */
    releaseStoreLock() {
        this.#releaseStoreLock?.();
        this.#releaseStoreLock = null;
    }

    /**
     * Updates this tab's copy. A failure is only logged, because the next transaction reports it to the user.
     * @returns {Promise<void>}
     */
    async refreshFiles() {
        try {
            await this.beginTransaction();
            this.releaseStoreLock();
        } catch (error) {
            console.warn("The stored files were not read:", error);
        }
    }

    /**
     * @param {string} path Is locked until `unlockFile()`, or until the tab closes.
     * @returns {Promise<void>}
     */
    async lockFile(path) {
        this.#releaseByLockedPath.set(path, await acquireLock(`${storeName} ${path}`));
    }

    /**
     * @param {string} path
     * @returns {void}
     */
    unlockFile(path) {
        this.#releaseByLockedPath.get(path)?.();
        this.#releaseByLockedPath.delete(path);
    }

    /** @returns {void} */
    unlockAllFiles() {
        for (const path of this.#releaseByLockedPath.keys())
            this.unlockFile(path);
    }

    /**
     * @param {string} path
     * @returns {Promise<boolean>}
     */
    async isFileLocked(path) {
        const { held = [] } = await navigator.locks.query();
        return held.some(lock => lock.name === `${storeName} ${path}`);
    }

    /** @returns {Promise<void>} */
    async #readChangedEntries() {
        const cache = await caches.open(storeName);
        const deletedPaths = new Set(this.#versions.keys());
        for (const key of await cache.keys()) {
            const path = decodeURIComponent(new URL(key.url).search.slice(1));
            const writeTime = Number(key.headers.get("written"));
            deletedPaths.delete(path);
            const response = this.#versions.get(path)?.writeTime === writeTime ? undefined : await cache.match(key);
            if (!response)
                continue;
            const bytes = new Uint8Array(await response.arrayBuffer());
            this.#fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.#fileSystem.writeFile(path, bytes);
            this.#fileSystem.utime(path, writeTime, writeTime);
            this.#versions.set(path, { writeTime, stamp: this.#computeStamp(path) });
        }
        for (const path of deletedPaths)
            this.#deleteLocalFile(path);
    }

    /** @returns {Promise<void>} */
    async #writeChangedFiles() {
        // The files are read before the first `await`, so that they are from one moment.
        const changes = this.#findChangedPaths().map(path =>
            this.#fileSystem.analyzePath(path).exists
                ? { path, stamp: this.#computeStamp(path), bytes: this.#fileSystem.readFile(path) }
                : { path });
        for (const { path, stamp, bytes } of changes) {
            const cache = await caches.open(storeName);
            if (stamp) {
                const writeTime = Math.max(Date.now(), (this.#versions.get(path)?.writeTime ?? 0) + 1);
                await cache.put(makeEntryKey(path, writeTime), new Response(bytes));
                this.#versions.set(path, { writeTime, stamp });
            } else {
                await cache.delete(makeEntryKey(path));
                this.#versions.delete(path);
            }
        }
    }

    /** @returns {Promise<void>} */
    async #revertChangedFiles() {
        // No entry has a `writeTime` of NaN, so each of these files is read again or deleted.
        for (const path of this.#findChangedPaths())
            this.#versions.set(path, { writeTime: NaN, stamp: "" });
        await this.#readChangedEntries();
    }

    /**
     * Deleted files come last, so that a rename that fails cannot lose its file.
     * @returns {string[]}
     */
    #findChangedPaths() {
        const paths = this.#listFiles(homeDirectory);
        return [
            ...paths.filter(path => this.#versions.get(path)?.stamp !== this.#computeStamp(path)),
            ...[...this.#versions.keys()].filter(path => !paths.includes(path)),
        ];
    }

    /**
     * @param {string} directory
     * @returns {string[]}
     */
    #listFiles(directory) {
        return listDirectory(this.#fileSystem, directory).flatMap(path => {
            if (this.#fileSystem.isDir(this.#fileSystem.stat(path).mode))
                return this.#listFiles(path);
            return storedSuffixes.includes(getFileSuffix(path)) ? [path] : [];
        });
    }

    /**
     * @param {string} path
     * @returns {string}
     */
    #computeStamp(path) {
        const { mtime, size, ino } = this.#fileSystem.stat(path);
        return `${mtime.getTime()} ${size} ${ino}`;
    }

    /**
     * @param {string} path
     * @returns {void}
     */
    #deleteLocalFile(path) {
        if (this.#fileSystem.analyzePath(path).exists)
            this.#fileSystem.unlink(path);
        this.#versions.delete(path);
    }
}
