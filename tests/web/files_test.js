const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { ChromiumFixture, projectDirectory, runDesktopProgram } = require("./chromium_fixture.js");
const { readClipboard, sleep, waitUntil } = require("./lab_driver.js");

const fixture = new ChromiumFixture();
const foldScriptPath = path.join(projectDirectory, "presets/scripts/fold.lua");

async function saveReplay(lab, fileName) {
    await lab.pressKeys("ctrl+shift+s");
    return fixture.writeInput(fileName, await lab.saveDownload(fileName));
}

async function assertStandingsMatchDirectory(lab, directory) {
    await waitUntil("the tournament ends", async () => {
        await lab.clickItem("dialogAlternateButton");
        return lab.page.evaluate(() => document.querySelector("#saveDialog").open);
    }, 120);
    assert.equal(String(await lab.saveDownload("table.csv")), `\ufeff${runDesktopProgram("tournament", directory)}`);
}

test("a link opens a lesson at a step, and Copy link gives the next one", async () => {
    const lab = await fixture.openLab("#lesson=other-ways-to-predict&step=3");
    await waitUntil("step 4 is current", async () => {
        await lab.pressKeys("Next");
        return (await lab.getSession()).step === 4;
    });
    await lab.pressKeys("ctrl+shift+l", "Return");
    assert.equal(await readClipboard(), `${lab.siteUrl}#step=4&lesson=other-ways-to-predict&view=student`);
});

test("a link carries a script that passes on the desktop", async () => {
    const lab = await fixture.openLab("#lesson=write-an-opponent&step=1");
    await lab.replaceScript("aim = ball.y\nlook_again = 1");
    await lab.pressKeys("ctrl+shift+l", "Return");
    const script = /script = '''\n(.*?)'''/s.exec(runDesktopProgram("show", await readClipboard()))[1];
    assert.match(runDesktopProgram("check", fixture.writeInput("linked.lua", script), "--challenge", "follow"), /passed/);
});

test("a GIF and a worksheet are downloads", async () => {
    const lab = await fixture.openLab("#lesson=unfold-the-court");
    await lab.pressKeys("ctrl+g");
    await lab.clickItem("dialogAcceptButton");
    const gif = await lab.saveDownload("shot.gif");
    assert.ok(String(gif.subarray(0, 6)) === "GIF89a" && gif.length > 50_000);

    await lab.clickItem("worksheetButton");
    await lab.clickItem("dialogAcceptButton");
    assert.equal(String((await lab.saveDownload("sheet.pdf")).subarray(0, 4)), "%PDF");
});

test("a worker thread exports the GIF of a bar chart", async () => {
    const lab = await fixture.openLab("#lesson=classic-solo&step=3");
    await sleep(1000);
    await lab.pressKeys("ctrl+g");
    await lab.clickItem("dialogAcceptButton");
    const blueFraction = await lab.page.evaluate(async base64 => {
        const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
        return pixels.filter(pixel => (pixel >> 16 & 255) - (pixel & 255) > 80).length / pixels.length;
    }, (await lab.saveDownload("chart.gif")).toString("base64"));
    assert.ok(blueFraction > 0.05, `the bars cover ${blueFraction} of the image`);
});

test("replays pass both ways, and the game plays with sound", async t => {
    const sourceArguments = ["zero-player-standard", "--left", foldScriptPath];
    const replayPath = fixture.writeInput("from-desktop.ponglab", "");
    runDesktopProgram("record", ...sourceArguments, "--ticks", "120", "-o", replayPath);
    const lab = await fixture.openLab();
    await lab.chooseFile(replayPath);
    await lab.waitForTitle(/Zero Player Standard/);
    await lab.page.evaluate(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            window.hasPlayedSound = true;
            start.call(this);
        };
    });
    await lab.pressKeys("End");
    const startTime = Date.now();
    await lab.pressKeys("p");
    await sleep(8000);
    const seconds = (Date.now() - startTime) / 1000;
    await lab.pressKeys("p");

    const trace = runDesktopProgram("trace", await saveReplay(lab, "from-browser.ponglab"));
    const tickCount = trace.trim().split("\n").length - 2;
    t.diagnostic(`${((tickCount - 120) / seconds).toFixed(1)} ticks a second`);
    assert.equal(trace, runDesktopProgram("trace", ...sourceArguments, "--ticks", String(tickCount)));
    assert.ok(tickCount > 200 && await lab.page.evaluate(() => window.hasPlayedSound));
});

