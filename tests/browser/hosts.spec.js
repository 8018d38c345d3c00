// Figures in other people's pages, against the ways in which embedded boards are known to go wrong.
import { readFileSync } from "node:fs";
import { App, expect, fragmentOf, started, test } from "./support/app.js";
import { colouredBands } from "./support/pdf.js";
import { DOMINO, MUTILATED, STUBBORN, tag } from "./support/scenes.js";
import { ROOT, serve } from "./support/server.js";

const START = [[0, 0], [3, 0]];
const LONG = '<div style="height: 3000px"></div>';
const EIGHT = /<main>.*<\/main>/s.exec(readFileSync(`${ROOT}examples/post.html`, "utf8"))[0];
const scrolled = (page) => page.evaluate(() => scrollY);
const movesOf = (figure) => figure.evaluate((element) => element.scene.moves ?? []);

async function expectProof(app) {
  await app.press("Why?");
  await expect(app.verdict).toContainText("108 places");
}

test.describe("under a finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("a swipe from an empty cell scrolls, a pinch makes no move, and taps do", async ({ app, page, post }) => {
    const figure = await post(tag("cover") + LONG);
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    await app.touch(...(await Promise.all([7, 6, 5, 4, 3].map(async (y) => [await app.point([3, y])]))));
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await page.reload();
    await page.evaluate(() => scrollTo(0, 0));
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    await app.tap([0, 0]);
    await expect.poll(() => movesOf(figure)).toEqual([DOMINO]);
    const [a, b, c] = await Promise.all([[2, 3], [4, 3], [6, 3]].map((cell) => app.point(cell)));
    await app.touch([a], [a, b], [a, c]);
    await app.settle();
    expect(await movesOf(figure)).toEqual([DOMINO]);
  });

  test("a swipe from a piece moves it and does not scroll", async ({ app, page, post }) => {
    await post(`<tile-proof game="meet" board="5x5" start="0,3 3,0"></tile-proof>${LONG}`);
    await app.sight("square", [[0, 3], [3, 0]]);
    await app.touch([await app.point([0, 3])], [await app.point([0, 2.5])], [await app.point([0, 2])]);
    await expect(app.spoken).toContainText("R will step to a3");
    expect(await scrolled(page)).toBe(0);
  });
});

test("a plain wheel scrolls the page, and with Ctrl it zooms", async ({ app, page, post }) => {
  await post(tag("meet") + LONG);
  await app.sight("square", START);
  const scale = app.scale;
  await app.canvas.hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(() => scrolled(page)).toBe(60);
  await app.sight("square", START);
  expect(app.scale).toBe(scale);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 60);
  await expect.poll(() => app.sight("square", START).then(() => app.scale)).toBeLessThan(scale);
  expect(await scrolled(page)).toBe(60);
});

test("a click hits its cell in a scaled slide whose layout has shifted", async ({ app, page, post }) => {
  await post(`<div style="transform: scale(0.6); transform-origin: 0 0">${tag("meet")}</div>`);
  await app.sight("square", START);
  await page.evaluate(() => document.body.insertAdjacentHTML("afterbegin", '<div style="height: 200px"></div>'));
  await app.click([0, 1]);
  await expect(app.spoken).toContainText("R will step to a4");
});

for (const [hiding, html, reveal] of [
  ["display: none", `<div style="display: none">${tag("cover")}</div>`, () => (document.querySelector("div").style = "")],
  ["a closed details", `<details>${tag("cover")}</details>`, () => (document.querySelector("details").open = true)],
  ["a detached node", `<template>${tag("cover")}</template>`, () => document.body.append(document.importNode(document.querySelector("template").content, true))],
]) {
  test(`a figure made in ${hiding} draws when shown, and keeps its state when moved`, async ({ app, page, post }) => {
    const figure = await post(html);
    await started(figure);
    await page.evaluate(reveal);
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    await app.click([0, 0]);
    await figure.evaluate((element) => document.body.prepend(element));
    await figure.evaluate(async (element) => {
      element.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(element);
      await element.ready;
    });
    expect((await app.settle()).tiles).toHaveLength(62);
    await app.click([0, 1]);
    expect(await movesOf(figure)).toEqual([DOMINO, [[0, 1], [1, 1]]]);
  });
}

test("eight figures are independent, share downloads, and leave the address alone", async ({ page, post }) => {
  const requests = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && requests.push(request.url()));
  const figures = await post(`${EIGHT}<script type="module" src="/tileproof.js?again"></script>`);
  const before = await page.evaluate(() => [location.href, history.length]);
  await started(figures);
  await figures.nth(2).locator(".stage canvas").focus();
  const top = await scrolled(page);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  const counts = await figures.evaluateAll((all) => all.map((figure) => figure.scene.moves?.length ?? 0));
  expect(counts).toEqual([0, 0, 1, 0, 0, 0, 0, 0]);
  expect(await scrolled(page)).toBe(top);
  expect(requests).toEqual([...new Set(requests)]);
  expect(await page.evaluate(() => [location.href, history.length])).toEqual(before);
  await expect(figures.locator("[id]")).toHaveCount(0);
});

