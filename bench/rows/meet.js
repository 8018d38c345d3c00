// Meet between opposite corners of a large board with holes, against NetworkX.
import assert from "node:assert/strict";
import { native, peer, race } from "../support/programs.js";
import { atLeast, heading, row, time } from "../support/report.js";
import { randomHoles } from "../support/scenes.js";

const SIDE = 1000;
/** Holes keep this far from the pieces, which might otherwise be walled in. */
const CLEARING = 10;

async function againstNetworkX() {
  const [tileproof, networkx] = [native("time"), peer("meet")];
  const start = [[0, 0], [SIDE - 1, SIDE - 1]];
  heading("Holes", "Turns", "Tileproof", "NetworkX, building its graph", "NetworkX, searching", "Faster than the search by", "Target");
  for (const percent of [1, 10, 30]) {
    const holes = randomHoles(SIDE, percent / 100).filter(([x, y]) => start.every(([a, b]) => Math.hypot(x - a, y - b) > CLEARING));
    const scene = { game: "meet", size: [SIDE, SIDE], holes, start };
    const building = await networkx.ask({ task: "build", scene });
    const [ours, theirs] = await race(
      5,
      () => tileproof.ask({ task: "meet", scene }),
      () => networkx.ask({ task: "search", scene: { ...scene, holes: undefined } }),
    );
    assert.equal(ours.answer, theirs.answer);
    row(`${percent}%`, ours.answer, ...[ours, building, theirs].map(({ seconds }) => time(seconds)), ...atLeast(theirs.seconds / ours.seconds, 50));
  }
  [tileproof, networkx].forEach((program) => program.close());
}

export const NATIVE = { meet: againstNetworkX };
