// A turn of Angel late in a long game, against the same turn early in it and against one frame.
import { stopwatch, withBrowser } from "../support/browser.js";
import { native } from "../support/programs.js";
import { atMost, heading, row, time, times } from "../support/report.js";

const FRAME_SECONDS = 1 / 60;
const VARIANTS = ["plain", "five-hits", "bowditch", "guardians"];
const PAGE_TURNS = 40;

/** @param {string} variant */
const start = (variant) => ({ game: "angel", variant, overlay: "strategy" });

async function longGames() {
  const tileproof = native("time");
  heading("Variant", "Devil", "First 1000 turns", "Last 1000", "Ratio", "Slowest", "Of a frame", "Target");
  for (const variant of VARIANTS) {
    for (const devil of ["near", "far", "wide"]) {
      const { early, late, slowest } = (await tileproof.ask({ task: `long ${devil}`, scene: start(variant) })).answer;
      row(variant, devil, time(early), time(late), times(late / early), time(slowest), ...atMost(slowest / FRAME_SECONDS, 1));
    }
  }
  tileproof.close();
}

/**
 * The median time from Enter, on a tile ahead of her, until her reply is in the page.
 * @param {import("@playwright/test").Page} page
 * @param {string} scene
 * @param {number} turns How many the scene holds.
 */
async function turnInPage(page, scene, turns) {
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(scene) });
  await page.getByText(`Turn ${turns}`, { exact: true }).waitFor();
  const timed = await stopwatch(page);
  /** @type {number[]} */
  const seconds = [];
  await page.locator(".stage canvas").focus();
  for (let turn = 1; turn <= PAGE_TURNS; turn++) {
    for (const key of ["n", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    // Work is stored after a pause, which is no part of the reply.
    await page.waitForTimeout(500);
    seconds.push((await timed(() => page.keyboard.press("Enter"))).seconds);
  }
  if (await page.getByText(`Turn ${turns}`, { exact: true }).count()) throw new Error("No block was laid, so the time means nothing.");
  return seconds.sort((a, b) => a - b)[PAGE_TURNS / 2];
}

const inPage = () =>
  withBrowser({}, async (browser, origin) => {
    const tileproof = native("time");
    heading("Variant", "At the start", "After 10,000 turns", "Ratio", "Of a frame", "Target");
    for (const variant of VARIANTS) {
      const page = await browser.newPage({ reducedMotion: "reduce" });
      await page.goto(`${origin}/index.html`);
      const { scene } = (await tileproof.ask({ task: "long near", scene: start(variant) })).answer;
      const [early, late] = [await turnInPage(page, JSON.stringify(start(variant)), 0), await turnInPage(page, scene, 10_000)];
      row(variant, time(early), time(late), times(late / early), ...atMost(late / FRAME_SECONDS, 1));
      await page.close();
    }
    tileproof.close();
  });

export const NATIVE = { angel: longGames };
export const IN_BROWSER = { "angel-page": inPage };
