// Where a figure's scene comes from: a value, a file, or short attributes.
import { readText } from "../shared/read-text.js";
import { lengthened } from "../shared/short-scene.js";
import { MARKUP, SCENE_ATTRIBUTES, pairs } from "./attributes.js";
import { loadGame, loadGameOf } from "./load-game.js";
import { unpack } from "./links.js";
import { explainInlining, mistakeIn } from "./mistakes.js";

/** @param {unknown} scene */
export const sceneText = (scene) => (typeof scene === "string" ? scene : (JSON.stringify(scene) ?? ""));

const MARKED_SCENE = RegExp(`"(${MARKUP.slice(1).join("|")})"\\s*:`);

/**
 * Whether a figure's attributes need its game's full part.
 * @param {Element} element
 */
export const hasMarkup = (element) => pairs(element, [...MARKUP, "colours", "moves"]).length > 0 || /start|edit/.test(element.getAttribute("controls") ?? "");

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
  const raw = (text ?? (src === null ? undefined : await fetchScene(src)))?.trim();
  const written = raw && (await lengthened(raw).catch(explainInlining));
  const link = written !== undefined && /^[^{[]*s(=|%3D)/i.test(written) ? written : undefined;
  const scene = link ? await unpack(link).catch(explainInlining) : written;
  // One part serves every figure of a game, so another's markup counts too.
  const others = [...document.querySelectorAll("tile-proof")].filter((other) => named && other.getAttribute("game") === named);
  const needs = {
    hasMarkup: [element, ...others].some(hasMarkup) || MARKED_SCENE.test(scene ?? ""),
    hasCubes: scene === undefined ? /cube|\d\s*[x×]\s*\d+\s*[x×]/i.test(pairs(element, ["tiling", "board"]).join()) : /"tiling"\s*:\s*"\s*cube/i.test(scene),
  };
  const part = await (scene === undefined ? loadGame(named, element.getAttribute("variant") ?? "", needs) : loadGameOf(scene, needs)).catch(explainInlining);
  return {
    ...part,
    scene,
    attributes: scene === undefined ? pairs(element, SCENE_ATTRIBUTES) : [],
    isForPupils: /&(pupil\b|hints?=)/.test(link ?? ""),
    /** The overlay that the scene itself asks for. */
    overlay: /"overlay"\s*:\s*"([^"]*)"/.exec(scene ?? "")?.[1] ?? "none",
  };
}

/** @typedef {Awaited<ReturnType<typeof loadSource>>} Source */
