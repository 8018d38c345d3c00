// A lesson's tasks: answer a question, win a game, or paint a proof. The engine judges the last two.
import { make } from "../embed/appearance.js";
import { all } from "./dom.js";
import { watchPainting } from "./painting.js";
import { solve } from "../embed/tileproof.js";

/** @import { TileProofElement } from "../embed/element.js" */

/**
 * Calls back each time that the reader finishes this task.
 * @param {HTMLElement} task
 * @param {() => void} onDone
 */
export function watchTask(task, onDone) {
  const board = /** @type {TileProofElement | null} */ (task.querySelector("tile-proof"));
  if (!board) {
    for (const choice of all(task, ".settles")) choice.addEventListener("toggle", () => choice.hasAttribute("open") && onDone());
    return;
  }
  const status = Object.assign(make("p", ""), { role: "status" });
  const outcome = make("div", "outcome", status);
  board.after(outcome);
  /** @type {Report} */
  const report = (words, isDone) => {
    status.textContent = words;
    outcome.classList.toggle("done", isDone);
    if (isDone) onDone();
  };
  if (task.dataset.task === "win") return watchGame(board, task.dataset.verdict, report);
  outcome.append(...watchPainting(board, task.dataset.key ?? "", report));
}

/** @typedef {(words: string, isDone: boolean) => void} Report */

/** @param {Event} event */
const detailOf = (event) => /** @type {CustomEvent} */ (event).detail;

/**
 * @param {TileProofElement} board
 * @param {string | undefined} verdict "possible", or the side that the reader plays.
 * @param {Report} report
 */
function watchGame(board, verdict, report) {
  let latest = 0;
  report("Your task: win this one.", false);
  board.addEventListener("move", async (event) => {
    const move = ++latest;
    if (!detailOf(event).isWon) return report("Your task: win this one.", false);
    // In a game for two the event says only that the game is over.
    const isWinner = verdict === "possible" || /** @type {{ winner?: string }} */ (await solve(board.scene)).winner === verdict;
    if (move === latest) report(isWinner ? "You did it." : "You lost that one. Undo, and try another way.", isWinner);
  });
}
