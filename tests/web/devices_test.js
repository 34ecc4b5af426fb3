const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { ChromiumFixture } = require("./chromium_fixture.js");
const { sleep, waitUntil } = require("./lab_driver.js");

// Most Chromebooks have this scale.
const fixture = new ChromiumFixture(() => ["--force-device-scale-factor=1.25", "--window-size=1093,700"]);

const captureScreen = lab => lab.page.screenshot({ encoding: "base64", captureBeyondViewport: false });

// Returns the largest difference of a color channel between the displayed page and the lab's canvas.
async function measureDisplayError(lab) {
    return lab.page.$eval("#lab >>> canvas", async (canvas, base64) => {
        const screenshot = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
        const [width, height] = [screenshot.width - 1, screenshot.height - 1];
        const [displayed, drawn] = [screenshot, canvas].map(image => {
            const context = new OffscreenCanvas(width, height).getContext("2d");
            context.drawImage(image, 0, 0);
            return context.getImageData(0, 0, width, height).data;
        });
        return displayed.reduce((error, value, index) => Math.max(error, Math.abs(value - drawn[index])), 0);
    }, await captureScreen(lab));
}

async function openTablet(width, height, fragment) {
    const lab = await fixture.openTab();
    await lab.page.setViewport({ width, height, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
    await lab.openUrl(fixture.server.makeSiteUrl() + fragment);
    lab.tapItem = async name => {
        const { rect } = await lab.waitForItem(name);
        await lab.page.touchscreen.tap((rect[0] + rect[2] / 2) * width, (rect[1] + rect[3] / 2) * height);
        await sleep(700);
    };
    return lab;
}

test("at scale 1.25 each canvas pixel is one display pixel, and a closed panel leaves no trace", async () => {
    const lab = await fixture.openLab("#lesson=unfold-the-court");
    await sleep(1000);
    assert.equal(await lab.page.evaluate(() => devicePixelRatio), 1.25);
    assert.equal(await measureDisplayError(lab), 0);
    const initialScreen = await captureScreen(lab);
    await lab.pressKeys("ctrl+3", "ctrl+3");
    await waitUntil("the screen is as it was", async () => await captureScreen(lab) === initialScreen, 10);
    await lab.clickItem("nextStepButton");
    assert.equal((await lab.getSession()).step, 1);
});

for (const [width, height] of [[768, 1024], [1024, 768]]) {
    test(`a tablet of ${width}×${height} shows every control, and opens its keyboard only for a field`, async () => {
        const lab = await openTablet(width, height, "#lesson=write-an-opponent&step=1");
        const assertOnScreen = async (...names) => {
            for (const name of names) {
                const { rect: [x, y, itemWidth, itemHeight] } = await lab.waitForItem(name);
                assert.ok(x >= 0 && y >= 0 && x + itemWidth <= 1 && y + itemHeight <= 1 && itemHeight * height >= 20, name);
            }
        };
        const getFocusedInput = () => lab.page.evaluate(() => {
            const { tagName, isContentEditable, autocapitalize, spellcheck } = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
            return (tagName === "INPUT" || isContentEditable) && { autocapitalize, spellcheck, autocorrect: document.activeElement.getAttribute("autocorrect") };
        });
        await assertOnScreen("lessonsButton", "viewMenuButton", "nextStepButton", "courtView", "playButton", "codeTextArea", "challengeChart");
        await lab.tapItem("playButton");
        assert.equal(await getFocusedInput(), false);
        await lab.tapItem("codeTextArea");
        assert.deepEqual(await getFocusedInput(), { autocapitalize: "none", spellcheck: false, autocorrect: "off" });
        await lab.tapItem("settingsPanelButton");
        assert.equal(await getFocusedInput(), false);
        await assertOnScreen("settingsTabBar", "parameterList", "courtView", "playButton", "nextStepButton");
        await lab.tapItem("projectorButton");
        await assertOnScreen("exitProjectorButton", "nextStepButton", "courtView");
    });
}

test("the file picker disables no file type, and a file over the limit is rejected", async () => {
    const lab = await fixture.openLab();
    const filePath = fixture.writeInput("large.ponglab", "");
    fs.truncateSync(filePath, 101 * 1024 * 1024);
    await lab.chooseFile(filePath, async () => {
        await lab.pressKeys("ctrl+o");
        assert.equal(await lab.page.$eval("input[type=file]", input => input.accept), "");
    });
    await lab.waitForItem(/^large\.ponglab is larger than the limit of 100 MB/);
});

test("shared memory is at most 512 MB, and a match that would exceed it stops with an error", async () => {
    const lab = await fixture.openTab();
    await lab.page.evaluateOnNewDocument(() => {
        WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
            construct: (Memory, [descriptor]) => new Memory(window.memoryDescriptor = descriptor),
        });
    });
    await lab.openUrl(fixture.server.makeSiteUrl());
    const bytesPerPage = 65536;
    assert.ok(await lab.page.evaluate(() => window.memoryDescriptor.maximum) * bytesPerPage <= 512 * 1024 * 1024);

    const script = 's = "x" for i = 1, 9 do s = s .. s end for i = 1, 100 do memory[i] = s .. tick end aim = ball.y look_again = 1';
    await lab.chooseFile(fixture.writeInput("large-memory.lua", script));
    await lab.waitForTitle(/^large-memory/);
    await lab.pressKeys("equal", "equal", "equal", "equal");
    await lab.waitForItem(/^This needs more than the 512 MB of memory/, 240);
    await lab.page.goto(`${lab.page.url()}#lesson=zero-player-standard`);
    await lab.waitForTitle(/^Zero Player Standard/);
    await lab.pressKeys("ctrl+g");
    await lab.clickItem("dialogAcceptButton");
    assert.equal(String((await lab.saveDownload("after.gif")).subarray(0, 6)), "GIF89a");
});

test("an emoji has a glyph of its own", async () => {
    const lab = await fixture.openLab();
    const screens = new Set();
    // A missing glyph would draw the same box for all three.
    for (const [index, emoji] of ["🏓", "🎾", "🚀"].entries()) {
        await lab.chooseFile(fixture.writeInput(`emoji${index}.toml`, `title = "${emoji}"\n[[lesson]]\ntext = "One"`));
        await lab.waitForTitle(new RegExp(`^${emoji}`));
        await sleep(1000);
        screens.add(await captureScreen(lab));
    }
    assert.equal(screens.size, 3);
});
