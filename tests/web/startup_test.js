const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const zlib = require("node:zlib");
const { ChromiumFixture } = require("./chromium_fixture.js");
const { LabDriver, readClipboard, sleep, waitUntil } = require("./lab_driver.js");
const { siteDirectory } = require("./site_server.js");

const fixture = new ChromiumFixture();
const lessonLink = "#lesson=other-ways-to-predict&step=3";

const waitForFailure = (page, timeoutSeconds) => waitUntil("a failure is displayed", () => page.evaluate(() => {
    const failure = document.querySelector("#failure");
    return failure.checkVisibility({ visibilityProperty: true }) && failure.innerText;
}), timeoutSeconds);

async function waitForLinkedStep(lab) {
    await lab.waitUntilRunning();
    await lab.waitForTitle(/^Other Ways to Predict/);
    assert.equal((await lab.getSession()).step, 3);
}

// Returns a tab on another site, and its frame, which has the lab.
async function openFrame(attributes = "") {
    fixture.server.addPage(/^\/course/, `<iframe ${attributes} src="${fixture.server.makeSiteUrl()}${lessonLink}" width="1280" height="680"></iframe>`);
    const { page } = await fixture.openTab();
    await page.goto(`http://127.0.0.1:${fixture.server.port}/course`);
    const getFrame = () => page.frames()[1];
    return { page, getFrame, frameLab: new LabDriver({ evaluate: (...args) => getFrame().evaluate(...args) }, fixture.directory) };
}

async function waitForNewTab(page) {
    const newPage = await waitUntil("a tab opens", async () => (await fixture.browser.pages()).slice(1).find(other => other !== page));
    return new LabDriver(newPage, fixture.directory);
}

test("a first visit, a reload, Back and Forward all open the lab", async t => {
    fixture.server.addPage(/^\/other/, "<p>Another page");
    let startTime = Date.now();
    const lab = await fixture.openLab(lessonLink);
    t.diagnostic(`a first visit, to the lesson: ${Date.now() - startTime} ms`);
    await waitForLinkedStep(lab);
    startTime = Date.now();
    await lab.reloadPage();
    t.diagnostic(`a later visit, to the lesson: ${Date.now() - startTime} ms`);
    await waitForLinkedStep(lab);

    await lab.page.goto(`${lab.siteUrl}#lesson=speed-cap`);
    await lab.waitForTitle(/^Speed Cap/);
    await lab.pressKeys("alt+Left");
    await waitForLinkedStep(lab);
    await lab.pressKeys("alt+Right");
    await lab.waitForTitle(/^Speed Cap/);

    await lab.page.goto(new URL("/other", lab.siteUrl).href);
    await lab.pressKeys("alt+Left");
    await lab.waitUntilRunning();
    await lab.waitForTitle(/^Speed Cap/);
    // This reload bypasses the service worker.
    await lab.waitForNewPage(() => lab.pressKeys("ctrl+shift+r"));
    await lab.waitForTitle(/^Speed Cap/);
});

test("it starts offline, and requests nothing from another host", async () => {
    const lab = await fixture.openTab();
    const hosts = new Set();
    lab.page.on("request", request => request.url().startsWith("http") && hosts.add(new URL(request.url()).host));
    const siteUrl = fixture.server.makeSiteUrl();
    await lab.openUrl(`${siteUrl}index.html?class=9${lessonLink}`);
    fixture.server.isOffline = true;
    await lab.reloadPage();
    await waitForLinkedStep(lab);
    assert.deepEqual([...hosts], [new URL(siteUrl).host]);
});

test("it starts in a private window", async () => {
    const context = await fixture.browser.createBrowserContext();
    const lab = await fixture.openTab(context);
    await lab.openUrl(fixture.server.makeSiteUrl() + lessonLink);
    await lab.reloadPage();
    await waitForLinkedStep(lab);
    await context.close();
});

