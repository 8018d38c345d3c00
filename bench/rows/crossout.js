// Cross out on boards that need a search. It has no peer and no target.
import { native, race } from "../support/programs.js";
import { heading, row, time } from "../support/report.js";
import { randomHoles } from "../support/scenes.js";

/** @param {number} side */
const diagonal = (side) => Array.from({ length: side }, (_, at) => [at, at]);

/** @type {[name: string, side: number, holes: number[][]][]} */
const BOARDS = [
  ["10 × 10 without its diagonal", 10, diagonal(10)],
  ["11 × 11 without its diagonal", 11, diagonal(11)],
  ["1000 × 1000 with one hole", 1000, diagonal(1)],
  ["16 × 16 with 40% holes at random", 16, randomHoles(16, 0.4)],
];

async function boardsWithHoles() {
  const tileproof = native("time");
  heading("Board", "Normal", "Misère");
  for (const [name, side, holes] of BOARDS) {
    const scenes = [false, true].map((misere) => ({ game: "crossout", size: [side, side], holes, misere }));
    const replies = await race(2, ...scenes.map((scene) => () => tileproof.ask({ task: "solve", scene })));
    row(name, ...replies.map(({ answer, seconds }) => `${answer.winner === "unknown" ? "unknown after " : ""}${time(seconds)}`));
  }
  tileproof.close();
}

export const NATIVE = { crossout: boardsWithHoles };
