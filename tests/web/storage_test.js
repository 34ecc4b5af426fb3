const assert = require("node:assert/strict");
const { randomBytes } = require("node:crypto");
const { test } = require("node:test");
const { ChromiumFixture } = require("./chromium_fixture.js");
const { readClipboard, sleep, waitUntil } = require("./lab_driver.js");

const fixture = new ChromiumFixture();
const codeLink = "#lesson=write-an-opponent&step=1";
const makeLesson = (title, stepText = "One") => `title = "${title}"\nsummary = "Mine."\n[[lesson]]\ntext = "${stepText}"\n[[lesson]]\ntext = "Two"\n`;

async function uploadLesson(lab, fileName, title) {
    await lab.chooseFile(fixture.writeInput(fileName, makeLesson(title)));
    await lab.waitForTitle(new RegExp(`^${title}`));
    await lab.waitUntilStored();
}

async function editTitle(lab, title) {
    await lab.pressKeys("F2", "ctrl+a");
    await lab.typeText(title);
    await lab.clickItem("finishEditingButton");
}

const clickDialogButton = async (lab, value) => {
    await lab.waitForDialog("replacementDialog");
    await lab.page.click(`#replacementDialog [value=${value}]`);
};

test("a preference in one tab keeps the passes and lessons of another", async () => {
    const first = await fixture.openLab(codeLink);
    const second = await fixture.openLab("#lesson=speed-cap", first.siteUrl);
    await first.page.bringToFront();
    await first.replaceScript("aim = ball.y look_again = 1");
    await waitUntil("the pass is stored", async () => /passedChallenges=follow/.test((await first.readStoredFiles())["ponglab.ini"]));
    await first.pressKeys("ctrl+s");
    await first.saveDownload("ana.lua");
    await uploadLesson(first, "year9.toml", "Year Nine");

    await second.page.bringToFront();
    await second.pressKeys("m");
    const preferences = await waitUntil("muted is stored", async () => /.*muted=true.*/s.exec((await second.readStoredFiles())["ponglab.ini"])?.[0]);
    assert.match(preferences, /passedChallenges=follow/);
    assert.match(preferences, /myLessons=.*year9\.toml/);
    await second.pressKeys("ctrl+1");
    await second.waitForItem("Year Nine");
});

test("another tab's live work is not offered, and its newest state is kept", async () => {
    const first = await fixture.openLab(codeLink);
    await first.replaceScript("aim = 1");
    await first.waitUntilStored();
    const second = await fixture.openLab("#lesson=speed-cap", first.siteUrl);
    await sleep(1000);
    assert.equal(await second.findItem("recoverButton 0"), undefined);

    await first.page.bringToFront();
    await first.replaceScript("aim = 123");
    await first.waitUntilStored();
    await first.page.close();
    await second.page.bringToFront();
    await second.reloadPage();
    await second.clickItem("dismissRecoveryButton");
    await second.clickItem("fileMenuButton");
    await second.clickItem("recoveryMenuItem 0");
    await second.waitForText("codeTextArea", "aim = 123");
});

test("a save asks before it replaces what another tab has saved", async () => {
    const first = await fixture.openLab();
    await uploadLesson(first, "shared.toml", "Shared");
    const second = await fixture.openLab("", first.siteUrl);
    await second.waitForTitle(/^Shared/);
    await editTitle(second, "Second");
    await first.page.bringToFront();
    await editTitle(first, "First");
    await first.pressKeys("ctrl+s");
    await first.takeDownload("shared.toml");

    await second.page.bringToFront();
    await second.pressKeys("ctrl+s");
    await second.waitForItem(/^Another tab has changed/);
    assert.match((await second.readStoredFiles())["shared.toml"], /"First"/);
    await second.clickItem("dialogAlternateButton");
    await second.pressKeys("ctrl+s");
    await waitUntil("the second version is stored", async () => /"Second"/.test((await second.readStoredFiles())["shared.toml"]));
    await second.takeDownload("shared.toml");
});

test("a tab that is reloaded after another tab's save still asks", async () => {
    const first = await fixture.openLab();
    await uploadLesson(first, "common.toml", "Common");
    const second = await fixture.openLab("", first.siteUrl);
    await second.waitForTitle(/^Common/);
    await editTitle(second, "Second");
    await first.page.bringToFront();
    await editTitle(first, "First");
    await first.pressKeys("ctrl+s");
    await first.takeDownload("common.toml");

    await second.page.bringToFront();
    await second.reloadPage();
    await second.waitForItem(/^Another tab has changed/);
    await second.waitForTitle(/^\*Second/);
});

test("the browser asks before it unloads work that is not stored yet", async () => {
    const lab = await fixture.openLab(codeLink);
    await lab.page.evaluate(() => {
        const requestLock = navigator.locks.request.bind(navigator.locks);
        navigator.locks.request = (name, ...rest) => name.endsWith("/") ? new Promise(() => {}) : requestLock(name, ...rest);
    });
    await lab.replaceScript("aim = 9");
    assert.ok(await lab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))));
});

