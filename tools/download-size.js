// Prints what the built site costs to download, and fails if any game's figure is over the cap.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FIGURES, LONG_PROVED, PROVED } from "./games.js";
import { PROVERS } from "./parts.js";
import { DIST } from "./site.js";

/** The most that any game's figure may download before its first move, and in all before its first proof. */
const MOST_BYTES = { move: 250_000, proof: 600_000 };
/** The most that an author's markup may add to the first of those, where it comes as a part of its own. */
const MARKUP_BYTES = 20_000;

/** @param {string[]} names */
const weigh = (...names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
/** @param {string} name */
const part = (name) => [`${name}.js`, `${name}_bg.wasm`];
/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(8)} kB`;
/** A worker imports the script of every prover. */
const WORKER = ["worker.js", ...PROVERS.map((name) => `${name}.js`)];

console.log("Download size, gzipped:");
console.log(`${kilobytes(weigh("index.html", "page.css", "start.js", ...part("app")))}  the app`);
console.log(`${kilobytes(weigh(...WORKER, "prover_bg.wasm"))}  the prover of every game, for solve(), renderSvg() and worksheets`);
for (const figure of FIGURES) {
  const game = figure.replace(/-.*/, "");
  const move = weigh("tileproof.js", ...part(`figure-${figure}`));
  const proof = move + (PROVED.includes(game) ? weigh(...WORKER, ...part(`prover-${game}`)) : 0);
  console.log(`${kilobytes(move)}  a figure of ${figure}, and ${kilobytes(proof).trim()} with its first proof`);
  if (LONG_PROVED.includes(figure)) console.log(`${kilobytes(weigh(`prover-${game}-long_bg.wasm`))}  more for its long prover`);
  if (move > MOST_BYTES.move + (figure.endsWith("-full") ? MARKUP_BYTES : 0) || proof > MOST_BYTES.proof) {
    console.error(`A figure may weigh ${MOST_BYTES.move / 1000} kB at most, a full one ${MARKUP_BYTES / 1000} kB more, and either ${MOST_BYTES.proof / 1000} kB with its first proof.`);
    process.exitCode = 1;
  }
}
