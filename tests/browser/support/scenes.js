// Scenes that several tests use.
import { LISTINGS } from "../../../tools/games.js";

export const DOMINO = [[0, 0], [1, 0]];
export const bar = (length) => Array.from({ length }, (_, x) => [x, 0]);
export const MUTILATED = { game: "cover", size: [8, 8], holes: [[0, 0], [7, 7]], pieces: [DOMINO] };
/** Only clause learning decides this. */
export const TEES = { game: "cover", size: [30, 32], pieces: [[[0, 0], [1, 0], [2, 0], [1, 1]]] };
/** No colouring decides this, and the search outlasts its budget. */
export const STUBBORN = { game: "cover", size: [30, 32], pieces: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [1, 1]]] };

/**
 * For each game and branch that has rules, from its file in ../samples: short attributes, a legal first move, and words from the answer.
 * @type {Record<string, { game: string, attributes: string, move: unknown, answer: string }>}
 */
export const SAMPLES = {};
for (const { id, name } of LISTINGS.filter(({ kind }) => kind !== "plain")) SAMPLES[id] = { game: name, ...(await import(`../samples/${id}.js`)).default };

export const tag = (game, more = "", fallback = "") => `<tile-proof game="${SAMPLES[game].game}" ${SAMPLES[game].attributes} ${more}>${fallback}</tile-proof>`;
