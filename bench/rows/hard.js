// Boards of Cover that no colouring decides, against CaDiCaL.
import assert from "node:assert/strict";
import { native, peer } from "../support/programs.js";
import { atMost, heading, row, time, times } from "../support/report.js";
import { cover } from "../support/scenes.js";

const CAP_SECONDS = 60;

/** @type {(name: string, picture: string, size: number[]) => [string, object]} */
const rectangle = (name, picture, size) => [
  `${name} on ${size.join(" × ")}`,
  cover(picture.split("/").flatMap((line, y) => [...line].flatMap((mark, x) => (mark === "#" ? [[x, y]] : []))), size),
];

/** @type {(side: number) => [string, object]} */
function tribones(side) {
  const cells = Array.from({ length: side }, (_, y) => Array.from({ length: side - y }, (_, x) => [x, y])).flat();
  return [`Tribones on a triangle of side ${side}`, { game: "cover", tiling: "hex", cells, pieces: [[[0, 0], [1, 0], [2, 0]]] }];
}

const BOARDS = {
  impossible: [
    rectangle("T-tetrominoes", "###/.#.", [30, 32]),
    rectangle("Hooks", "###/#.#/#..", [10, 18]),
    rectangle("Hooks", "###/#.#/#..", [18, 18]),
    tribones(17),
    tribones(18),
    rectangle("Y-hexominoes", "#####/.#...", [18, 24]),
    rectangle("Y-pentominoes", "####/.#..", [15, 13]),
  ],
  possible: [
    rectangle("Y-hexominoes", "#####/.#...", [23, 24]),
    rectangle("Y-pentominoes", "####/.#..", [15, 15]),
    rectangle("Heptominoes `#####/.##..`", "#####/.##..", [19, 28]),
  ],
};

async function againstCadical() {
  const [tileproof, solver] = [native("time"), peer("exact_cover")];
  let [ourTotal, theirTotal] = [0, 0];
  heading("Board", "Verdict", "Tileproof", "CaDiCaL", "Ratio", "Target");
  for (const [verdict, boards] of Object.entries(BOARDS)) {
    for (const [name, scene] of boards) {
      const matrix = (await tileproof.ask({ task: "matrix", scene })).answer;
      const ours = await tileproof.ask({ task: "cover", scene });
      const theirs = await solver.ask({ task: "cadical", ...matrix, cap: CAP_SECONDS });
      assert.deepEqual([ours.answer, theirs.answer], [verdict, verdict], name);
      row(name, verdict, time(ours.seconds), time(theirs.seconds), times(ours.seconds / theirs.seconds), "");
      ourTotal += ours.seconds;
      theirTotal += theirs.seconds;
    }
  }
  [tileproof, solver].forEach((program) => program.close());
  row("In total", "", time(ourTotal), time(theirTotal), ...atMost(ourTotal / theirTotal, 2));
}

export const NATIVE = { hard: againstCadical };
