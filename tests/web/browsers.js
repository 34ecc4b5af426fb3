// Starts Debian's browsers in real windows. A page has at least `goto()`, `reload()` and `evaluate()`.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const puppeteer = require("puppeteer-core");
const { waitUntil } = require("./lab_driver.js");

function launchChromium(directory, extraArguments = []) {
    const profileDirectory = path.join(directory, "profile");
    fs.mkdirSync(path.join(profileDirectory, "Default"), { recursive: true });
    fs.writeFileSync(path.join(profileDirectory, "Default/Preferences"), JSON.stringify({
        download: { default_directory: directory },
        download_bubble: { partial_view_enabled: false },
        profile: { default_content_setting_values: { automatic_downloads: 1, clipboard: 1 } },
    }));
    // Puppeteer's own arguments are left out, because they turn off features that users have.
    return puppeteer.launch({
        executablePath: "/usr/bin/chromium", headless: false, defaultViewport: null, ignoreDefaultArgs: true,
        args: [`--user-data-dir=${profileDirectory}`, "--no-first-run", "--no-sandbox", "--test-type", "--disable-background-networking",
            "--disable-component-update", "--disable-features=Translate", "--password-store=basic", "--lang=en-GB", "--window-position=0,0",
            "--window-size=1366,860", ...extraArguments, "about:blank"],
    });
}

function launchFirefox(directory, extraPreferences = {}) {
    return puppeteer.launch({
        browser: "firefox", executablePath: "/usr/bin/firefox-esr", headless: false, defaultViewport: null, args: ["--width=1366", "--height=860"],
        extraPrefsFirefox: {
            "browser.download.alwaysOpenPanel": false, "browser.download.dir": directory, "browser.download.folderList": 2,
            "focusmanager.testmode": false, ...extraPreferences,
        },
    });
}

async function findFreePort() {
    const server = net.createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    server.close();
    return port;
}

// Puppeteer cannot drive WebKit, so this uses the five WebDriver commands that the tests need.
async function launchWebKit(directory) {
    const port = await findFreePort();
    // WebKitGTK, unlike Safari, has shared memory only on request. Xvfb has no GPU, and emulating one is slow.
    const env = {
        ...process.env, HOME: directory, JSC_useSharedArrayBuffer: "1",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    };
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    const sendCommand = async (method, command, parameters) => {
        const response = await fetch(`http://127.0.0.1:${port}/${command}`, { method, body: JSON.stringify(parameters) });
        const { value } = await response.json();
        if (!response.ok)
            throw new Error(`${command}: ${value.error}: ${value.message}`);
        return value;
    };
    await waitUntil("WebKitWebDriver listens", () => sendCommand("GET", "status"));
    const session = `session/${(await sendCommand("POST", "session", { capabilities: {} })).sessionId}`;
    await sendCommand("POST", `${session}/window/rect`, { x: 0, y: 0, width: 1366, height: 860 });
    const page = {
        goto: url => sendCommand("POST", `${session}/url`, { url }),
        evaluate: (pageFunction, ...args) => sendCommand("POST", `${session}/execute/sync`, { script: `return (${pageFunction})(...arguments)`, args }),
    };
    return { newPage: async () => page, close: () => sendCommand("DELETE", session).finally(() => driver.kill()) };
}

module.exports = { launchChromium, launchFirefox, launchWebKit };
