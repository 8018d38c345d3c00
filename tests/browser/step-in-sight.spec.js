// The step that the board shows is in sight, also when a hint has only just added it.
import { expect, fragmentOf, started, test } from "./support/app.js";
import { bar } from "./support/scenes.js";

const TEES = { game: "cover", size: [10, 10], pieces: [[[0, 0], [1, 0], [2, 0], [1, 1]]] };
const TRIANGLE = bar(8).flatMap(([y]) => bar(8 - y).map(([x]) => [x, y]));
const TRIBONES = { game: "cover", tiling: "hex", cells: TRIANGLE, pieces: [bar(3)] };

/** Waits until that step is chosen, and neither its top nor its bottom is cut off or covered. */
async function expectInSight(page, number) {
  const step = page.locator(".proof > li > button").nth(number - 1);
  await expect(step).toHaveAttribute("aria-pressed", "true");
  const isClear = (button) => {
    const { x, width, top, bottom } = button.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => button.contains(button.getRootNode().elementFromPoint(x + width / 2, y)));
  };
  await expect.poll(() => step.evaluate(isClear), { message: `step ${number} is in sight` }).toBe(true);
}

test("the projector shows the pieces, and then each step of a long proof", async ({ app, page }) => {
  await page.setViewportSize({ width: 1240, height: 760 });
  await page.goto(`${app.origin}/${fragmentOf(TRIBONES)}&projector`);
  await expect(page.getByRole("group", { name: "Pieces" })).toBeInViewport();
  await app.settle();
  await app.keys("PageDown");
  for (let number = 1; number <= 9; number++) {
    await app.keys("PageDown");
    await expectInSight(page, number);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });

  async function climb(app, page) {
    await app.button("Hint").tap();
    for (const number of [1, 2, 3]) {
      await app.button("Next hint").tap();
      await expectInSight(page, number);
    }
  }

  for (const flags of ["", "&pupil&hints=4"]) {
    test(`each new hint comes into sight${flags && " for a pupil"}`, async ({ app, page }) => {
      await page.goto(`${app.origin}/${fragmentOf(TEES)}${flags}`);
      await climb(app, page);
    });
  }

  for (const puzzle of ['game="meet" board="8x8" steps="knight" start="a1 b1"', 'game="pegs" start="3x3"']) {
    test(`each new hint comes into sight in a figure with ${puzzle}`, async ({ app, page, post }) => {
      await started(await post(`<tile-proof ${puzzle} controls="hint why undo"></tile-proof><div style="height: 900px"></div>`));
      await climb(app, page);
    });
  }
});
