const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { ChromiumFixture, runDesktopProgram } = require("./chromium_fixture.js");
const { readClipboard, runProgram, runXdotool, sleep, waitUntil, writeClipboard } = require("./lab_driver.js");

const fixture = new ChromiumFixture();
const codeLink = "#lesson=write-an-opponent&step=1";

const holdKey = key => runXdotool("keydown", key, "sleep", 1.5, "keyup", key, "sleep", 0.5);
const isFullScreen = lab => lab.page.evaluate(() => document.fullscreenElement !== null);
const readTick = async lab => (await lab.waitForItem("tickLabel")).text;

async function isPlaying(lab) {
    const tick = await readTick(lab);
    await sleep(700);
    return await readTick(lab) !== tick;
}

test("an answer that is typed without clicking its field has each digit once", async () => {
    const lab = await fixture.openLab("#lesson=unfold-the-court&step=7");
    await lab.typeText("60");
    await lab.waitForText("answerField", "60");
});

test("the lab's shortcuts do not reach the browser, and other keys do", async () => {
    const lab = await fixture.openLab(codeLink);
    await lab.page.evaluate(() => {
        window.keyEvents = [];
        addEventListener("keydown", event => window.keyEvents.push(event), { capture: true });
    });
    const pressAndCheckKey = async (key, isExpectedPrevented = true) => {
        await lab.pressKeys(key);
        assert.equal(await lab.page.evaluate(() => window.keyEvents.at(-1).defaultPrevented), isExpectedPrevented, key);
    };
    await pressAndCheckKey("F8", false);
    for (const key of ["ctrl+r", "ctrl+d", "ctrl+2", "ctrl+equal", "ctrl+0", "F10", "F5", "F5"])
        await pressAndCheckKey(key);
    for (const key of ["F7", "ctrl+g", "ctrl+s"]) {
        await pressAndCheckKey(key);
        await sleep(1000);
        await lab.pressKeys("Escape");
    }
    await lab.chooseFile(fixture.writeInput("keys.toml", 'title = "Keys"'), () => pressAndCheckKey("ctrl+o"));
    await lab.waitForTitle(/^Keys/);
    await pressAndCheckKey("ctrl+l");
    await lab.clickItem("stepText");
    await pressAndCheckKey("ctrl+r");
    await lab.pressKeys("F1");
    await pressAndCheckKey("F5");
    assert.equal(await lab.page.evaluate(() => devicePixelRatio), 1);
});

test("a held key acts once", async () => {
    const lab = await fixture.openLab("#lesson=unfold-the-court");
    await holdKey("Next");
    assert.deepEqual([(await lab.getSession()).step, (await lab.getSession()).stage], [1, 0]);

    await lab.page.goto(`${lab.siteUrl}#lesson=zero-player-standard`);
    await lab.waitForTitle(/^Zero Player Standard/);
    for (let pressCount = 0; pressCount < 3; ++pressCount) {
        const wasPlaying = await isPlaying(lab);
        await holdKey("space");
        assert.equal(await isPlaying(lab), !wasPlaying);
    }

    await holdKey("ctrl+s");
    await lab.saveDownload("held.toml");
    await holdKey("ctrl+s");
    await lab.takeDownload("held.toml");
    await sleep(1000);
    assert.deepEqual(fs.readdirSync(fixture.directory).filter(name => name.startsWith("held")), []);
});

test("leaving the tab pauses the game and releases a held key", async () => {
    const lab = await fixture.openLab("#lesson=classic-two-player");
    await lab.pressKeys("space");
    assert.ok(await isPlaying(lab));
    await runXdotool("keydown", "w");
    const otherTab = await fixture.openTab();
    await sleep(500);
    await runXdotool("keyup", "w");
    await otherTab.page.close();
    await lab.page.bringToFront();
    assert.ok(!await isPlaying(lab));

    // If W were still held, it would cancel S, and the paddle would not move down.
    await lab.pressKeys("p");
    await runXdotool("keydown", "s", "sleep", 0.6, "keyup", "s");
    await lab.pressKeys("p");
    assert.ok(await measureFinalLeftPaddleMove(lab) > 0);
});

