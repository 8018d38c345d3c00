// Live counts under a coloured board of Cover or Pegs. They start from the counts that the builder checked.
import { make } from "../embed/appearance.js";

/**
 * @typedef {object} ColouredScene
 * @property {string} game
 * @property {number[][][]} [moves]
 * @property {{ repeat: number[], colours: [number[], number][] }} mine
 */

/**
 * @param {ColouredScene["mine"]} painting
 * @param {number[]} cell
 */
function colourOf({ repeat, colours }, cell) {
  const inBlock = cell.map((value, axis) => (axis < 2 ? ((value % repeat[axis]) + repeat[axis]) % repeat[axis] : value));
  return colours.find(([painted]) => `${painted}` === `${inBlock}`)?.[1] ?? 0;
}

/** @param {HTMLElement} figure */
export function showTally(figure) {
  const board = figure.querySelector("tile-proof");
  /** @type {ColouredScene} */
  const { game, mine, moves: opening = [] } = JSON.parse(board?.getAttribute("scene") ?? "{}");
  const line = Object.assign(make("div", "outcome tally"), { role: "status" });

  /** @param {number[][][]} moves */
  const show = (moves) => {
    /** @type {number[]} */
    const counts = JSON.parse(figure.dataset.tally ?? "[]");
    /** @type {(move: number[][], sign: number) => void} A jump fills its last cell. Every other cell of a move leaves the count. */
    const apply = (move, sign) => move.forEach((cell, at) => (counts[colourOf(mine, cell)] += game === "pegs" && at === 2 ? sign : -sign));
    for (const move of opening) apply(move, -1);
    for (const move of moves) apply(move, 1);
    const entries = counts.map((count, colour) => make("span", "", make("b", "", new Text(`${count}`)), new Text(` ${game === "pegs" ? "on" : "of"} colour ${colour} `)));
    line.replaceChildren(game === "pegs" ? "Pegs: " : "Still bare: ", ...entries);
  };
  show(opening);
  board?.after(line);
  board?.addEventListener("move", (event) => show(/** @type {CustomEvent} */ (event).detail.moves));
}
