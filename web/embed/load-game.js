// Finds and loads the part of Tileproof that a figure's game needs, and no other.
import { BRANCHES, FIGURES } from "#built/parts.js";
import { once } from "../shared/once.js";
import { loadPart } from "../shared/parts.js";

/** @typedef {{ hasMarkup: boolean, hasCubes: boolean }} Needs */

const GAMES = Object.keys(FIGURES).filter((id) => !BRANCHES[id] && !id.includes("-"));
const LOADERS = Object.fromEntries(Object.keys(FIGURES).map((id) => [id, once(async () => (await loadPart(FIGURES[id])).kit())]));
/** The games whose full part has been asked for. It does all that the other does. */
const full = new Set();

/**
 * A variant that is a branch of its game has a part of its own.
 * @param {string} game
 * @param {string} variant
 * @param {Needs} needs
 */
export function loadGame(game, variant, needs) {
  const [name, branch] = [game.toLowerCase().replace(/[\s-]/g, ""), variant.toLowerCase().trim()];
  if (!GAMES.includes(name)) throw new Error(`game: unknown game "${game}"; it must be one of: ${GAMES.join(", ")}`);
  return load(BRANCHES[branch] === name ? branch : name, needs);
}

/**
 * @param {string} game
 * @param {Needs} needs
 */
async function load(game, { hasMarkup, hasCubes }) {
  const id = hasCubes ? `${game}-cube` : game;
  if (!(id in FIGURES)) throw new Error(`tiling: the game ${BRANCHES[game] ?? game} has no boards of cubes`);
  if (hasMarkup && `${id}-full` in FIGURES) full.add(id);
  const isFull = full.has(id);
  return { game, isLight: !isFull && `${id}-full` in FIGURES, kit: await LOADERS[isFull ? `${id}-full` : id]() };
}

/**
 * A guess picks a game, and then that game's own reader confirms it or names the fault.
 * @param {string} scene
 * @param {Needs} needs
 */
export async function loadGameOf(scene, needs) {
  const [game, variant] = ["game", "variant"].map((key) => RegExp(`"${key}"\\s*:\\s*"(\\w+)"`).exec(scene)?.[1].toLowerCase() ?? "");
  const { kit: reader } = await loadGame(GAMES.includes(game) ? game : GAMES[0], variant, needs);
  return load(reader.gameOf(scene), needs);
}