test("hiding the tab also pauses a game between two computer players", async () => {
    const lab = await fixture.openLab("#lesson=zero-player-standard");
    assert.ok(await isPlaying(lab));
    await fixture.openTab();
    await sleep(500);
    await lab.page.bringToFront();
    assert.ok(!await isPlaying(lab));
});

// Returns the last nonzero change of the left paddle's y in the open match.
async function measureFinalLeftPaddleMove(lab) {
    await lab.pressKeys("ctrl+shift+s");
    const replayPath = fixture.writeInput("match.ponglab", await lab.saveDownload("match.ponglab"));
    const [header, ...rows] = runDesktopProgram("trace", replayPath).trim().split("\n").map(line => line.split(","));
    const heights = rows.map(row => Number(row[header.indexOf("left_y")]));
    return heights.map((height, index) => height - heights[index - 1]).findLast(change => change);
}

test("Escape ends both full screen and projector mode, unless it closes a dialog", async () => {
    const lab = await fixture.openLab();
    await lab.pressKeys("F5");
    await waitUntil("the page is full screen", () => isFullScreen(lab));
    await sleep(1000);
    await lab.pressKeys("F1");
    await lab.waitForItem("dialogCancelButton");
    await lab.pressKeys("Escape");
    assert.ok(await isFullScreen(lab) && await lab.findItem("exitProjectorButton") && !await lab.findItem("dialogCancelButton"));
    await lab.pressKeys("Escape");
    await lab.waitForItem("projectorButton");
    await waitUntil("full screen ends", async () => !await isFullScreen(lab));

    await sleep(1000);
    await lab.pressKeys("F5");
    await waitUntil("the page is full screen", () => isFullScreen(lab));
    await lab.page.evaluate(() => document.exitFullscreen());
    await lab.waitForItem("projectorButton");
});

test("the code editor uses the system clipboard, by key and by its context menu", async () => {
    const lab = await fixture.openLab(codeLink);
    await lab.replaceScript("old");
    await lab.pressKeys("ctrl+a", "ctrl+c");
    assert.equal(await readClipboard(), "old");
    writeClipboard("aim = 1\n");
    await lab.pressKeys("shift+Insert", "ctrl+v");
    await lab.waitForText("codeTextArea", "aim = 1\naim = 1\n");
    await lab.pressKeys("ctrl+c");
    assert.equal(await readClipboard(), "aim = 1\n");

    writeClipboard("aim = 2");
    for (const menuItem of ["selectAllMenuItem", "pasteMenuItem"]) {
        await lab.clickItem("codeTextArea", 3);
        await lab.clickItem(menuItem);
    }
    await lab.waitForText("codeTextArea", "aim = 2");
});

test("shortcuts, movement keys and accents work in other keyboard layouts", async t => {
    t.after(() => runProgram("setxkbmap", "us"));
    // xdotool takes a number as an X11 key code.
    const keyCodes = { digit1: 10, e: 26, a: 38, s: 39, apostrophe: 48, c: 54, p: 33, control: 37 };
    const lab = await fixture.openLab(codeLink);
    await lab.replaceScript("greek");
    await runProgram("setxkbmap", "gr");
    await sleep(1000);
    await lab.pressKeys(`${keyCodes.control}+${keyCodes.a}`, `${keyCodes.control}+${keyCodes.c}`);
    assert.equal(await readClipboard(), "greek");

    await runProgram("setxkbmap", "es");
    await sleep(1000);
    await lab.pressKeys(keyCodes.apostrophe, keyCodes.a, keyCodes.e);
    await lab.waitForText("codeTextArea", "áe");

    await runProgram("setxkbmap", "fr");
    await sleep(1000);
    await lab.pressKeys(`${keyCodes.control}+${keyCodes.digit1}`);
    await lab.waitForItem("presetList");

    const game = await fixture.openLab("#lesson=classic-two-player");
    await runProgram("setxkbmap", "gr");
    await sleep(1000);
    await game.pressKeys("space");
    await runXdotool("keydown", keyCodes.s, "sleep", 0.5, "keyup", keyCodes.s);
    await game.pressKeys(keyCodes.p);
    assert.ok(!await isPlaying(game));
    await runProgram("setxkbmap", "us");
    await sleep(1000);
    assert.ok(await measureFinalLeftPaddleMove(game) > 0);
});
