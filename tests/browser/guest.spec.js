// A figure fits into the page that it is given, and takes no more from it than it needs.
import { expect, started, test } from "./support/app.js";
import { colouredBands } from "./support/pdf.js";
import { DOMINO, tag } from "./support/scenes.js";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900" viewBox="0 0 9 9"><rect width="9" height="9" fill="#36c"/></svg>';
const ADDRESS = `data:image/svg+xml,${encodeURIComponent(SVG)}`;
const IMAGE = `<img alt="A board" width="900" height="900" src="${ADDRESS}">`;
const PICTURES = [SVG, IMAGE, `<picture><source srcset="${ADDRESS}">${IMAGE}</picture>`, `\n<p><a href="/">${IMAGE}</a></p>`];
const still = (fallback, more = "") => tag("cover", `mode="still" overlay="proof" ${more}`, fallback);
const boxesOf = (parts) => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("in forced colours a board keeps its own, and a pressed button stands out", async ({ app, page, post }) => {
  const colours = async () => {
    await post(tag("cover", 'style="--tileproof-colour-0: rebeccapurple"'));
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    return Promise.all([[2, 2], [2, 3], [-0.8, 3]].map((cell) => app.colourOf(cell)));
  };
  const usual = await colours();
  await page.emulateMedia({ forcedColors: "active" });
  expect(await colours()).toEqual(usual);
  await app.press("Colours");
  await expect(app.button("Colours")).toHaveCSS("outline-style", "solid");
});

for (const width of [320, 1000]) {
  test(`at ${width} px, a parent that shrinks to fit gives a figure room, which stays the same as it starts`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 700 });
    const parents = ["display: flex; justify-content: center", "display: grid; place-items: center", "display: table", "display: inline-block", "width: fit-content", "display: flex; flex-direction: column; align-items: center"];
    const figures = await post(`<div style="height: 5000px"></div>${parents.map((style) => `<div style="${style}">${tag("cover", 'caption="A board"', "Words")}</div>`).join("")}`);
    const before = await boxesOf(figures);
    await started(figures);
    expect(await boxesOf(figures)).toEqual(before);
    expect(before.map((box) => box.width)).toEqual(parents.map(() => Math.min(480, width - 16)));
    expect(await overflowOf(page)).toBe(0);
  });
}

test("a caption runs the way of its language, and the controls do not turn round", async ({ post }) => {
  const figure = (caption) => tag("cover", `caption="${caption}"`);
  const figures = await post(`<div dir="rtl">${["לוח (a1, h8)?", "a1 הוא חור", "A board?"].map(figure).join("")}</div>${figure("לוח (a1, h8)?")}`);
  await started(figures);
  const directions = (selector) => figures.locator(selector).evaluateAll((all) => all.map((part) => getComputedStyle(part).direction));
  expect(await directions("figcaption")).toEqual(["rtl", "rtl", "ltr", "rtl"]);
  expect(await directions(".bar")).toEqual(Array(4).fill("ltr"));
});

test("changing scenes and replacing figures leaves no style sheet, node or listener", async ({ page, post }) => {
  await post(tag("angel"));
  const session = await page.context().newCDPSession(page);
  const countsAfter = async (rounds) => {
    const sheets = await page.evaluate(async (rounds) => {
      const figure = document.querySelector("tile-proof");
      for (let round = 0; round < rounds; round++) {
        figure.scene = round % 2 ? { game: "angel" } : { game: "meet", start: [[0, 0], [1, 0]] };
        const passing = document.body.appendChild(Object.assign(document.createElement("tile-proof"), { game: "angel" }));
        await Promise.all([figure.ready, passing.ready]);
        passing.remove();
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return figure.shadowRoot.adoptedStyleSheets.length;
    }, rounds);
    return async () => {
      await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      return [sheets, nodes, jsEventListeners];
    };
  };
  const before = await (await countsAfter(6))();
  const after = await countsAfter(30);
  await expect.poll(async () => Math.max(...(await after()).map((count, at) => count - before[at]))).toBeLessThanOrEqual(0);
});

test("a figure works without URL.canParse and the role property", async ({ page, post }) => {
  await page.addInitScript(() => (delete URL.canParse, delete Element.prototype.role));
  const figures = await post(tag("cover") + tag("cover", 'app="http://["') + "<tile-proof></tile-proof>");
  for (const at of [0, 1]) await figures.nth(at).evaluate((figure, move) => figure.play(move), DOMINO);
  await expect(page.getByRole("link")).toHaveCount(1);
  await figures.last().scrollIntoViewIfNeeded();
  await expect(figures.last().getByRole("alert")).toContainText("a figure needs");
});

test("a still that has its picture shows and prints it, and fetches no game", async ({ page, post }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 320, height: 2400 });
  const requests = [];
  page.on("request", (request) => /figure-cover|prover/.test(request.url()) && requests.push(request.url()));
  const figures = await post(PICTURES.map((picture) => still(picture, 'caption="Two colours"')).join("") + tag("meet"));
  await started(figures.last());
  await page.clock.fastForward(10_000);
  await page.waitForLoadState("networkidle");
  const boxes = await boxesOf(page.locator('[mode="still"] :is(img, svg)'));
  expect(boxes.map(({ width, height }) => [width, height])).toEqual(PICTURES.map(() => [304, 304]));
  await expect(page.getByText("Two colours").filter({ visible: true })).toHaveCount(4);
  expect(colouredBands(await page.pdf()).filter(({ hasBlue }) => hasBlue).length).toBeGreaterThanOrEqual(4);
  expect(requests).toEqual([]);
});

test("a still starts its game when a script needs it, or when its picture will not do", async ({ app, post }) => {
  const uses = [
    (figure) => figure.ready,
    (figure) => figure.scene,
    (figure) => figure.undo(),
    (figure) => figure.setAttribute("overlay", "none"),
    (figure) => figure.setAttribute("board", "8x9"),
    (figure) => figure.setAttribute("theme", "dark"),
    (figure) => (figure.scene = { game: "cover", size: [2, 2], pieces: [[[0, 0]]] }),
  ];
  const others = [still('<img alt="Lost" src="/lost.png">'), still(`A board ${IMAGE}`), still(IMAGE, 'controls="why"')];
  const figures = await post(`<style>body { --tileproof-height: 40px } tile-proof { margin: 0 }</style>${still(IMAGE).repeat(uses.length)}${others.join("")}`);
  for (const at of others.keys()) await expect(figures.nth(uses.length + at).locator(".stage")).toBeAttached();
  for (const [at, use] of uses.entries()) {
    await expect(figures.nth(at).getByAltText("A board")).toBeVisible();
    await figures.nth(at).evaluate(use);
    await expect(figures.nth(at).locator(".stage")).toBeAttached();
    await expect(figures.nth(at).getByAltText("A board")).toBeHidden();
  }
  expect(app.faults.splice(0)).toEqual([expect.stringContaining("404")]);
});
