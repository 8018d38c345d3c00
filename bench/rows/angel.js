// A turn of Angel late in a long game, against the same turn early in it and against one frame.
import { withBrowser } from "../support/browser.js";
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

/** @param {import("@playwright/test").Page} page */
async function timeReply(page) {
  await page.evaluate(() => {
    const reply = new Promise((done) => {
      const watch = () => {
        const began = performance.now();
        const observer = new MutationObserver(() => (observer.disconnect(), done((performance.now() - began) / 1000)));
        observer.observe(document.querySelector(".stage")?.parentNode ?? document, { subtree: true, childList: true, characterData: true });
      };
      addEventListener("keydown", watch, { capture: true, once: true });
    });
    Reflect.set(window, "reply", reply);
  });
  await page.keyboard.press("Enter");
  return page.evaluate(() => Reflect.get(window, "reply"));
}

/**
 * The median time from Enter, on a tile ahead of her, until her reply is in the page. Drawing it comes after.
 * @param {import("@playwright/test").Page} page
 * @param {string} scene
 * @param {number} turns How many the scene holds.
 */
async function turnInPage(page, scene, turns) {
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(scene) });
  await page.getByText(`Turn ${turns}`, { exact: true }).waitFor();
  /** @type {number[]} */
  const seconds = [];
  await page.locator(".stage canvas").focus();
  for (let turn = 1; turn <= PAGE_TURNS; turn++) {
    for (const key of ["n", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    // Work is stored after a pause, which is no part of the reply.
    await page.waitForTimeout(800);
    seconds.push(await timeReply(page));
  }
  // A square that is blocked already is refused, which takes no time.
  const played = Number((await page.locator(".timeline").textContent())?.replace(/\D/g, "")) - turns;
  if (played < 0.9 * PAGE_TURNS) throw new Error(`Only ${played} turns were played, so the time means nothing.`);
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