test("an update starts once no other tab runs the old version, and then works offline", async () => {
    const lab = await fixture.openLab(lessonLink);
    const otherLab = await fixture.openLab("", lab.siteUrl);
    const oldVersion = fs.readdirSync(siteDirectory).find(name => /^[0-9a-f]{12}$/.test(name));
    const newVersion = "0123456789ab";
    const newDirectory = path.join(fixture.directory, "update");
    fs.cpSync(path.join(siteDirectory, oldVersion), path.join(newDirectory, newVersion), { recursive: true });
    for (const name of ["index.html", "offline.js"])
        fs.writeFileSync(path.join(newDirectory, name), fs.readFileSync(path.join(siteDirectory, name), "utf8").replaceAll(oldVersion, newVersion));
    fixture.server.siteDirectory = newDirectory;
    const reloadAndReadVersion = async () => {
        await lab.page.bringToFront();
        await lab.reloadPage();
        await waitForLinkedStep(lab);
        return lab.page.evaluate(() => document.querySelector("script[type=module]").getAttribute("src").split("/")[0]);
    };

    assert.equal(await reloadAndReadVersion(), oldVersion);
    await waitUntil("the update is installed", () => lab.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
    assert.equal(await reloadAndReadVersion(), oldVersion);
    await otherLab.page.close();
    fixture.server.isOffline = true;
    assert.equal(await reloadAndReadVersion(), newVersion);
});

test("it runs in a frame on another site, and one press opens the same step in a tab", async () => {
    const { page, frameLab } = await openFrame();
    await waitForLinkedStep(frameLab);
    await frameLab.clickItem("titleLabel");
    await frameLab.pressKeys("ctrl+shift+l", "Return");
    await waitUntil("the link is copied", async () => (await readClipboard()).includes("step=3&lesson=other-ways-to-predict"), 10);
    await frameLab.clickItem("newTabButton");
    await waitForLinkedStep(await waitForNewTab(page));
});

test("a frame that cannot run it offers the same step in a tab", async () => {
    const { page, getFrame, frameLab } = await openFrame('sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"');
    assert.match(await waitForFailure(frameLab.page, 10), /cannot start inside this page/);
    await getFrame().click("#tabLink");
    await waitForLinkedStep(await waitForNewTab(page));
});

for (const [cause, pattern, handleRequest, timeoutSeconds] of [
    ["the service worker is missing", /offline\.js/, response => response.writeHead(404).end(), 10],
    ["the service worker's install fails", /\.svg/, response => response.writeHead(500).end(), 10],
    ["a script is missing", /sessions\.js/, response => response.writeHead(404).end(), 10],
    ["the program is a login page", /\.wasm/, response => response.end("<p>Sign in"), 10],
    ["the download stalls", /\.wasm/, response => response.writeHead(200).write(""), 45],
]) {
    test(`a message appears if ${cause}, and Reload then starts the lab`, async () => {
        const responses = [];
        fixture.server.routes.push([pattern, response => responses.push(response) && handleRequest(response)]);
        const lab = await fixture.openTab();
        await lab.page.goto(fixture.server.makeSiteUrl() + lessonLink).catch(() => {});
        assert.match(await waitForFailure(lab.page, timeoutSeconds), /could not start/);
        fixture.server.routes = [];
        responses.forEach(response => response.destroy());
        await sleep(500);
        await lab.page.click("#reloadButton");
        await waitForLinkedStep(lab);
    });
}

test("another page under the lab's directory keeps its images from other sites", async () => {
    const lab = await fixture.openLab();
    const iconPath = await lab.page.evaluate(() => new URL(document.querySelector("img").src).pathname);
    fixture.server.addPage(/notes\.html/, `<img src="http://127.0.0.1:${fixture.server.port}${iconPath}">`);
    await lab.page.goto(`${lab.siteUrl}notes.html`);
    assert.deepEqual(await lab.page.evaluate(() => [document.querySelector("img").naturalWidth > 0, crossOriginIsolated]), [true, false]);
});

test("the site is at most 10 MB under Brotli", t => {
    const filePaths = fs.globSync(`${siteDirectory}/**`).filter(filePath => fs.statSync(filePath).isFile());
    const options = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9, [zlib.constants.BROTLI_PARAM_LGWIN]: 24 } };
    const byteCount = filePaths.reduce((sum, filePath) => sum + zlib.brotliCompressSync(fs.readFileSync(filePath), options).length, 0);
    t.diagnostic(`${(byteCount / 1e6).toFixed(1)} MB under Brotli`);
    assert.ok(byteCount > 1e6 && byteCount <= 10e6);
});