test("a stored file is replaced only after a prompt, and never by a rejected file", async () => {
    const lab = await fixture.openLab();
    await uploadLesson(lab, "kept.toml", "Kept");
    const readKeptFile = async () => (await lab.readStoredFiles())["kept.toml"];

    await lab.chooseFile(fixture.writeInput("kept.toml", "title = "));
    assert.match((await lab.waitForItem("notificationLabel")).text, /^kept\.toml/);
    await lab.chooseFile(fixture.writeInput("kept.toml", makeLesson("Other")));
    await clickDialogButton(lab, "keepBoth");
    await lab.waitForTitle(/^Other/);
    assert.equal((await lab.readStoredFiles())["kept (2).toml"], makeLesson("Other"));

    await lab.clickItem("fileMenuButton");
    await lab.clickItem("saveAsMenuItem");
    await lab.enterFileName("kept");
    await clickDialogButton(lab, "cancel");
    await lab.waitUntilStored();
    assert.equal(await readKeptFile(), makeLesson("Kept"));

    await lab.chooseFile(fixture.writeInput("kept.toml", makeLesson("Newer")));
    await clickDialogButton(lab, "replace");
    await lab.waitForTitle(/^Newer/);
    assert.equal(await readKeptFile(), makeLesson("Newer"));
});

test("a reload restores the lesson, the step, the stage and unsaved work", async () => {
    const lab = await fixture.openLab("#lesson=unfold-the-court&step=7");
    await lab.typeText("60\n");
    await lab.pressKeys("Next");
    const { step, stage } = await lab.getSession();
    assert.ok(step === 7 && stage > 0);
    await lab.reloadPage();
    assert.partialDeepStrictEqual(await lab.getSession(), { step, stage });
    await lab.waitForItem("answersMenuButton");

    await lab.page.goto(lab.siteUrl + codeLink);
    await lab.replaceScript("aim = 42");
    for (let reloadCount = 0; reloadCount < 2; ++reloadCount) {
        await lab.reloadPage();
        await lab.waitForText("codeTextArea", "aim = 42");
        await lab.waitForTitle(/^\*Write an Opponent/);
        assert.equal(await lab.findItem(/^Unsaved work on/), undefined);
    }
});

test("a later visit continues a saved script, with or without the link", async () => {
    let lab = await fixture.openLab(codeLink);
    await lab.replaceScript("aim = 7");
    await lab.pressKeys("ctrl+s");
    assert.equal(String(await lab.saveDownload("Zoë.lua")), "aim = 7");
    await lab.waitUntilStored();
    await lab.page.goto(`${lab.siteUrl}#lesson=speed-cap`);
    await lab.waitForTitle(/^Speed Cap/);
    for (const fragment of [codeLink, ""]) {
        await lab.waitUntilStored();
        await lab.page.close();
        lab = await fixture.openLab(fragment, lab.siteUrl);
        await lab.waitForText("codeTextArea", "aim = 7");
    }
});

test("a lesson that came by link survives a reload, and is saved with its title and summary", async () => {
    const teacher = await fixture.openLab();
    await uploadLesson(teacher, "linked.toml", "Linked Lesson");
    await teacher.pressKeys("ctrl+shift+l");
    const student = await fixture.openLab(new URL(await readClipboard()).hash);
    await student.pressKeys("Next");
    await student.reloadPage();
    await student.waitForTitle(/^Linked Lesson/);
    assert.partialDeepStrictEqual(await student.getSession(), { step: 1, isStudentView: true });
    await student.pressKeys("ctrl+s");
    assert.match(String(await student.saveDownload("homework.toml")), /title = "Linked Lesson"\nsummary = "Mine."/);
});

test("a full storage is reported, the file is downloaded, and a later save succeeds", async () => {
    const lab = await fixture.openLab(codeLink);
    await lab.page.evaluate(() => void (navigator.storage.persist = async () => window.hasRequestedPersistence = true));
    const script = `aim = 5 -- ${randomBytes(8).toString("hex")}`;
    await lab.replaceScript(script);
    await lab.waitUntilStored();
    const session = await lab.page.createCDPSession();
    const origin = new URL(lab.siteUrl).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await lab.pressKeys("ctrl+s");
    assert.equal(String(await lab.saveDownload("full.lua")), script);
    await lab.waitForItem(/^full\.lua was downloaded, but not stored: this browser's storage is full/);
    await lab.waitForTitle(/^\*/);
    assert.ok(!("full.lua" in await lab.readStoredFiles()));
    assert.ok(await lab.page.evaluate(() => window.hasRequestedPersistence));

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await lab.pressKeys("ctrl+s");
    await lab.saveDownload("full.lua");
    await lab.waitForItem(/^Saved full\.lua/);
    assert.equal((await lab.readStoredFiles())["full.lua"], script);
});

test("stored files are listed by name, and can be removed", async () => {
    const lab = await fixture.openLab();
    await uploadLesson(lab, "listed.toml", "Listed");
    await lab.clickItem("fileMenuButton");
    await lab.clickItem(/^Open recent$/);
    await lab.waitForText("recentFileMenuItem 0", "listed.toml");
    await lab.pressKeys("Escape", "Escape", "ctrl+1");
    await lab.waitForItem(/^listed\.toml$/);
    await lab.clickItem("removeFileButton 0");
    await lab.clickItem("dialogAcceptButton");
    await lab.waitForItem(/^Removed listed\.toml/);
    await lab.waitUntilStored();
    assert.doesNotMatch(JSON.stringify(await lab.readStoredFiles()), /listed/);
});
