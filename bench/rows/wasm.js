// The prover as it is downloaded, against the native build.
import assert from "node:assert/strict";
import { stopwatch, withBrowser } from "../support/browser.js";
import { native, race } from "../support/programs.js";
import { atMost, heading, row, time, times } from "../support/report.js";
import { TEE, cover, recordedCases, textbookCases } from "../support/scenes.js";

const TROMINO = [[0, 0], [1, 0], [2, 0]];
const EVERY_CELL = Array.from({ length: 36 }, (_, at) => [at % 6, Math.floor(at / 6)]);
/** @type {Record<string, [prover: string, scenes: any[]]>} Each with the lightest prover that decides all its scenes. */
const WORK = {
  "The recorded Cover cases": ["prover-cover-long", recordedCases().map(({ scene }) => scene)],
  // Short work is repeated, or the call into the page would be a tenth of it.
  "The textbook cases, five times": ["prover-cover", Array(5).fill(textbookCases().map(({ scene }) => scene)).flat()],
  "A long search: T-tetrominoes on 14 × 16": ["prover-cover-long", [cover(TEE, [14, 16])]],
  "A large board: straight trominoes on 300 × 300": ["prover-cover", [cover(TROMINO, [300, 300])]],
  "Pegs on 6 × 6, from each empty cell back to it": ["prover-pegs", EVERY_CELL.map((cell) => ({ game: "pegs", size: [6, 6], empty: [cell], goal: [cell] }))],
};

/**
 * Runs in the page. Without a kind, each scene is put as the page would put it to its game's prover.
 * @param {[address: string, kind: string | null, scenes: any[]]} order
 */
async function prepare([address, kind, scenes]) {
  const prover = await import(address);
  await prover.default();
  Reflect.set(window, "searches", scenes.map((scene) => prover.search(kind ?? "outcome", JSON.stringify(scene), 1)));
}

/**
 * Runs in the page.
 * @param {boolean} isReported
 */
function solveAll(isReported) {
  /** @type {import("../../web/types/prover.js").Search[]} */
  const searches = Reflect.get(window, "searches");
  const results = searches.map((search) => search.advance(Infinity));
  searches.forEach((search) => search.free());
  if (results.includes(null)) throw new Error("The prover left a scene to the long one, so its time means nothing.");
  return isReported ? results : [];
}

const againstNative = () =>
  withBrowser({ "/blank.html": "<!doctype html>" }, async (browser, origin) => {
    const [tileproof, page] = [native("time"), await browser.newPage()];
    await page.goto(`${origin}/blank.html`);
    const timed = await stopwatch(page);
    /** @type {(prover: string, kind: string | null, scenes: any[]) => Promise<import("../support/programs.js").Reply>} */
    const inPage = async (prover, kind, scenes) => {
      await page.evaluate(prepare, /** @type {Parameters<typeof prepare>[0]} */ ([`/${prover}.js`, kind, scenes]));
      return timed(() => page.evaluate(solveAll, kind !== null));
    };
    /** @type {(task: string | null, scenes: any[]) => Promise<import("../support/programs.js").Reply>} */
    const natively = async (task, scenes) => {
      const replies = [];
      for (const scene of scenes) replies.push(await tileproof.ask({ task: task ?? scene.game, scene }));
      return { answer: replies.map(({ answer }) => answer), seconds: replies.reduce((sum, { seconds }) => sum + seconds, 0) };
    };

    heading("Work", "Native", "Wasm", "Ratio", "Target", "Wasm's first run");
    for (const [name, [prover, scenes]] of Object.entries(WORK)) {
      const first = await inPage(prover, null, scenes);
      const [built, wasm] = await race(5, () => natively(null, scenes), () => inPage(prover, null, scenes));
      assert.deepEqual((await inPage("prover", "solve", scenes)).answer, (await natively("solve", scenes)).answer, name);
      row(name, time(built.seconds), time(wasm.seconds), ...atMost(wasm.seconds / built.seconds, 2), times(first.seconds / built.seconds));
    }
    tileproof.close();
  });

export const IN_BROWSER = { wasm: againstNative };
