// The inputs that several benchmarks share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/site.js";

/** @typedef {{ name: string, scene: object, expect: { verdict: string } }} Case */

export const DOMINO = [[0, 0], [1, 0]];
export const BAR = [[0, 0], [1, 0], [2, 0], [3, 0]];
export const TEE = [[0, 0], [1, 0], [2, 0], [1, 1]];
export const ELL = [[0, 0], [1, 0], [2, 0], [2, 1]];

/** @type {(piece: number[][], size: number[], holes?: number[][]) => object} */
export const cover = (piece, size, holes = []) => ({ game: "cover", size, holes, pieces: [piece] });

/** @param {number[]} size */
export const pegs = (size) => ({ game: "pegs", size, empty: [[0, 0]] });

/** @returns {Case[]} */
export const recordedCases = (game = "cover") => JSON.parse(readFileSync(join(ROOT, "tests", "cases", `${game}.json`), "utf8"));

/** @returns {Case[]} */
export const textbookCases = () =>
  [14, 30].flatMap((side) =>
    Object.entries({
      "Dominoes, less two opposite corners,": cover(DOMINO, [side, side], [[0, 0], [side - 1, side - 1]]),
      "1 × 4 bars": cover(BAR, [side, side]),
      "T-tetrominoes": cover(TEE, [side, side]),
      "L-tetrominoes": cover(ELL, [side, side]),
    }).map(([name, scene]) => ({ name: `${name} on ${side} × ${side}`, scene, expect: { verdict: "impossible" } })),
  );

/**
 * The same holes on every run.
 * @param {number} side
 * @param {number} share
 */
export function randomHoles(side, share) {
  const modulus = 2 ** 31 - 1;
  const holes = [];
  for (let at = 0, state = 20_240_229; at < side * side; at++) {
    state = (state * 48_271) % modulus;
    if (state < share * modulus) holes.push([at % side, Math.floor(at / side)]);
  }
  return holes;
}
