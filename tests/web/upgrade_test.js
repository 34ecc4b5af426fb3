// The profile is that of a Chromium in which commit 87ef8da was used. It has that version's service worker and
// stored files, but not its cached program.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { ChromiumFixture, projectDirectory } = require("./chromium_fixture.js");

const fixture = new ChromiumFixture(({ directory, server }) => {
    const profileDirectory = path.join(directory, "profile");
    fs.mkdirSync(profileDirectory);
    execFileSync("tar", ["-xf", path.join(projectDirectory, "tests/data/chromium-profile-87ef8da.tar.xz"), "-C", profileDirectory]);
    // A profile's storage belongs to an origin, so the test server must have the same one.
    return [`--host-resolver-rules=MAP school.localhost 127.0.0.1:${server.port}`];
});

test("a released profile keeps its preferences, passes, files and unsaved work", async () => {
    const lab = await fixture.openLab("", "http://school.localhost/lab/");
    await lab.reloadPage();
    await lab.clickItem("recoverButton 0");
    await lab.waitForText("codeTextArea", "aim = ball.y look_again = 1 -- unsaved");
    await lab.waitForTitle(/^\*/);

    await lab.pressKeys("ctrl+1");
    await lab.waitForItem(/^My lessons$/);
    await lab.pressKeys("Escape");
    const openRecentFile = async fileName => {
        await lab.clickItem("fileMenuButton");
        await lab.clickItem(/^Open recent$/);
        await lab.clickItem(new RegExp(`^${fileName}$`));
    };
    await openRecentFile("Año 9.toml");
    await lab.clickItem("dialogAlternateButton");
    await lab.waitForItem(/^Our own lesson\./);
    await openRecentFile("rally.ponglab");
    await lab.waitForTitle(/^rally\.ponglab – Zero Player Standard/);
    await openRecentFile("Zoë.lua");
    await lab.waitForText("codeTextArea", "aim = ball.y look_again = 1");

    await lab.waitUntilStored();
    const preferences = (await lab.readStoredFiles())["ponglab.ini"];
    assert.match(preferences, /dark=true/);
    assert.match(preferences, /passedChallenges=follow/);
});