const policy = (text) => ({ headers: { "content-security-policy": text } });

test("a figure proves under a strict content security policy", async ({ app, post }) => {
  await post(tag("cover"), policy("script-src 'self' 'wasm-unsafe-eval'; style-src 'self'"));
  await expectProof(app);
  await expect(app.verdict).toHaveCSS("display", "grid");
});

test("with wasm barred, the fallback stays and the message names the directive", async ({ page, post }) => {
  const figure = await post(tag("cover", "", "<i>A chessboard</i>"), policy("script-src 'self'"));
  await expect(figure.locator(".fault")).toContainText("script-src needs 'wasm-unsafe-eval'");
  await expect(page.getByText("A chessboard")).toBeVisible();
});

test("wasm of the wrong type still starts, and missing wasm is named", async ({ app, post }) => {
  await post(tag("cover"), { script: "/wrong-type/tileproof.js" });
  await expectProof(app);
  const figure = await post(tag("cover"), { script: "/no-wasm/tileproof.js" });
  await expect(figure.locator(".fault")).toContainText("figure-cover_bg.wasm could not be loaded: the server answered 404");
  expect(app.faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
});

test("a proof completes in a worker with the files on another origin that sends a CORS header", async ({ app, page, post }) => {
  const other = await serve();
  await post(tag("cover"), { script: `${other.origin}/cors/tileproof.js/tileproof.js` });
  await expectProof(app);
  expect(page.workers()).toHaveLength(1);
  other.close();
});

test("a proof completes with workers barred", async ({ app, page, post }) => {
  await post(tag("cover"), { script: "/a/b/tileproof.js", ...policy("worker-src 'none'") });
  await expectProof(app);
  expect(page.workers()).toHaveLength(0);
  expect(app.faults.splice(0).filter((fault) => !fault.includes("worker-src"))).toEqual([]);
});

test("a figure proves in a sandboxed frame", async ({ app, page, post }) => {
  await post(`<iframe sandbox="allow-scripts" width="600" height="520" src="/cors/embed.html${fragmentOf(MUTILATED)}"></iframe>`);
  await expectProof(new App(page.frameLocator("iframe"), app.origin));
});

/** Runs in the page. Counts the observers and frames that are live. */
function countLeftovers() {
  const live = (window.live = new Set());
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...args) {
      live.add(this);
      observe.apply(this, args);
    };
    prototype.disconnect = function () {
      live.delete(this);
      disconnect.call(this);
    };
  }
}

test("200 figures come and go, also mid-drag and mid-search, and leave nothing running", async ({ app, page, post }) => {
  await page.addInitScript(countLeftovers);
  const figure = await post(tag("cover"));
  await app.sightBoard("square", [[0, 0], [7, 7]]);
  const { x, y } = await app.point([2, 2]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y);
  await figure.evaluate((element) => element.remove());
  await page.mouse.up();
  await page.evaluate(async (scene) => {
    for (let round = 0; round < 200; round++) {
      const element = Object.assign(document.createElement("tile-proof"), { scene });
      document.body.append(element);
      if (round % 4 > 0) await element.ready;
      if (round % 4 > 2) await new Promise(requestAnimationFrame);
      element.remove();
    }
  }, { ...STUBBORN, overlay: "proof" });
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => window.live.size)).toBe(0);
  const { frames } = await app.settle();
  expect((await app.settle()).frames).toBe(frames);
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "window" });
  const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
  expect(listeners.filter(({ type }) => type === "beforeprint")).toEqual([]);
});

test("a PDF without backgrounds shows all eight figures, scrolled to or not, and no controls", async ({ page, post }) => {
  const prover = page.waitForResponse(/prover-cover_bg\.wasm/);
  const figures = await post(`<style>tile-proof { margin-bottom: 900px } @media print { tile-proof { margin: 0 } }</style>${EIGHT}`);
  await started(figures.first());
  await prover;
  await page.waitForLoadState("networkidle");
  expect(await figures.last().evaluate((figure) => figure.scene)).toBe(null);
  const boards = colouredBands(await page.pdf({ printBackground: false }));
  expect(boards.map(({ hasBlue }) => hasBlue)).toEqual([false, false, false, true, false, false, false, false]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a figure of Meet that was never scrolled to prints the colours that its prover finds", async ({ page, post }) => {
  const prover = page.waitForResponse(/prover-meet_bg\.wasm/);
  await post(`<style>@media screen { tile-proof { margin-top: 5000px } }</style>${tag("meet", 'steps="knight" overlay="two"')}`);
  await prover;
  await expect.poll(async () => colouredBands(await page.pdf())).toEqual([{ hasBlue: true }]);
});
