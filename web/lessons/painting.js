// The task of painting a proof: whose colouring is on the board, and buttons that lose none of the reader's.
import { button } from "./dom.js";

/** @import { TileProofElement } from "../embed/element.js" */
/** @import { Report } from "./tasks.js" */

const TASK = "Your task: paint a proof.";

/** @param {{ mine?: { colours: unknown[] } } | null} scene */
const paintOf = (scene) => JSON.stringify(scene?.mine?.colours ?? []);

/**
 * Reports on each painting, and returns the task's buttons.
 * @param {TileProofElement} board
 * @param {string} key The scene with a colouring that works.
 * @param {Report} report
 */
export function watchPainting(board, key, report) {
  /** @type {string[]} The reader's paintings that a button has replaced, the latest last. */
  let kept = [];
  let isKeyGiven = false;
  const showsKey = () => isKeyGiven && paintOf(board.scene) === paintOf(JSON.parse(key));
  /** The painting on the board, if it is the reader's. */
  const own = () => (showsKey() || paintOf(board.scene) === "[]" ? [] : [JSON.stringify(board.scene)]);

  /**
   * @param {string | null | undefined} scene
   * @param {string[]} paintings What to keep.
   */
  async function show(scene, paintings) {
    kept = [...new Set(paintings)].filter((painting) => painting !== scene);
    isKeyGiven = scene === key;
    if (kept.length === 0 && document.activeElement === back) example.focus({ preventScroll: true });
    back.hidden = kept.length === 0;
    board.scene = scene;
    // Setting the scene that a figure was last given would leave the reader's paint on it.
    board.reset();
    await board.ready;
    if (board.getBoundingClientRect().top < 0) board.scrollIntoView();
  }

  const clear = button("Clear", () => show(board.getAttribute("scene"), [...kept, ...own()]));
  const example = button("Show me one", () => show(key, [...kept, ...own()]));
  const back = Object.assign(button("Back to mine", () => show(kept.at(-1), [...own(), ...kept])), { hidden: true });

  report(TASK, false);
  board.addEventListener("colouring", (event) => {
    const { isProof } = /** @type {CustomEvent} */ (event).detail;
    const success = showsKey() ? "Here is one of ours. It is a proof." : "That colouring is a proof.";
    report(isProof ? success : TASK, isProof);
  });
  return [clear, example, back];
}
