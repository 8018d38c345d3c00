// The angel in space, from either side.
import { expect, started, test } from "./support/app.js";

const space = (more) => ({ game: "angel", variant: "guardians", ...more });
const drawn = async (app) => (await app.settle()).texts.map(({ text }) => text);
/** A tile of the sheets, counted from hers: so many sheets on, columns to the right, and rows up. */
const from = (sheets, right, up) => [8 * sheets + right, -up];
const sight = (app) => app.sightPlane([0, 0], "A");

test("as devil, a click blocks a cell in any sheet, and one block makes a guardian swerve", async ({ app }) => {
  await app.open({ game: "angel" });
  await app.press("Guardians");
  await expect(app.panel).toContainText("an angel of power 11 in space");
  await sight(app);
  await app.click(from(-3, 2, 11));
  await app.expectScene({ variant: "guardians", moves: [[2, -3, 11], [0, 0, 6]] });
  await app.press("New game", "Devil wins");
  await expect(app.verdict).toContainText(/The angel wins.*no person has refereed/);
  await sight(app);
  await app.click(from(0, 0, 10));
  await app.press("Fast-forward");
  await expect(app.timeline).toHaveText("Turn 7");
  await expect(app.caption).toContainText("the blue one at x = -1");
  expect(await drawn(app)).toEqual(expect.arrayContaining(["Guardian 3", "1 of 4620 blocks", "next plan in 8 tiles"]));
});

test("by keyboard, Page Up and Page Down change sheet", async ({ app }) => {
  await app.open(space());
  await app.canvas.focus();
  await app.keys("ArrowUp", "PageUp", "PageUp", "PageDown");
  await expect(app.spoken).toHaveText("cell [0, 1, 1], free");
  await app.keys("Enter");
  await app.expectScene({ moves: [[0, 1, 1], [0, 0, 6]] });
});

test("a drag queues blocks, which keep the guarantee, and cheating breaks it", async ({ app, page }) => {
  await app.open(space({ overlay: "strategy" }));
  await page.getByLabel("Queue blocks").check();
  await sight(app);
  await app.drag(from(0, -1, 9), from(0, 1, 9));
  await expect(app.panel).toContainText("In the queue: 30");
  await app.press("Fast-forward");
  await page.getByLabel("Speed").fill("6");
  await expect(app.timeline).toHaveText("Turn 30");
  await app.press("Angel wins");
  await expect(app.verdict).toContainText("You guessed right");
  await page.getByLabel("Queue blocks").uncheck();
  await page.getByLabel("Let me cheat").check();
  await app.press("Level 1");
  await sight(app);
  for (let turn = 1; turn <= 6; turn++) {
    await app.click(from(0, 0, 7));
    await expect(app.timeline).toHaveText(`Turn ${turn}`);
  }
  await app.click(from(0, 0, 7));
  await expect(app.panel).toContainText("The guardians are beaten");
});

test("the third guardian's swerve is one click away", async ({ app, page }) => {
  await app.open(space());
  await app.press("Move 343");
  await page.getByLabel("Speed").fill("9");
  await expect(app.timeline).toHaveText("Turn 343");
  expect(await drawn(app)).toEqual(expect.arrayContaining(["x = −1", "1 of 2,236,080 blocks"]));
});

test("as the angel, she flies from tile to tile until she leaves her guardians", async ({ app }) => {
  await app.open(space({ engine: "devil" }));
  await app.press("Angel wins");
  await sight(app);
  await app.click(from(0, 0, 1));
  await expect(app.timeline).toHaveText("Turn 1");
  await expect(app.verdict).toContainText("The angel wins");
  await app.click(from(1, 0, 1));
  await expect(app.verdict).toContainText(/^Unknown.*has left her guardians/);
});

test("a block goes 10,000 cells away and no further", async ({ app }) => {
  await app.open(space());
  await app.type("z", 10_001);
  await app.press("Block");
  await expect(app.notice).toContainText("at most 10,000 cells");
  await app.type("z", 10_000);
  await app.press("Block");
  await app.expectScene({ moves: [[0, 0, 10_000], [0, 0, 6]] });
});

test("a button beside a refused number does not act on the old one", async ({ app, page }) => {
  await app.open(space());
  await app.type("z", 3);
  for (const typed of ["1.5", "", "1e99"]) {
    await page.getByLabel("x", { exact: true }).fill(typed);
    await app.press("Block");
    await expect(app.notice).toContainText(/x must be a whole number/i);
    await expect(app.timeline).toHaveText("Turn 0");
  }
  await page.getByLabel("x", { exact: true }).fill("2");
  await app.press("Block");
  await app.expectScene({ moves: [[2, 0, 3], [0, 0, 6]] });
});

test("a demonstration's words are in sight when it ends", async ({ app, page }) => {
  await app.open(space());
  await app.press("Move 7");
  await expect(app.timeline).toHaveText("Turn 7");
  await expect(app.button("Fast-forward")).toBeVisible();
  const [words, foot] = [await page.locator(".demo").boundingBox(), await page.locator(".foot").boundingBox()];
  expect(words.y + words.height).toBeLessThan(foot.y + 1);
});

test("a figure fetches only the part for its variant, and follows a change of it", async ({ page, post }) => {
  const parts = [];
  page.on("request", (request) => parts.push(.../figure-\w+(?=_bg)/.exec(request.url()) ?? []));
  const figure = await post(`<tile-proof scene='${JSON.stringify(space())}'></tile-proof><tile-proof game="Angel" variant=" Guardians" burst="2"></tile-proof>`);
  await started(figure);
  expect(parts).toEqual(["figure-guardians"]);
  await figure.last().evaluate((element) => Object.assign(element, { variant: "five-hits", burst: null }).play([0, -3]));
  await expect.poll(() => figure.last().evaluate((element) => element.scene.moves)).toEqual([[0, -3], [0, -1]]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("a tab brings the furthest sheet under a finger", async ({ app, page }) => {
    await app.open(space());
    await sight(app);
    expect(app.scale).toBeGreaterThan(16);
    const [box, { texts }] = [await app.canvas.boundingBox(), await app.settle()];
    const tab = texts.findLast(({ text }) => text === "0");
    await page.touchscreen.tap(box.x + tab.x, box.y + tab.y);
    const name = (await app.settle()).texts.find(({ text }) => text === "y = 3");
    await page.touchscreen.tap(box.x + name.x, box.y + app.onCanvas(from(0, 0, 4)).y);
    await app.expectScene({ moves: [[0, 3, 4], [0, 0, 6]] });
  });

  test("as the angel, a tap on a cell flies there", async ({ app }) => {
    await app.open(space({ engine: "devil" }));
    await sight(app);
    await app.tap(from(0, 2, 8));
    await expect(app.spoken).toContainText("The angel is on [2, 0, 8]");
  });
});
