// What the gallery and the worksheets ask the prover. None of it is public API.
import { askOnce } from "../worker/client.js";
import { SITE } from "../shared/site.js";

/** @typedef {{ svg: string, tiles: [width: number, height: number] }} Diagram */
/** @typedef {{ fragment: string, question: string, setting: string, board: string, pieces: string[] }} Fresh */
/** @typedef {{ claim: string[], hint: string, steps: string }} Proof What it proves, its first hint, and its steps as XHTML. */
/** @typedef {{ verdict: string, number: string | null, sentences: string[], diagram: Diagram | null, proof: Proof | null }} Key */
/**
 * @typedef {object} Handout
 * @property {string} fragment The start alone, as in a link.
 * @property {string} heading The scene's title, or else the question.
 * @property {string} question
 * @property {string[]} rules
 * @property {Diagram} start
 * @property {Diagram | null} blank
 * @property {{ piece: Diagram, count: number | null }[]} pieces Each kind, with how many must be used.
 * @property {{ piece: Diagram, count: number }[]} cutOuts
 * @property {{ side: number, path: string } | null} code The QR code of the pupil's link.
 */

const MOST_TRIES = 8;

/**
 * @param {string} scene
 * @param {string[]} seen Fragments to avoid. Some kinds have so few problems that one may still come back.
 * @returns {Promise<Fresh>}
 */
export async function anotherLike(scene, seen) {
  for (let tries = 1; ; tries++) {
    const fresh = await askOnce(`another ${crypto.getRandomValues(new Uint32Array(1))[0]}`, scene);
    if (!seen.includes(fresh.fragment) || tries === MOST_TRIES) return fresh;
  }
}

/** @type {(scene: string) => Promise<Handout>} */
export const handoutFor = (scene) => askOnce(`handout ${SITE ?? ""}`, scene);

/** @type {(scene: string) => Promise<Key>} */
export const keyFor = (scene) => askOnce("key", scene);
