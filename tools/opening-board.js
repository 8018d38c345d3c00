// Moves the picture of the first puzzle, which crates/site has drawn, into the front page.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} folder */
export function addOpeningBoard(folder) {
  const [page, board] = [join(folder, "index.html"), join(folder, "opening-board.html")];
  const filled = readFileSync(page, "utf8").replace(/<div class="opening"[^>]*>/, (tag) => tag + readFileSync(board, "utf8"));
  writeFileSync(page, filled);
  rmSync(board);
}
