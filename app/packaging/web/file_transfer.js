// Copies the user's files into the program's memory, and downloads files from it.

import { documentDirectory, documentSuffixes, getFileSuffix, listDirectory } from "./file_store.js";

const uploadDirectory = "/uploads";
export const downloadDirectory = "/downloads";
export const maxUploadBytes = 100 * 1024 * 1024;

/**
 * A file, or a directory of which only the direct children are listed.
 * @typedef {File | {name: string, children: Upload[]}} Upload
 */

/** Reads the current contents of an upload, or returns null if the user cancels. @typedef {() => Promise<Upload | null>} UploadReader */

export class UploadSizeError extends Error {
    /** @param {string} fileName */
    constructor(fileName) {
        super(`${fileName} exceeds ${maxUploadBytes} bytes`);
        this.fileName = fileName;
    }
}

/**
 * The picker has no `accept` list, because iPadOS disables every file whose suffix it does not know.
 * @param {boolean} isDirectory
 * @returns {Promise<File[]>}
 */
function showFilePicker(isDirectory) {
    const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: isDirectory, hidden: true });
    // Safari sends no event to an input that is not in the document.
    document.body.append(input);
    input.click();
    return new Promise(resolve => input.onchange = input.oncancel = () => {
        resolve([...input.files ?? []]);
        input.remove();
    });
}

/** @type {UploadReader} */
export async function pickFile() {
    return (await showFilePicker(false))[0] ?? null;
}

/** @type {UploadReader} */
export async function pickDirectory() {
    const files = await showFilePicker(true);
    const children = new Map(files.map(file => {
        const [, name, ...descendants] = file.webkitRelativePath.split("/");
        return [name, descendants.length === 0 ? file : { name, children: [] }];
    }));
    return files.length === 0 ? null : { name: files[0].webkitRelativePath.split("/")[0], children: [...children.values()] };
}

/**
 * @param {FileSystemEntry} entry
 * @param {boolean} listsChildren
 * @returns {Promise<Upload>}
 */
async function readEntry(entry, listsChildren) {
    if (entry.isFile)
        return new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {Upload[]} */
    const children = [];
    for (let hasMore = listsChildren; hasMore;) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        children.push(...await Promise.all(batch.map(child => readEntry(child, false))));
        hasMore = batch.length > 0;
    }
    return { name: entry.name, children };
}

/**
 * Must be called during the drop event.
 * @param {DataTransfer} dataTransfer
 * @returns {UploadReader[]}
 */
export function makeDropReaders(dataTransfer) {
    return [...dataTransfer.items].filter(item => item.kind === "file").map(item => {
        const entry = item.webkitGetAsEntry();
        const file = item.getAsFile();
        return async () => entry ? readEntry(entry, true) : file;
    });
}

export class FileTransfer {
    #fileSystem;
    /** @type {Map<string, UploadReader>} */
    #readerByPath = new Map();
    #uploadCount = 0;

    /** @param {ProgramFileSystem} fileSystem */
    constructor(fileSystem) {
        this.#fileSystem = fileSystem;
        fileSystem.mkdirTree(downloadDirectory);
    }

    /**
     * Each upload has its own directory, so it never replaces a file.
     * @param {UploadReader} readUpload
     * @returns {Promise<string | null>} The path of the copy, or null if the user cancels.
     */
    async addUpload(readUpload) {
        const upload = await readUpload();
        if (!upload)
            return null;
        const directory = `${uploadDirectory}/${++this.#uploadCount}`;
        const path = `${directory}/${upload.name}`;
        this.#fileSystem.mkdirTree(directory);
        await this.#writeUpload(path, upload, documentSuffixes);
        this.#readerByPath.set(path, readUpload);
        return path;
    }

    /**
     * @param {string[]} paths Results of `addUpload()`.
     * @returns {Promise<boolean>} False if the user cancels.
     */
    async refreshUploads(paths) {
        for (const path of paths) {
            const upload = await this.#readerByPath.get(path)?.();
            if (!upload)
                return false;
            this.#removeTree(path);
            await this.#writeUpload(path, upload, documentSuffixes);
        }
        return true;
    }

    /**
     * @param {string} path Is deleted afterward, unless it is a stored document.
     * @returns {void}
     */
    downloadFile(path) {
        const link = document.createElement("a");
        link.download = path.slice(path.lastIndexOf("/") + 1);
        link.href = URL.createObjectURL(new Blob([this.#fileSystem.readFile(path)], { type: "application/octet-stream" }));
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
        if (!path.startsWith(documentDirectory))
            this.#fileSystem.unlink(path);
    }

    /**
     * @param {string} path
     * @param {Upload} upload
     * @param {string[]} readSuffixes Any other file is left empty, since the program only reports its name.
     * @returns {Promise<void>}
     */
    async #writeUpload(path, upload, readSuffixes) {
        if (!(upload instanceof File)) {
            this.#fileSystem.mkdirTree(path);
            for (const child of upload.children)
                await this.#writeUpload(`${path}/${child.name}`, child, ["lua"]);
            return;
        }
        const contents = readSuffixes.includes(getFileSuffix(upload.name)) ? upload : new Blob();
        if (contents.size > maxUploadBytes)
            throw new UploadSizeError(upload.name);
        this.#fileSystem.writeFile(path, new Uint8Array(await contents.arrayBuffer()));
    }

    /**
     * @param {string} path
     * @returns {void}
     */
    #removeTree(path) {
        if (!this.#fileSystem.analyzePath(path).exists)
            return;
        if (!this.#fileSystem.isDir(this.#fileSystem.stat(path).mode))
            return this.#fileSystem.unlink(path);
        for (const childPath of listDirectory(this.#fileSystem, path))
            this.#removeTree(childPath);
        this.#fileSystem.rmdir(path);
    }
}
