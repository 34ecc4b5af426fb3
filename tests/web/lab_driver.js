// Uses the lab as a person does. Keys and clicks go through the X server, so the browser's own shortcuts act too.
const { execFile, execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { promisify } = require("node:util");

const runProgram = async (program, ...args) => (await promisify(execFile)(program, args.map(String))).stdout;
const runXdotool = (...args) => runProgram("xdotool", ...args);

// Returns the first truthy result of `getResult`. An exception counts as a falsy result, since a page may be reloading.
async function waitUntil(description, getResult, timeoutSeconds = 30) {
    let cause;
    for (const deadline = Date.now() + 1000 * timeoutSeconds; Date.now() < deadline; await sleep(100)) {
        const result = await Promise.try(getResult).catch(error => void (cause = error));
        if (result)
            return result;
    }
    throw new Error(`timeout after ${timeoutSeconds} s, waiting until ${description}`, { cause });
}

const readClipboard = (type = "UTF8_STRING") => runProgram("xclip", "-out", "-selection", "clipboard", "-target", type);
const writeClipboard = text => execFileSync("xclip", ["-selection", "clipboard"], { input: text, stdio: ["pipe", "ignore", "ignore"] });

class LabDriver {
    // `page` may also be a frame. The browser saves downloads in `directory`.
    constructor(page, directory) {
        this.page = page;
        this.directory = directory;
    }

    async openUrl(url) {
        // The first visit reloads the page, which can interrupt the navigation.
        await this.page.goto(url).catch(() => {});
        await this.waitUntilRunning();
    }

    getStatus() {
        return this.page.evaluate(() => document.querySelector("#status").dataset.state);
    }

    async waitUntilRunning() {
        await waitUntil("the lab runs", async () => await this.getStatus() === "running", 90);
    }

    // Calls `navigate`, and waits until a newly loaded page runs the lab.
    async waitForNewPage(navigate) {
        await this.page.evaluate(() => window.isOldPage = true);
        await navigate();
        await waitUntil("a new page loads", () => this.page.evaluate(() => !window.isOldPage));
        await this.waitUntilRunning();
    }

    async reloadPage() {
        await this.waitUntilStored();
        await this.waitForNewPage(() => this.page.evaluate(() => void setTimeout(() => location.reload())));
    }

    async waitUntilStored() {
        await waitUntil("the work is stored", () => this.page.evaluate(
            async () => !window.pageBridge.sendEvent("prepareUnload") && (await navigator.locks.query()).held.every(lock => !lock.name.endsWith("/"))));
    }

    getSession() {
        return this.page.evaluate(() => history.state);
    }

    async waitForTitle(pattern) {
        await waitUntil(`the title matches ${pattern}`, async () => pattern.test(await this.page.evaluate(() => document.title)));
    }

    listItems() {
        return this.page.evaluate(() => window.pageBridge.sendEvent("inspectItems"));
    }

    // `selector` is an `objectName`, or a pattern for the text. Of several visible items, returns the last.
    async findItem(selector) {
        return (await this.listItems()).findLast(item => typeof selector === "string" ? item.name === selector : selector.test(item.text));
    }

    waitForItem(selector, timeoutSeconds) {
        return waitUntil(`${selector} is visible`, () => this.findItem(selector), timeoutSeconds);
    }

    async waitForText(name, expectedText) {
        let text;
        await waitUntil(`${name} has the text ${JSON.stringify(expectedText)}`, async () => (text = (await this.findItem(name))?.text) === expectedText)
            .catch(error => { throw new Error(`${error.message}; it has ${JSON.stringify(text)}`); });
    }

    // Returns the page's rectangle on the screen. It is measured by moving the pointer, which can close a submenu,
    // so it is measured again only if the size has changed.
    async locatePage() {
        const [width, height] = await this.page.evaluate(() => [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio]);
        if (this.pageRect?.width === width && this.pageRect.height === height)
            return this.pageRect;
        const probe = 400;
        await runXdotool("mousemove", probe + 1, probe, "sleep", 0.2);
        await this.page.evaluate(() => {
            window.pointerPosition = null;
            addEventListener("pointermove", event => window.pointerPosition = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio], { capture: true, once: true });
        });
        const [x, y] = await waitUntil("the pointer is over the page", async () => {
            await runXdotool("mousemove", probe + 1, probe, "mousemove", probe, probe);
            return this.page.evaluate(() => window.pointerPosition);
        });
        return this.pageRect = { x: probe - x, y: probe - y, width, height };
    }

    async clickAt(xFraction, yFraction, button = 1) {
        const { x, y, width, height } = await this.locatePage();
        await runXdotool("mousemove", Math.round(x + xFraction * width), Math.round(y + yFraction * height), "sleep", 0.1, "click", button);
        await sleep(300);
    }

    async clickItem(selector, button) {
        await this.waitForItem(selector);
        // An item that has just appeared may not have its final position.
        await sleep(200);
        const { rect: [x, y, width, height] } = await this.waitForItem(selector);
        await this.clickAt(x + width / 2, y + height / 2, button);
    }

    async pressKeys(...keys) {
        for (const key of keys)
            await runXdotool("key", key, "sleep", 0.35);
    }

    async typeText(text) {
        // xdotool types a line feed with the key Linefeed, and a carriage return with Return.
        await runXdotool("type", "--delay", 40, text.replaceAll("\n", "\r"));
        await sleep(300);
    }

    async replaceScript(text) {
        await this.clickItem("codeTextArea");
        await this.pressKeys("ctrl+a");
        await this.typeText(text);
        await this.waitForText("codeTextArea", text);
    }

    waitForDialog(id) {
        return waitUntil(`#${id} is open`, () => this.page.evaluate(dialogId => document.getElementById(dialogId).open, id));
    }

    async enterFileName(fileName) {
        await this.waitForDialog("saveDialog");
        await this.typeText(fileName);
        await this.pressKeys("Return");
    }

    // Returns the bytes of the download `fileName`, and deletes it, so that the name can be used again.
    async takeDownload(fileName) {
        const filePath = path.join(this.directory, fileName);
        await waitUntil(`${fileName} is downloaded`, () => fs.statSync(filePath).size > 0, 90);
        const bytes = fs.readFileSync(filePath);
        fs.rmSync(filePath);
        return bytes;
    }

    async saveDownload(fileName) {
        await this.enterFileName(fileName);
        return this.takeDownload(fileName);
    }

    async chooseFile(filePath, openPicker = () => this.pressKeys("ctrl+o")) {
        const chooser = this.page.waitForFileChooser();
        await sleep(200);
        await openPicker();
        await (await chooser).accept([filePath]);
    }

    async dropFiles(...filePaths) {
        const session = await this.page.createCDPSession();
        for (const type of ["dragEnter", "dragOver", "drop"])
            await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data: { items: [], files: filePaths, dragOperationsMask: 1 } });
    }

    // Returns the text of each file in the browser's store, by its name.
    readStoredFiles() {
        return this.page.evaluate(async () => {
            const cache = await caches.open(`ponglab files ${new URL(".", location.href)}`);
            const readEntry = async key => [decodeURIComponent(key.url).split("/").pop(), await (await cache.match(key)).text()];
            return Object.fromEntries(await Promise.all((await cache.keys()).map(readEntry)));
        });
    }
}

module.exports = { LabDriver, readClipboard, runProgram, runXdotool, sleep, waitUntil, writeClipboard };
