// Where a figure's scene comes from: a value, a file, or short attributes.
import { GAME_ATTRIBUTES } from "#built/games.js";
import { readText } from "../shared/read-text.js";
import { loadGame, loadGameOf } from "./load-game.js";
import { unpack } from "./links.js";

/** The attributes that describe a scene. The game's own reader knows which belong to it. */
export const SCENE_ATTRIBUTES = ["game", "tiling", "board", "holes", "wrap", ...GAME_ATTRIBUTES];

/** @param {unknown} scene */
export const sceneText = (scene) => (typeof scene === "string" ? scene : (JSON.stringify(scene) ?? ""));

/** @param {string} address */
async function fetchScene(address) {
  const response = await fetch(address).catch(() => {
    throw new Error(`src: ${address} could not be fetched`);
  });
  if (!response.ok) throw new Error(`src: ${address} could not be loaded: the server answered ${response.status}`);
  return readText(await response.blob()).catch((error) => {
    throw new Error(`src: ${address}: ${error.message}`);
  });
}

/**
 * Loads a figure's scene and the kit for its game.
 * @param {Element} element
 * @param {string | undefined} given A scene that overrides the attributes.
 */
export async function loadSource(element, given) {
  const [text, src] = [given ?? element.getAttribute("scene"), element.getAttribute("src")];
  const attributes = SCENE_ATTRIBUTES.filter((name) => element.hasAttribute(name));
  if (given === undefined && Number(text !== null) + Number(src !== null) + Number(attributes.length > 0) !== 1) {
    throw new Error("a figure needs exactly one of: a scene, a src, or short attributes such as game and board");
  }
  // Trimming also drops the mark of a file that a script read for itself.
  const written = (text ?? (src === null ? undefined : await fetchScene(src)))?.trim();
  const link = written !== undefined && /^[^{[]*s(=|%3D)/i.test(written) ? written : undefined;
  const scene = link ? await unpack(link) : written;
  const game = element.getAttribute("game");
  if (scene === undefined && game === null) throw new Error('the attribute "game" is missing');
  const kit = await (scene === undefined ? loadGame(game ?? "") : loadGameOf(scene));
  return {
    kit,
    scene,
    attributes: attributes.map((name) => [name, element.getAttribute(name)]),
    isForPupils: /&pupil\b/.test(link ?? ""),
    /** Whether its picture cannot be drawn without the prover. */
    needsProver: /proof|checkerboard|removable/.test(element.getAttribute("overlay") ?? /"overlay".{0,20}/.exec(scene ?? "")?.[0] ?? ""),
  };
}
