// Input that a figure uses stays in it, and the rest reaches the page.
import { expect, test } from "./support/app.js";
import { tag } from "./support/scenes.js";

const TYPES = "keydown keypress keyup click mousedown mouseup pointerdown pointermove pointerup pointercancel touchstart touchmove touchend".split(" ");
const LONG = '<div style="height: 3000px"></div>';
const movesOf = (figure) => figure.evaluate((element) => element.scene.moves ?? []);

/** Returns a function that gives what the page has heard since it was last called. */
async function listen(page) {
  await page.evaluate((types) => {
    window.heard = [];
    const note = ({ type, key, buttons }) => (type !== "pointermove" || buttons) && window.heard.push(key ? `${type} ${key}` : type);
    for (const type of types) document.addEventListener(type, note);
  }, TYPES);
  return () => page.evaluate(() => [...new Set(window.heard.splice(0))]);
}

test("the keys and the mouse that the board and its controls use do not reach the page", async ({ app, page, post }) => {
  const figure = await post(tag("cover", 'controls="undo redo timeline"'));
  await app.sightBoard("square", [[0, 0], [7, 7]]);
  const heard = await listen(page);
  await app.click([0, 0]);
  await app.drag([2, 2], [2, 3]);
  await app.keys("ArrowDown", "n", "p", "f", "r", "n", "Escape", "Space");
  expect(await movesOf(figure)).toHaveLength(3);
  await app.press("Undo");
  await app.keys("Space", "Enter");
  expect(await movesOf(figure)).toHaveLength(0);
  await page.getByRole("slider").focus();
  await app.keys("End", "ArrowLeft");
  expect(await movesOf(figure)).toHaveLength(2);
  await page.getByRole("slider").click({ position: { x: 2, y: 12 } });
  expect(await movesOf(figure)).toHaveLength(0);
  expect(await heard()).toEqual([]);
});

test("keys without effect reach the page", async ({ app, page, post }) => {
  await post(tag("pegs"));
  await app.canvas.focus();
  const heard = await listen(page);
  const keys = ["f", "Escape", "s", "PageDown", "Tab", "ArrowRight"];
  await app.keys(...keys);
  expect(await heard()).toEqual(expect.arrayContaining(keys.flatMap((key) => [`keydown ${key}`, `keyup ${key}`])));
});

test.describe("under a finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });
  const through = (app, ...cells) => Promise.all(cells.map(async (cell) => [await app.point(cell)]));

  test("a held piece's drag stays in the figure, and a swipe from an empty cell is the page's", async ({ app, page, post }) => {
    const figure = await post(tag("cover"));
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    const heard = await listen(page);
    await app.tap([0, 0]);
    await expect.poll(() => movesOf(figure)).toHaveLength(1);
    expect(await heard()).toEqual(["pointerdown", "touchstart", "pointerup", "touchend"]);
    await app.holdAndTouch(...(await through(app, [1, 0], [3, 1], [5, 1])));
    await expect.poll(() => movesOf(figure)).toEqual([[[4, 1], [5, 1]]]);
    expect(await heard()).toEqual(["pointerdown", "touchstart", "pointerup", "touchend"]);
    await app.touch(...(await through(app, [6, 5], [4, 5], [2, 5])));
    // Once the browser has taken a swipe, it no longer waits for the page to hear each touch.
    await page.waitForFunction(() => window.heard.includes("touchend"));
    expect(await heard()).toEqual(expect.arrayContaining(["pointerdown", "pointermove", "touchstart", "touchmove", "touchend"]));
    expect(await movesOf(figure)).toHaveLength(1);
  });

  test("a swipe from a laid piece scrolls the page and leaves the piece", async ({ app, page, post }) => {
    const figure = await post(tag("cover") + LONG);
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    await app.tap([3, 6]);
    await expect.poll(() => movesOf(figure)).toHaveLength(1);
    const laid = await movesOf(figure);
    await app.touch(...(await through(app, [3, 6], [3, 4], [3, 2], [3, 0])));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await movesOf(figure)).toEqual(laid);
  });

  test("a drag of a token is the figure's alone", async ({ app, page, post }) => {
    await post('<tile-proof game="meet" board="5x5" start="0,3 3,0"></tile-proof>');
    await app.sight("square", [[0, 3], [3, 0]]);
    const heard = await listen(page);
    await app.touch(...(await through(app, [0, 3], [0, 2.5], [0, 2])));
    await expect(app.spoken).toContainText("R will step to a3");
    expect(await heard()).toEqual([]);
  });

  test("a finger that rests and then drags lays a piece, as the prompt says, and scrolls nothing", async ({ app, page, post }) => {
    const figure = await post(tag("cover") + LONG);
    await expect(app.prompt).toContainText("hold and then drag");
    await app.sightBoard("square", [[0, 0], [7, 7]]);
    const heard = await listen(page);
    await app.holdAndTouch(...(await through(app, [3, 5], [3, 4.3], [3, 4])));
    await expect.poll(() => movesOf(figure)).toEqual([[[3, 4], [3, 5]]]);
    expect(await heard()).toEqual(["pointerdown", "touchstart", "pointerup", "touchend"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a figure's buttons zoom it, and a finger that rests pans it", async ({ app, post }) => {
    await post(tag("meet", 'controls="zoom"') + LONG);
    const sight = () => app.sight("square", [[0, 0], [3, 0]]);
    await sight();
    const scale = app.scale;
    await app.button("Zoom out").tap();
    await expect.poll(() => sight().then(() => app.scale)).toBeCloseTo(scale / 1.5);
    const { y } = app.onCanvas([0, 0]);
    await app.holdAndTouch(...(await through(app, [2, 4], [2, 3], [2, 2])));
    await sight();
    expect(y - app.onCanvas([0, 0]).y).toBeCloseTo(2 * app.scale, 0);
  });
});
