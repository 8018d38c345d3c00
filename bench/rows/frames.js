// Frames of the real app, on a canvas that fills a window of 1920 × 1080.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { appPath, stopwatch, withBrowser } from "../support/browser.js";
import { race } from "../support/programs.js";
import { atLeast, atMost, heading, row, time } from "../support/report.js";

/** @import { Browser } from "@playwright/test" */
/** @typedef {typeof import("../support/frames-in-page.js")} InPage */

const VIEWPORT = { width: 1920, height: 1080 };
const EXTRAS = { "/frames.js": readFileSync(new URL("../support/frames-in-page.js", import.meta.url)) };
const TILES_IN_VIEW = 10_000;
const [ROUNDS, LAPS, FRAMES_A_LAP] = [7, 3, 4];
/** Out of 255. Smoothed edges account for less than this, and a misplaced tiling for more. */
const MOST_DIFFERENCE = 3;

const ROOT_3 = Math.sqrt(3);
const SQUARES = { basis: [[1, 0], [0, 1]], corners: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]] };
const HEXAGONS = {
  basis: [[1, 0], [0.5, ROOT_3 / 2]],
  corners: [1, 3, 5, 7, 9, 11].map((hour) => [Math.cos, Math.sin].map((along) => along((hour * Math.PI) / 6) / ROOT_3)),
};
const FLOORS = [
  { name: "Squares", keys: { tiling: "square" }, floor: { ...SQUARES, colours: 1 } },
  { name: "Hexagons", keys: { tiling: "hex" }, floor: { ...HEXAGONS, colours: 1 } },
  { name: "Squares in two colours, with digits", keys: { tiling: "square", overlay: "two" }, floor: { ...SQUARES, colours: 2 } },
];

/**
 * @param {Browser} browser
 * @param {string} address
 */
async function openBoard(browser, address) {
  const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(address);
  await page.locator(".stage canvas").waitFor();
  await page.waitForTimeout(500);
  const board = await page.evaluateHandle((path) => /** @type {Promise<InPage>} */ (import(path)), "/frames.js");
  await page.locator(`.stage canvas[width="${VIEWPORT.width}"][height="${VIEWPORT.height}"]`).waitFor();
  const timed = await stopwatch(page);
  /** @param {"pan" | "redraw" | "panPlainly"} way */
  const frameTime = async (way) => {
    const { seconds } = await timed(() => board.evaluate((board, { way, laps }) => board[way](laps), { way, laps: LAPS }));
    return { answer: null, seconds: seconds / (LAPS * FRAMES_A_LAP) };
  };
  return { page, board, frameTime };
}

const panning = () =>
  withBrowser(EXTRAS, async (browser, origin) => {
    heading("A frame", "Tiles drawn", "Tileproof", "A path for each tile", "Faster by", "Target", "Tileproof, zooming");
    for (const { name, keys, floor } of FLOORS) {
      const apart = 4;
      const { page, board, frameTime } = await openBoard(browser, origin + appPath({ game: "meet", start: [[0, 0], [apart, 0]], ...keys }));
      const scale = Math.sqrt((VIEWPORT.width * VIEWPORT.height) / TILES_IN_VIEW / floor.basis[1][1]);
      await board.evaluate((board, span) => board.zoomTo(span), apart * scale);
      const { tiles, difference } = await board.evaluate((board, { floor, apart }) => board.imitate(floor, board.span() / apart), { floor, apart });
      assert(difference < MOST_DIFFERENCE, `${name}: the two pictures differ by ${difference}`);
      const [ours, plain, afresh] = await race(ROUNDS, () => frameTime("pan"), () => frameTime("panPlainly"), () => frameTime("redraw"));
      row(name, tiles.toLocaleString("en"), time(ours.seconds), time(plain.seconds), ...atLeast(plain.seconds / ours.seconds, 5), time(afresh.seconds));
      await page.close();
    }
  });

/** @type {Record<string, (side: number) => object>} */
const WHOLE_BOARDS = {
  Chase: (side) => ({ game: "chase", size: [side, side] }),
  "Meet, with a hole": (side) => ({ game: "meet", size: [side, side], holes: [[5, 5]], start: [[0, 0], [4, 0]] }),
  "Meet on hexagons": (side) => ({ game: "meet", tiling: "hex", size: [side, side], start: [[0, 0], [4, 0]] }),
};

const farView = () =>
  withBrowser(EXTRAS, async (browser, origin) => {
    heading("A frame of the whole board", "101 × 101", "2001 × 2001", "Ratio", "Target");
    for (const [name, sceneOf] of Object.entries(WHOLE_BOARDS)) {
      const boards = [];
      for (const side of [101, 2001]) boards.push(await openBoard(browser, origin + appPath(sceneOf(side))));
      for (const { board } of boards) await board.evaluate((board) => board.showWhole());
      const [small, large] = await race(ROUNDS, ...boards.map(({ frameTime }) => () => frameTime("redraw")));
      row(name, time(small.seconds), time(large.seconds), ...atMost(large.seconds / small.seconds, 1.5));
      for (const { page } of boards) await page.close();
    }
  });

export const IN_BROWSER = { panning, "far-view": farView };
