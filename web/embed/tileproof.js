// The entry module. Importing it defines <tile-proof> and <tile-phrase>; tileproof.d.ts describes what it exports.
import { TileProofElement } from "./element.js";
import { explainInlining, warnOfTagsAsText } from "./mistakes.js";
import { TilePhraseElement } from "./phrase.js";
import { askOnce } from "../worker/client.js";
import { sceneText } from "./source.js";

export { TileProofElement };

if (globalThis.customElements && !customElements.get("tile-proof")) {
  customElements.define("tile-proof", TileProofElement);
  customElements.define("tile-phrase", TilePhraseElement);
  warnOfTagsAsText();
}

/** @param {unknown} scene */
export const solve = (scene) => askOnce("solve", sceneText(scene)).catch(explainInlining);

/** @param {unknown} scene */
export const renderSvg = (scene) => askOnce("svg", sceneText(scene)).catch(explainInlining);
