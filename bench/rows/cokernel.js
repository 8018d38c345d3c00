// The exact cokernel: against PARI, and against itself on a smaller board.
import assert from "node:assert/strict";
import { native, peer, race } from "../support/programs.js";
import { atLeast, atMost, heading, row, size, time } from "../support/report.js";
import { BAR, TEE, cover, pegs } from "../support/scenes.js";

async function againstPari() {
  const [tileproof, pari] = [native("time"), peer("hermite")];
  const scenes = { "1 × 4 bars on 30 × 30": cover(BAR, [30, 30]), "Pegs on 20 × 20": pegs([20, 20]) };
  heading("Cokernel", "Group", "Tileproof", "PARI", "Faster by", "Target");
  for (const [name, scene] of Object.entries(scenes)) {
    const matrix = (await tileproof.ask({ task: "matrix", scene })).answer;
    const [ours, theirs] = await race(
      3,
      () => tileproof.ask({ task: "cokernel", scene }),
      () => pari.ask({ task: "cokernel", ...matrix }),
    );
    assert.equal((await pari.ask({ task: "name", ...ours.answer })).answer, theirs.answer, name);
    row(name, theirs.answer, time(ours.seconds), time(theirs.seconds), ...atLeast(theirs.seconds / ours.seconds, 500));
  }
  [tileproof, pari].forEach((program) => program.close());
}

async function scaling() {
  const [clock, heap] = [native("time"), native("memory")];
  /** @type {Record<string, (size: number[]) => object>} */
  const families = { "1 × 4 bars": (size) => cover(BAR, size), "T-tetrominoes": (size) => cover(TEE, size), Pegs: pegs };
  heading("Cokernel", "40 × 25", "100 × 100", "Ratio", "Target");
  for (const [name, sceneOf] of Object.entries(families)) {
    const requests = [[40, 25], [100, 100]].map((sides) => ({ task: "cokernel", scene: sceneOf(sides) }));
    const [small, large] = await race(7, ...requests.map((request) => () => clock.ask(request)));
    row(`${name}, time`, time(small.seconds), time(large.seconds), ...atMost(large.seconds / small.seconds, 15));
    const [little, much] = await race(1, ...requests.map((request) => () => heap.ask(request)));
    row(`${name}, memory`, size(little.answer), size(much.answer), ...atMost(much.answer / little.answer, 15));
  }
  [clock, heap].forEach((program) => program.close());
}

export const NATIVE = { cokernel: againstPari, scaling };
