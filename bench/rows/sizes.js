// A theorem for every size, beside CaDiCaL on the small sizes alone. Then a repeating proof on growing boards.
import assert from "node:assert/strict";
import { native, peer } from "../support/programs.js";
import { heading, row, size, time, times } from "../support/report.js";

/** @import { Program } from "../support/programs.js" */

const WHOLE = ["1x2", "1x3", "1x4", "1x5", "1x6", "2x2", "2x3", "2x4", "2x5", "2x6", "3x3", "3x4", "L-tromino", "L-tetromino", "2x2, 3x3", "P-pentomino"];
const OPEN = ["T-tetromino", "Y-pentomino"];
/** The peer decides each w × h with w ≤ h up to this side. */
const SIDE = 10;
const CAP_SECONDS = 1;

/** @type {(pieces: string, width: number, height: number) => object} */
const scene = (pieces, width, height) => ({ game: "cover", board: `${width}x${height}`, pieces });

/**
 * The peer's seconds in all. It must agree with the table.
 * @param {string} pieces
 * @param {{ size: number[], verdict: string }[]} table
 * @param {Program} tileproof
 * @param {Program} solver
 */
async function oneByOne(pieces, table, tileproof, solver) {
  let total = 0;
  for (const { size: [width, height], verdict } of table.filter(({ size }) => size[0] <= size[1] && size[1] <= SIDE)) {
    const matrix = (await tileproof.ask({ task: "matrix", scene: scene(pieces, width, height) })).answer;
    if (matrix.rows.length === 0) continue;
    const { answer, seconds } = await solver.ask({ task: "cadical", ...matrix, cap: CAP_SECONDS });
    if (answer !== "unknown") assert.equal(answer, verdict, `${pieces} on ${width} × ${height}`);
    total += seconds;
  }
  return total;
}

async function theorems() {
  const [tileproof, solver] = [native("time"), peer("exact_cover")];
  heading("Pieces", "Whole", "Every size", `CaDiCaL, up to ${SIDE} × ${SIDE}`, "Ratio");
  for (const pieces of [...WHOLE, ...OPEN]) {
    const { answer, seconds } = await tileproof.ask({ task: "sizes", scene: scene(pieces, 1, 1) });
    assert.equal(answer.whole, WHOLE.includes(pieces), pieces);
    const theirs = await oneByOne(pieces, answer.table, tileproof, solver);
    row(pieces, answer.whole ? "yes" : "no", time(seconds), time(theirs), times(theirs / seconds));
  }
  [tileproof, solver].forEach((program) => program.close());
}

async function vastBoards() {
  const [clock, heap] = [native("time"), native("memory")];
  heading("Pieces", "Side", "Time", "Peak heap");
  for (const [pieces, sides] of Object.entries({ "2x2, 3x3": [503, 605, 2003], domino: [511, 601, 1447] })) {
    for (const side of sides) {
      const request = { task: "solve", scene: scene(pieces, side, side) };
      const { answer, seconds } = await clock.ask(request);
      assert.equal(answer.verdict, "impossible");
      row(pieces, String(side), time(seconds), size((await heap.ask(request)).answer));
    }
  }
  [clock, heap].forEach((program) => program.close());
}

export const NATIVE = { sizes: theorems, vast: vastBoards };
