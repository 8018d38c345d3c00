// A proof's steps, strips and chips, and the ladder of hints.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { MUTILATED, tag } from "./support/scenes.js";

const TEES = { game: "cover", size: [10, 10], pieces: [[[0, 0], [1, 0], [2, 0], [1, 1]]] };

const stepsOf = (page) => page.locator(".proof > li > button");
const chosenOf = (page) => page.locator(".proof > li > [aria-pressed=true]");

/** How many of the canvas's pixels have the colour of a light. */
async function litPixels(app) {
  await app.settle();
  return app.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red === 0x24 && data[at + 1] === 0x56 && data[at + 2] === 0xc7).length;
  });
}

test("a step or a way lights the board, by mouse or by keyboard, and hides no digit", async ({ app, page }) => {
  await app.open(TEES);
  await app.press("Impossible");
  await expect(page.locator(".ways button")).toHaveText([/1 blue 144 places/, /3 blue 144 places/]);
  const { texts } = await app.settle();
  expect(await litPixels(app)).toBe(0);
  await stepsOf(page).first().click();
  await app.keys("ArrowDown");
  await expect(stepsOf(page).nth(1)).toBeFocused();
  await expect(app.spoken).toContainText(/^Step 2\..*blue \(1\)/);
  const both = await litPixels(app);
  await page.locator(".ways button").last().click();
  await expect.poll(() => litPixels(app)).toBeLessThan(0.6 * both);
  expect(await litPixels(app)).toBeGreaterThan(0);
  expect((await app.settle()).texts).toEqual(texts);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a pupil's link has the rungs that the teacher chose, even after a reload", async ({ app, page }) => {
  await app.open(MUTILATED);
  await app.press("Share", "For pupils");
  await page.getByRole("combobox", { name: "Hints" }).selectOption({ index: 2 });
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/&pupil&hints=2$/);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await app.press("Hint", "Next hint");
  await expect(page.locator(".hint")).toContainText(/chessboard.*last hint/);
  await page.reload();
  await expect(page.locator(".hint")).toContainText("last hint");
  await expect(app.button("Hint")).toBeDisabled();
  await expect(stepsOf(page)).toHaveCount(1);
});

test("a figure's hints tell the page of no verdict until the last", async ({ app, page, post }) => {
  await post(tag("cover", 'controls="hint"'));
  await page.evaluate(() => addEventListener("verdict", ({ detail }) => (window.verdict = detail.verdict)));
  for (const rung of [1, 2, 3, 4]) {
    await app.press("Hint");
    await expect(page.locator(".hint > .mark")).toHaveText(`Hint ${rung}`);
  }
  expect(await page.evaluate(() => window.verdict)).toBeUndefined();
  await app.press("Hint");
  await expect(app.verdict).toContainText("Impossible");
  await expect.poll(() => page.evaluate(() => window.verdict)).toBe("impossible");
});

test("a colour that the page has changed goes by its digit, under a strict policy too", async ({ app, page, post }) => {
  const figure = await post(tag("cover"), { headers: { "content-security-policy": "style-src 'self'" } });
  await figure.evaluate((element) => element.style.setProperty("--tileproof-colour-1", "rgb(200, 0, 0)"));
  await app.press("Why?");
  await expect(page.locator(".tally .chip")).toHaveText(["sand", "colour-1"]);
  await expect(page.locator(".tally .chip").last()).toHaveCSS("background-color", "rgb(200, 0, 0)");
  await expect(app.verdict).not.toContainText("blue");
  await expect(app.spoken).not.toContainText("blue");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });

  test("the chosen step and the board stay in sight together", async ({ app, page, post }) => {
    const walk = async (first) => {
      await app.button(first).tap();
      await app.verdict.waitFor();
      for (const step of await stepsOf(page).all()) {
        await app.button("Next step").tap();
        await expect(step).toHaveAttribute("aria-pressed", "true");
        await expect(chosenOf(page)).toBeInViewport({ ratio: 0.95 });
        await expect(app.canvas).toBeInViewport({ ratio: 0.95 });
      }
    };
    await app.open(TEES);
    await walk("Impossible");
    await post(`<tile-proof scene='${JSON.stringify(TEES)}'></tile-proof><div style="height: 900px"></div>`);
    await walk("Why?");
  });
});
