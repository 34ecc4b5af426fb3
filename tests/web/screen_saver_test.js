// Both versions are tested here, because only these tests have an X server.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const path = require("node:path");
const { afterEach, test } = require("node:test");
const { ChromiumFixture, projectDirectory } = require("./chromium_fixture.js");
const { runProgram, runXdotool, sleep, waitUntil } = require("./lab_driver.js");

const fixture = new ChromiumFixture();
const isScreenSaverOn = async () => (await runProgram("xssstate", "-s")).trim() === "on";

async function assertProjectorInhibitsScreenSaver() {
    await runXdotool("key", "F5", "sleep", 3);
    await runProgram("xset", "s", 2, 2);
    await sleep(6000);
    assert.ok(!await isScreenSaverOn());
    await runXdotool("key", "F5");
    await waitUntil("the screen saver starts", isScreenSaverOn);
}

afterEach(() => runProgram("xset", "s", "off", "s", "reset"));

test("projector mode inhibits the screen saver in the browser", async () => {
    await fixture.openLab();
    await assertProjectorInhibitsScreenSaver();
});

test("projector mode inhibits the screen saver on the desktop", async t => {
    const env = { ...process.env, XDG_CONFIG_HOME: fixture.directory, XDG_DATA_HOME: fixture.directory };
    const program = spawn(path.join(projectDirectory, "build/release/ponglab"), { env, stdio: "ignore" });
    t.after(() => program.kill());
    await runXdotool("search", "--sync", "--onlyvisible", "--pid", program.pid, "--all", "--name", "Pong Lab", "windowactivate", "--sync", "sleep", 1);
    await assertProjectorInhibitsScreenSaver();
});
