// Prints what the built site costs to download, and fails if any game's figure is over the cap.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { GAMES } from "./games.js";
import { DIST } from "./site.js";

const MOST_FIGURE_BYTES = 250_000;

/**
 * @param {string} label
 * @param {string[]} names
 */
function weigh(label, ...names) {
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
  console.log(`${(bytes / 1000).toFixed(1).padStart(8)} kB  ${label}`);
  return bytes;
}

console.log("Download size, gzipped:");
weigh("the app", "index.html", "page.css", "start.js", "app.js", "app_bg.wasm");
weigh("the prover, on first use", "worker.js", "searches.js", "prover.js", "prover_bg.wasm");
for (const { name: game } of GAMES) {
  if (weigh(`a figure of ${game}`, "tileproof.js", `figure-${game}.js`, `figure-${game}_bg.wasm`) > MOST_FIGURE_BYTES) {
    console.error(`A figure may weigh ${MOST_FIGURE_BYTES / 1000} kB at most.`);
    process.exitCode = 1;
  }
}
