// A student's main path, in each browser engine.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { launchChromium, launchFirefox, launchWebKit } = require("./browsers.js");
const { LabDriver, readClipboard, waitUntil } = require("./lab_driver.js");
const { SiteServer } = require("./site_server.js");

// WebKitGTK's test browser has no download directory, so there the file is read from the download's link.
async function saveDownloadFromLink(lab, fileName) {
    await lab.page.evaluate(() => {
        window.download = null;
        HTMLAnchorElement.prototype.click = async function () {
            window.download = { name: this.download, base64: (await (await fetch(this.href)).bytes()).toBase64() };
        };
    });
    await lab.enterFileName(fileName);
    const download = await waitUntil(`${fileName} is downloaded`, () => lab.page.evaluate(() => window.download), 90);
    assert.equal(download.name, fileName);
    return Buffer.from(download.base64, "base64");
}

for (const [name, launchBrowser] of Object.entries({
    "Chromium": launchChromium,
    "Firefox": launchFirefox,
    "Firefox in private mode": directory => launchFirefox(directory, { "browser.privatebrowsing.autostart": true }),
    "WebKit": launchWebKit,
})) {
    test(`${name}: open a link, answer, write a script, save, reload, copy an image and export a GIF`, async t => {
        const directory = fs.mkdtempSync(path.join(os.tmpdir(), "ponglab-web-"));
        const server = new SiteServer();
        await server.startListening();
        const browser = await launchBrowser(directory);
        t.after(async () => {
            await browser.close();
            server.stopListening();
            fs.rmSync(directory, { recursive: true, maxRetries: 5 });
        });
        const lab = new LabDriver(await browser.newPage(), directory);
        const saveDownload = fileName => name === "WebKit" ? saveDownloadFromLink(lab, fileName) : lab.saveDownload(fileName);
        const siteUrl = server.makeSiteUrl();
        await lab.openUrl(`${siteUrl}#lesson=unfold-the-court&step=7&view=student`);
        await lab.clickItem("titleLabel");
        await lab.typeText("60");
        await lab.waitForText("answerField", "60");
        await lab.pressKeys("Return");
        await lab.waitForItem("answersMenuButton");

        await lab.page.evaluate(() => void (location.hash = "lesson=write-an-opponent&step=1"));
        const script = "aim = ball.y\nlook_again = 1";
        await lab.replaceScript(script);
        await lab.pressKeys("ctrl+s");
        assert.equal(String(await saveDownload("ana.lua")), script);
        await lab.waitForItem(/^Saved ana\.lua/);

        await lab.reloadPage();
        await lab.waitForText("codeTextArea", script);
        await lab.clickItem("titleLabel");
        await lab.pressKeys("ctrl+c");
        await waitUntil("the clipboard has an image", async () => (await readClipboard("TARGETS")).includes("image/png"));
        await lab.pressKeys("ctrl+g");
        await lab.clickItem("dialogAcceptButton");
        assert.equal(String((await saveDownload("ana.gif")).subarray(0, 6)), "GIF89a");
    });
}
