// Gives the tests of one file a server, a windowed Chromium and a temporary directory.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, afterEach, before } = require("node:test");
const { launchChromium } = require("./browsers.js");
const { LabDriver } = require("./lab_driver.js");
const { SiteServer, siteDirectory } = require("./site_server.js");

const projectDirectory = path.resolve(__dirname, "../..");

class ChromiumFixture {
    directory = fs.mkdtempSync(path.join(os.tmpdir(), "ponglab-web-"));
    server = new SiteServer();
    // A test fails if it leaves an uncaught exception or a QML warning here.
    errors = [];

    // `prepareLaunch` runs once the server listens, and returns further arguments for Chromium.
    constructor(prepareLaunch = () => []) {
        before(async () => {
            await this.server.startListening();
            this.browser = await launchChromium(this.directory, prepareLaunch(this));
        });
        afterEach(async () => {
            for (const page of (await this.browser.pages()).slice(1))
                await page.close();
            Object.assign(this.server, { isOffline: false, routes: [], siteDirectory });
            assert.deepEqual(this.errors.splice(0), []);
        });
        after(async () => {
            await this.browser.close();
            this.server.stopListening();
            fs.rmSync(this.directory, { recursive: true, maxRetries: 5 });
        });
    }

    async openTab(context = this.browser) {
        const page = await context.newPage();
        page.on("pageerror", error => this.errors.push(error.message));
        page.on("console", message => /\.qml|abort/i.test(message.text()) && this.errors.push(message.text()));
        return new LabDriver(page, this.directory);
    }

    // Opens `fragment` in a new tab, at `siteUrl` or else at a URL that has never been visited.
    async openLab(fragment = "", siteUrl = this.server.makeSiteUrl()) {
        const lab = Object.assign(await this.openTab(), { siteUrl });
        await lab.openUrl(siteUrl + fragment);
        return lab;
    }

    // Writes an input file, in a directory that is separate from the downloads, and returns its path.
    writeInput(relativePath, contents) {
        const filePath = path.join(this.directory, "input", relativePath);
        fs.mkdirSync(path.dirname(filePath), { recursive: true });
        fs.writeFileSync(filePath, contents);
        return filePath;
    }
}

function runDesktopProgram(...args) {
    return execFileSync(path.join(projectDirectory, "build/release/ponglab"), args, { maxBuffer: Infinity }).toString();
}

module.exports = { ChromiumFixture, projectDirectory, runDesktopProgram };
