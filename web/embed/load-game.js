// Finds and loads the part of Tileproof that a figure's game needs, and no other.
import { FIGURES } from "#built/parts.js";
import { once } from "../shared/once.js";
import { loadPart } from "../shared/parts.js";

const GAMES = Object.keys(FIGURES);
const LOADERS = new Map(GAMES.map((game) => [game, once(async () => ({ game, kit: (await loadPart(FIGURES[game])).kit() }))]));

/** @param {string} game */
export function loadGame(game) {
  const loader = LOADERS.get(game.toLowerCase().replace(/[\s-]/g, ""));
  if (!loader) throw new Error(`game: unknown game "${game}"; it must be one of: ${GAMES.join(", ")}`);
  return loader();
}

/**
 * A guess picks a game, and then that game's own reader confirms it or names the fault.
 * @param {string} scene
 */
export async function loadGameOf(scene) {
  const guess = /"game"\s*:\s*"(\w+)"/.exec(scene)?.[1].toLowerCase() ?? "";
  const { kit: reader } = await loadGame(LOADERS.has(guess) ? guess : GAMES[0]);
  return loadGame(reader.gameOf(new TextEncoder().encode(scene)));
}
