// Finds and loads the part of Tileproof that a figure's game needs, and no other.
import { BRANCHES, FIGURES } from "#built/parts.js";
import { once } from "../shared/once.js";
import { loadPart } from "../shared/parts.js";

const GAMES = Object.keys(FIGURES).filter((id) => !BRANCHES[id] && !id.includes("-"));
const LOADERS = Object.fromEntries(Object.keys(FIGURES).map((id) => [id, once(async () => (await loadPart(FIGURES[id])).kit())]));
/** The games whose full part has been asked for. It does all that the other does. */
const full = new Set();

/**
 * A variant that is a branch of its game has a part of its own.
 * @param {string} game
 * @param {string} variant
 * @param {boolean} hasMarkup
 */
export function loadGame(game, variant, hasMarkup) {
  const [name, branch] = [game.toLowerCase().replace(/[\s-]/g, ""), variant.toLowerCase().trim()];
  if (!GAMES.includes(name)) throw new Error(`game: unknown game "${game}"; it must be one of: ${GAMES.join(", ")}`);
  return load(BRANCHES[branch] === name ? branch : name, hasMarkup);
}

/**
 * @param {string} game
 * @param {boolean} hasMarkup
 */
async function load(game, hasMarkup) {
  if (hasMarkup && `${game}-full` in FIGURES) full.add(game);
  const isFull = full.has(game);
  return { game, isLight: !isFull && `${game}-full` in FIGURES, kit: await LOADERS[isFull ? `${game}-full` : game]() };
}

/**
 * A guess picks a game, and then that game's own reader confirms it or names the fault.
 * @param {string} scene
 * @param {boolean} hasMarkup
 */
export async function loadGameOf(scene, hasMarkup) {
  const [game, variant] = ["game", "variant"].map((key) => RegExp(`"${key}"\\s*:\\s*"(\\w+)"`).exec(scene)?.[1].toLowerCase() ?? "");
  const { kit: reader } = await loadGame(GAMES.includes(game) ? game : GAMES[0], variant, hasMarkup);
  return load(reader.gameOf(scene), hasMarkup);
}
