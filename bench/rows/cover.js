// Every Cover case, against whichever general solver is quickest on it.
import assert from "node:assert/strict";
import { native, peer } from "../support/programs.js";
import { atLeast, heading, row, time, times } from "../support/report.js";
import { recordedCases, textbookCases } from "../support/scenes.js";

/** @import { Program } from "../support/programs.js" */
/** @import { Case } from "../support/scenes.js" */
/** @typedef {Case & { ours: number, theirs: number, winner: string }} Result */

const CAP_SECONDS = 10;
/** Enough for a solver's first, cold run, so that a quick one is never cut short. */
const LEAST_CAP_SECONDS = 0.2;
const SOLVERS = {
  "CP-SAT with its LP": { task: "cp-sat", linearization: 2 },
  CaDiCaL: { task: "cadical" },
  "CP-SAT": { task: "cp-sat", linearization: 1 },
};

/**
 * @param {Case} puzzle
 * @param {Program} tileproof
 * @param {Program} solvers
 * @returns {Promise<Result>}
 */
async function measure(puzzle, tileproof, solvers) {
  const { name, scene, expect } = puzzle;
  const matrix = (await tileproof.ask({ task: "matrix", scene })).answer;
  const result = { ...puzzle, ours: Infinity, theirs: CAP_SECONDS, winner: "none within the cap" };
  for (const [solver, settings] of Object.entries(SOLVERS)) {
    const ours = await tileproof.ask({ task: "cover", scene });
    assert.equal(ours.answer, expect.verdict, name);
    result.ours = Math.min(result.ours, ours.seconds);
    // Only the quickest counts, so a solver is stopped once it has lost.
    const theirs = await solvers.ask({ ...settings, ...matrix, cap: Math.max(result.theirs, LEAST_CAP_SECONDS) });
    if (theirs.answer === "unknown") continue;
    assert.equal(theirs.answer, ours.answer, `${solver}: ${name}`);
    if (theirs.seconds < result.theirs) Object.assign(result, { theirs: theirs.seconds, winner: solver });
  }
  return result;
}

/**
 * @param {string} title
 * @param {Result[]} results
 */
function list(title, results) {
  heading(title, "Tileproof", "Quickest peer", "Which");
  for (const { name, ours, theirs, winner } of results) row(name, time(ours), time(theirs), winner);
  console.log();
}

/** @type {(results: Result[], side: "ours" | "theirs") => number} */
const total = (results, side) => results.reduce((sum, result) => sum + result[side], 0);

async function againstSolvers() {
  const [tileproof, solvers] = [native("time"), peer("exact_cover")];
  /** @type {Result[][]} */
  const [recorded, textbook] = [[], []];
  for (const puzzle of recordedCases()) recorded.push(await measure(puzzle, tileproof, solvers));
  for (const puzzle of textbookCases()) textbook.push(await measure(puzzle, tileproof, solvers));
  [tileproof, solvers].forEach((program) => program.close());

  const all = [...recorded, ...textbook];
  const slower = all.filter(({ ours, theirs }) => ours > theirs).sort((a, b) => b.ours - a.ours);
  list("Textbook case", textbook);
  list("Solvable, and Tileproof is slower", slower.filter(({ expect }) => expect.verdict === "possible"));
  list("Impossible, and Tileproof is slower", slower.filter(({ expect }) => expect.verdict !== "possible"));
  heading("Cases in total", "Tileproof", "Quickest peer", "Faster by", "Target");
  for (const [name, results] of Object.entries({ recorded, textbook, "in all": all })) {
    const [ours, theirs] = [total(results, "ours"), total(results, "theirs")];
    row(`${results.length} ${name}`, time(ours), time(theirs), ...(results === all ? atLeast(theirs / ours, 100) : [times(theirs / ours), ""]));
  }
}

export const NATIVE = { cover: againstSolvers };
