// A new build comes out under open tabs and half-filled caches, and hosts have bad days.
import { createServer } from "node:http";
import { test as base, expect, fragmentOf } from "./support/app.js";
import { MUTILATED, tag } from "./support/scenes.js";

const PROVED = "108 places";
const PORTAL = "/sign-in";
const ICON = '<link rel="icon" href="icon.svg">';

/** Another build's files. Renaming an import makes its scripts useless with this build's modules, as real changes do. */
const nextBuild = (text, protocol) => text.replace(new RegExp(`${protocol} \\w{12}`, "g"), `${protocol} ${"n".repeat(12)}`).replaceAll("__wbg_now_", "__wbg_new_");
const nextProtocol = (text, protocol) => nextBuild(text, protocol).replaceAll(protocol, "p".repeat(protocol.length));

const test = base.extend({
  /** The site, cached as GitHub Pages has it cached. `build` rewrites each file, and `fail` answers in its place. */
  host: async ({ server }, use) => {
    const host = { build: (text) => text, fail: undefined };
    const [, protocol] = /"protocol":"(\w+)"/.exec(await (await fetch(`${server.origin}/service-worker.js`)).text());
    const front = createServer(async (request, response) => {
      if (request.url === PORTAL) return response.writeHead(200, { "content-type": "text/html" }).end("Sign in");
      if (host.fail) return host.fail(response);
      const file = await fetch(server.origin + request.url);
      const text = Buffer.from(await file.arrayBuffer()).toString("latin1");
      const caching = host.isCached ? "max-age=600" : "no-store";
      response.writeHead(file.status, { "content-type": file.headers.get("content-type"), "cache-control": caching }).end(host.build(text, protocol), "latin1");
    });
    await new Promise((resolve) => front.listen(0, "127.0.0.1", resolve));
    server.pages.set("/blank.html", { body: ICON });
    server.pages.set("/builds.html", { body: `${ICON}<script type="module" src="tileproof.js"></script>${tag("cover")}` });
    await use(Object.assign(host, { origin: `http://127.0.0.1:${front.address().port}` }));
    front.close().closeAllConnections();
  },
});

const cache = (page, ...names) => page.evaluate((names) => Promise.all(names.map(async (name) => (await fetch(name)).blob())), names);

test("a tab that solved before a new build came out solves again", async ({ page, host }) => {
  await page.goto(`${host.origin}/blank.html`);
  const solve = () => page.evaluate(async (scene) => (await (await import("./tileproof.js")).solve(scene)).verdict, MUTILATED);
  expect(await solve()).toBe("impossible");
  await expect.poll(() => page.workers()).toEqual([]);
  host.build = nextProtocol;
  expect(await solve()).toBe("impossible");
});

test("an open figure uses the next build's prover only if they speak alike", async ({ app, page, host }) => {
  for (const [build, words] of [[nextBuild, PROVED], [nextProtocol, "Tileproof has been updated since this page was loaded"]]) {
    host.build = (text) => text;
    await page.goto(`${host.origin}/builds.html`);
    await app.settle();
    host.build = build;
    await app.press("Why?");
    await expect(app.verdict).toContainText(words);
  }
});

for (const stale of [["app_bg.wasm", "prover-cover.js"], ["app.js", "prover-cover_bg.wasm"], ["start.js"], ["worker.js"]]) {
  for (const build of [nextBuild, nextProtocol]) {
    test(`the app starts and proves with an old ${stale.join(" and ")} cached, after ${build.name}`, async ({ app, page, host }) => {
      host.isCached = true;
      await page.goto(`${host.origin}/blank.html`);
      await cache(page, ...stale);
      host.build = build;
      await page.goto(`${host.origin}/${fragmentOf(MUTILATED)}`);
      await app.press("Impossible");
      await expect(app.verdict).toContainText(PROVED);
    });
  }
}

test.describe("with an offline copy", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(async ({ page, host }) => {
    await page.goto(`${host.origin}/${fragmentOf(MUTILATED)}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  });

  test("an open tab keeps to its own build", async ({ app, host }) => {
    host.build = nextProtocol;
    await app.press("Impossible");
    await expect(app.verdict).toContainText(PROVED);
  });

  test("it serves on a 503, a redirect and a stall", async ({ app, page, host }) => {
    const failures = [
      (response) => response.writeHead(503).end("Down"),
      (response) => response.writeHead(302, { location: PORTAL }).end(),
      (response) => response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>"),
    ];
    for (const [index, fail] of failures.entries()) {
      host.fail = fail;
      // Each visit has a puzzle of its own, so that its proof is asked for afresh.
      await page.goto("about:blank");
      await page.goto(`${host.origin}/${fragmentOf({ ...MUTILATED, title: `Visit ${index}` })}`);
      await app.press("Impossible");
      await expect(app.verdict).toContainText(PROVED);
    }
  });
});

test("until its wasm comes the app shows the board that it will open on, and no other", async ({ app, page }) => {
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto(`${app.origin}/${fragmentOf(MUTILATED)}`, { waitUntil: "commit" });
  await expect.poll(() => held.length).toBe(1);
  await expect(page.getByRole("img")).toHaveCount(0);
  await page.goto(`${app.origin}/`, { waitUntil: "commit" });
  await expect.poll(() => held.length).toBe(2);
  const early = await page.getByRole("img").locator("text").evaluateAll((all) => all.map((text) => [text.textContent, +text.getAttribute("x"), +text.getAttribute("y")]));
  const question = await page.getByRole("heading").textContent();
  await held[1].continue();
  await expect(app.panel.getByRole("heading").first()).toHaveText(question);
  const late = (await app.settle()).texts.map(({ text, x, y }) => [text, x, y]);
  const bearing = ([[first, ax, ay], [second, bx, by]]) => [first, second, Math.atan2(by - ay, bx - ax).toFixed(2)];
  expect(bearing(early.sort())).toEqual(bearing(late.sort()));
});
