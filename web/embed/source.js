// Where a figure's scene comes from: a value, a file, or short attributes.
import { readText } from "../shared/read-text.js";
import { SCENE_ATTRIBUTES } from "./attributes.js";
import { loadGame, loadGameOf } from "./load-game.js";
import { unpack } from "./links.js";
import { explainInlining, mistakeIn } from "./mistakes.js";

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
  const mistake = mistakeIn(element, given !== undefined);
  if (mistake) throw new Error(mistake);
  const [text, src] = [given ?? element.getAttribute("scene"), element.getAttribute("src")];
  const attributes = SCENE_ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name) => [name, element.getAttribute(name)]);
  const named = element.getAttribute("game") ?? "";
  // Trimming also drops the mark of a file that a script read for itself.
  const written = (text ?? (src === null ? undefined : await fetchScene(src)))?.trim();
  const link = written !== undefined && /^[^{[]*s(=|%3D)/i.test(written) ? written : undefined;
  const scene = link ? await unpack(link).catch(explainInlining) : written;
  const { game, kit } = await (scene === undefined ? loadGame(named, element.getAttribute("variant") ?? "") : loadGameOf(scene)).catch(explainInlining);
  return {
    game,
    kit,
    scene,
    attributes,
    isForPupils: /&(pupil\b|hints?=)/.test(link ?? ""),
    /** The overlay that the scene itself asks for. */
    overlay: /"overlay"\s*:\s*"([^"]*)"/.exec(scene ?? "")?.[1] ?? "none",
  };
}

/** @typedef {Awaited<ReturnType<typeof loadSource>>} Source */