test("each released replay has the same trace after the browser opens and saves it", async () => {
    const lab = await fixture.openLab();
    const replayPaths = fs.globSync(`${projectDirectory}/tests/data/*.ponglab`);
    assert.ok(replayPaths.length >= 2);
    for (const replayPath of replayPaths) {
        const fileName = path.basename(replayPath);
        await lab.chooseFile(replayPath);
        await lab.waitForTitle(new RegExp(`^${fileName}`));
        assert.equal(runDesktopProgram("trace", await saveReplay(lab, `saved-${fileName}`)), runDesktopProgram("trace", replayPath), fileName);
    }
});

test("a preset with an accent in a key is rejected, and one with ¿ after a line-ending backslash opens", async () => {
    const lab = await fixture.openLab();
    await lab.chooseFile(fixture.writeInput("acento.toml", 'title = "Rejected"\ntítulo = 1\n'));
    await lab.waitForItem(/^acento\.toml/);
    await lab.chooseFile(fixture.writeInput("acento.toml", 'title = """Hola \\\n    ¿qué tal?"""\n'));
    await lab.waitForTitle(/^Hola ¿qué tal\?/);
});

test("a dropped directory plays as on the desktop, names other files, and follows improved scripts", async () => {
    const directory = path.dirname(fixture.writeInput("class/Ana.lua", "aim = ball.y"));
    fixture.writeInput("class/Dee.lua", "aim = 0");
    fixture.writeInput("class/Fay.py", "aim = 0");
    const lab = await fixture.openLab();
    await lab.dropFiles(directory);
    await lab.waitForItem(/^2 entries.*not \.lua files: Fay\.py/);
    await assertStandingsMatchDirectory(lab, directory);

    fixture.writeInput("class/Ana.lua", fs.readFileSync(foldScriptPath));
    await lab.clickItem("reloadScriptsButton");
    await sleep(1000);
    await assertStandingsMatchDirectory(lab, directory);

    await lab.dropFiles(fixture.writeInput("class/Dee.lua", "aim = ball.y look_again = 5"));
    await sleep(1000);
    await assertStandingsMatchDirectory(lab, directory);
});

test("Read the files again reads a chosen directory's current files", async () => {
    const directory = path.dirname(fixture.writeInput("chosen/Ana.lua", "aim = ball.y"));
    fixture.writeInput("chosen/Ben.lua", "aim = 0");
    const lab = await fixture.openLab();
    await lab.pressKeys("F7");
    await lab.chooseFile(directory, () => lab.clickItem("chooseDirectoryButton"));
    await lab.waitForItem(/^2 entries/);
    fixture.writeInput("chosen/Ben.lua", fs.readFileSync(foldScriptPath));
    fixture.writeInput("chosen/Cy.lua", "aim = 9");
    await lab.chooseFile(directory, () => lab.clickItem("reloadScriptsButton"));
    await lab.waitForItem(/^3 entries/);
    await assertStandingsMatchDirectory(lab, directory);
});

test("choosing a language works after the lesson editor and an upload have started threads", async () => {
    const lab = await fixture.openLab();
    await lab.clickItem("editLessonButton");
    await lab.clickItem("finishEditingButton");
    await lab.chooseFile(fixture.writeInput("mine.toml", 'title = "Mine"\n[[lesson]]\ntext = "One"'));
    await lab.waitForTitle(/^Mine/);
    for (const [language, fileMenuText] of [["es", "Archivo"], ["en", "File"], ["es", "Archivo"]]) {
        await lab.clickItem("viewMenuButton");
        await lab.clickItem(`languageMenuItem ${language}`);
        await lab.waitForText("fileMenuButton", fileMenuText);
        assert.equal(await lab.page.evaluate(() => document.documentElement.lang), language);
    }
    await lab.pressKeys("Next");
    assert.equal((await lab.getSession()).step, 1);
});

test("text from a file is never HTML, and a screen reader does not get hidden notes", async () => {
    const lab = await fixture.openLab();
    await lab.page.$eval("#lab >>> .qt-window-a11y-container button", button => button.click());
    await lab.chooseFile(fixture.writeInput("<i>tags.toml", 'title = "Tags <i>t</i>"\n[[lesson]]\ntext = "<i>one</i>"\nnotes = "Secret answer"'));
    await lab.waitForTitle(/^Tags <i>t<\/i>/);
    await lab.pressKeys("Next", "ctrl+1");
    const pageText = await lab.page.$eval("#lab >>> .qt-window-a11y-container", container => container.textContent);
    assert.match(pageText, /<i>/);
    assert.doesNotMatch(pageText, /Secret answer/);

    await lab.pressKeys("Escape");
    await lab.chooseFile(fixture.writeInput("<i>tags.toml", 'title = "Other"'));
    await lab.waitForDialog("replacementDialog");
    assert.deepEqual(await lab.page.$$(">>> i"), []);
});
