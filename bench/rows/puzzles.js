// The recorded cases of Flip, Walk and Place against CP-SAT, and what ten times the cells cost.
import assert from "node:assert/strict";
import { native, peer } from "../support/programs.js";
import { atLeast, heading, row, time, times } from "../support/report.js";
import { BAR, recordedCases } from "../support/scenes.js";

/** @import { Program } from "../support/programs.js" */
/** @import { Case } from "../support/scenes.js" */

/** Those that the peer has a model of. */
const GAMES = ["flip", "walk", "place"];
const CAP_SECONDS = 10;
/** Enough for a first, cold run, so that a quick one is never cut short. */
const LEAST_CAP_SECONDS = 0.2;

/**
 * The peer's time is the better of two settings: with its full linear program, and as it comes.
 * @param {Case} puzzle
 * @param {Program} tileproof
 * @param {Program} solver
 */
async function measure({ name, scene, expect }, tileproof, solver) {
  const [model, ours] = [await tileproof.ask({ task: "model", scene }), await tileproof.ask({ task: "solve", scene })];
  assert.equal(ours.answer.verdict, expect.verdict, name);
  let theirs = CAP_SECONDS;
  for (const linearization of [2, 1]) {
    const { answer, seconds } = await solver.ask({ task: "solve", ...model.answer, linearization, cap: Math.max(theirs, LEAST_CAP_SECONDS) });
    if (answer.verdict === "unknown") continue;
    assert.equal(answer.verdict, expect.verdict, name);
    if (model.answer.model === "linear" && "number" in ours.answer) assert.equal(Math.abs(answer.cost), ours.answer.number, name);
    theirs = Math.min(theirs, seconds);
  }
  return { name, ours: ours.seconds, theirs };
}

/** @param {string} game Or "cubes", for the three on boxes. */
async function againstCpSat(game) {
  const [tileproof, solver] = [native("time"), peer("puzzles")];
  /** @type {{ name: string, ours: number, theirs: number }[]} */
  const results = [];
  for (const puzzle of recordedCases(game).filter(({ scene }) => GAMES.includes(Reflect.get(scene, "game")))) results.push(await measure(puzzle, tileproof, solver));
  [tileproof, solver].forEach((program) => program.close());
  const lost = results.filter(({ ours, theirs }) => ours > theirs);
  heading("Case lost", "Tileproof", "CP-SAT");
  for (const { name, ours, theirs } of lost) row(name, time(ours), time(theirs));
  const ratios = results.map(({ ours, theirs }) => theirs / ours).sort((a, b) => a - b);
  const [ours, theirs] = results.reduce(([a, b], result) => [a + result.ours, b + result.theirs], [0, 0]);
  const capped = results.filter((result) => result.theirs === CAP_SECONDS).length;
  console.log();
  heading("Cases", "Lost", "CP-SAT at its cap", "Median ratio", "Tileproof", "CP-SAT", "Faster by", "Target");
  row(...[results.length, lost.length, capped].map(String), times(ratios[ratios.length >> 1]), time(ours), time(theirs), ...atLeast(theirs / ours, 20));
}

async function growth() {
  const tileproof = native("time");
  /** @type {[string, object, number[]][]} */
  const puzzles = [
    ["Lights Out, all lit", { game: "flip", flips: ["neighbours"], start: "all" }, [100, 316]],
    ["A knight's round trip", { game: "walk", steps: "knight", goal: "tour" }, [100, 316]],
    ["Peaceful kings", { game: "place", steps: "king", goal: "peace" }, [32, 100]],
    ["The most 1 × 4 bars", { game: "place", pieces: [BAR], goal: "pack" }, [30, 94]],
  ];
  heading("Puzzle", "Sides", "Smaller", "Larger", "Ratio", "Answers");
  for (const [name, scene, sides] of puzzles) {
    const replies = [];
    for (const side of sides) replies.push(await tileproof.ask({ task: "solve", scene: { ...scene, size: [side, side] } }));
    const answers = replies.map(({ answer }) => (answer.number === answer.bound ? (answer.number ?? answer.verdict) : `${answer.number} to ${answer.bound}`));
    row(name, sides.join(", "), ...replies.map(({ seconds }) => time(seconds)), times(replies[1].seconds / replies[0].seconds), answers.join(", "));
  }
  tileproof.close();
}

export const NATIVE = { ...Object.fromEntries([...GAMES, "cubes"].map((game) => [game, () => againstCpSat(game)])), growth };
