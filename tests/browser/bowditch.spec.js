// The five-hit game and the 4-angel, from either side.
import { expect, test } from "./support/app.js";

const variant = (name, more) => ({ game: "angel", variant: name, ...more });
const whereIsShe = async (app) => JSON.parse(/angel is on (\[.*?\])/.exec(await app.spoken.textContent())?.[1] ?? "[0, 0]");
const drawn = async (app) => (await app.settle()).texts.map(({ text }) => text);

test("as devil, five hits kill a cell, and she walks round it", async ({ app }) => {
  await app.open({ game: "angel" });
  await app.press("Five hits", "Devil wins");
  await expect(app.verdict).toContainText(/Not this time.*The angel wins.*no person has refereed/);
  for (let turn = 1; turn <= 5; turn++) {
    await app.sightPlane(await whereIsShe(app), "A");
    await app.click([0, -5]);
    await expect(app.timeline).toHaveText(`Turn ${turn}`);
  }
  await expect(app.spoken).toContainText("Hit [0, -5], dead. The angel is on [1, -4]");
  expect(await drawn(app)).toContain("2 < 3");
  await app.press("See it on the real board");
  await expect(app.panel).toContainText("an angel of power 4");
  expect(await drawn(app)).toContain("As five hits");
});

test("as the angel of five hits, by keyboard, she steps only to a side", async ({ app }) => {
  await app.open(variant("five-hits", { engine: "devil" }));
  await app.press("Angel wins");
  await app.canvas.focus();
  await app.keys("ArrowUp", "ArrowRight", "Enter");
  await expect(app.notice).toContainText("north, south, east or west");
  await app.keys("ArrowLeft", "Enter");
  await expect(app.timeline).toHaveText("Turn 1");
  await expect(app.verdict).toContainText("The angel wins");
  await app.keys("ArrowDown", "Enter");
  await expect(app.verdict).toContainText(/^Unknown.*has left her strategy/);
});

test("the trap is one click away, and a replay erases the phantom's loop", async ({ app, page }) => {
  await app.open(variant("five-hits"));
  await app.press("Show a trap");
  await page.getByLabel("Speed").fill("6");
  await expect(app.timeline).toHaveText("Turn 19");
  expect(await drawn(app)).toEqual(expect.arrayContaining(["A", "P"]));
  await app.press("Erase the loops");
  await expect(app.panel).toContainText("skips the 2 steps of her loops");
  await expect(app.spoken).toContainText(/Turn 17.*The angel is on \[2, -15\]/);
  await app.press("Undo");
  await expect(app.timeline).toHaveText("Turn 19");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("as devil, a block on her plus sends the 4-angel to another of its squares", async ({ app }) => {
    await app.open(variant("bowditch"));
    await app.sightPlane([0, 0], "A");
    await app.tap([-1, -2]);
    await app.expectScene({ moves: [[-1, -2], [-1, -3]] });
  });

  test("five taps in one place kill one cell", async ({ app }) => {
    await app.open(variant("five-hits"));
    await app.sightPlane([0, 0], "A");
    for (let turn = 1; turn <= 5; turn++) {
      await app.page.waitForTimeout(800);
      await app.tap([0, -5]);
      await expect(app.timeline).toHaveText(`Turn ${turn}`);
    }
    await expect(app.spoken).toContainText("Hit [0, -5], dead");
  });

  test("as the 4-angel, any free square of the next plus keeps her guarantee", async ({ app }) => {
    await app.open(variant("bowditch", { engine: "devil", overlay: "strategy", moves: [null] }));
    await app.sightPlane([0, 0], "A");
    expect(app.scale).toBeGreaterThan(14);
    await app.tap([0, -2]);
    await expect(app.timeline).toHaveText("Turn 1");
    await app.press("Angel wins");
    await expect(app.verdict).toContainText("You guessed right");
  });
});
