// Finds and loads the part of Tileproof that a figure's game needs, and no other.
import { BRANCHES, FIGURES } from "#built/parts.js";
import { once } from "../shared/once.js";
import { loadPart } from "../shared/parts.js";

const GAMES = Object.keys(FIGURES).filter((id) => !BRANCHES[id]);
const LOADERS = Object.fromEntries(Object.keys(FIGURES).map((game) => [game, once(async () => ({ game, kit: (await loadPart(FIGURES[game])).kit() }))]));

/**
 * A variant that is a branch of its game has a part of its own.
 * @param {string} game
 * @param {string} variant
 */
export function loadGame(game, variant) {
  const [name, branch] = [game.toLowerCase().replace(/[\s-]/g, ""), variant.toLowerCase().trim()];
  if (!GAMES.includes(name)) throw new Error(`game: unknown game "${game}"; it must be one of: ${GAMES.join(", ")}`);
  return LOADERS[BRANCHES[branch] === name ? branch : name]();
}

/**
 * A guess picks a game, and then that game's own reader confirms it or names the fault.
 * @param {string} scene
 */
export async function loadGameOf(scene) {
  const [game, variant] = ["game", "variant"].map((key) => RegExp(`"${key}"\\s*:\\s*"(\\w+)"`).exec(scene)?.[1].toLowerCase() ?? "");
  const { kit: reader } = await loadGame(GAMES.includes(game) ? game : GAMES[0], variant);
  return LOADERS[reader.gameOf(new TextEncoder().encode(scene))]();
}
