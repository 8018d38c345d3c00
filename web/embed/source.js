// Where a figure's scene comes from: a value, a file, or short attributes.
import { readText } from "../shared/read-text.js";
import { askOnce } from "../worker/client.js";
import { SCENE_ATTRIBUTES, pairs } from "./attributes.js";
import { loadGame, loadGameOf } from "./load-game.js";
import { unpack } from "./links.js";
import { explainInlining, mistakeIn } from "./mistakes.js";

/** A tag, its words, or JSON with short attributes in it. A figure leaves those to the prover of every game. */
const SHORT = /<tile-proof\s|(^|\s)game\s*=|"(board|holes|colours|start|steps|pieces|empty|policeman|robber|names|marks|view)"\s*:\s*"/;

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
  const named = element.getAttribute("game") ?? "";
  // Trimming also drops the mark of a file that a script read for itself.
  const written = (text ?? (src === null ? undefined : await fetchScene(src)))?.trim();
  const link = written !== undefined && /^[^{[]*s(=|%3D)/i.test(written) && !SHORT.test(written) ? written : undefined;
  const long = link ? unpack(link) : written && SHORT.test(written) ? askOnce("unpack", written) : undefined;
  const scene = (await long?.catch(explainInlining)) ?? written;
  const { game, kit } = await (scene === undefined ? loadGame(named, element.getAttribute("variant") ?? "") : loadGameOf(scene)).catch(explainInlining);
  return {
    game,
    kit,
    scene,
    attributes: scene === undefined ? pairs(element, SCENE_ATTRIBUTES) : [],
    isForPupils: /&(pupil\b|hints?=)/.test(link ?? ""),
    /** The overlay that the scene itself asks for. */
    overlay: /"overlay"\s*:\s*"([^"]*)"/.exec(scene ?? "")?.[1] ?? "none",
  };
}

/** @typedef {Awaited<ReturnType<typeof loadSource>>} Source */
