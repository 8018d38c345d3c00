// The entry module. Importing it defines <tile-proof>, <tile-phrase> and <tile-sizes>; tileproof.d.ts describes what it exports.
import { TileProofElement } from "./element.js";
import { explainInlining, warnOfTagsAsText } from "./mistakes.js";
import { TilePhraseElement } from "./phrase.js";
import { askOnce } from "../worker/client.js";
import { sceneText } from "./source.js";

export { TileProofElement };

if (globalThis.customElements && !customElements.get("tile-proof")) {
  customElements.define("tile-proof", TileProofElement);
  customElements.define("tile-phrase", TilePhraseElement);
  // The table of sizes is fetched only by a page that has one.
  customElements.define(
    "tile-sizes",
    class extends HTMLElement {
      connectedCallback() {
        import("../sizes/element.js").then(({ attend }) => attend(this));
      }
      disconnectedCallback() {
        this.connectedCallback();
      }
    },
  );
  warnOfTagsAsText();
}

/** @param {unknown} scene */
export const solve = (scene) => askOnce("solve", sceneText(scene)).catch(explainInlining);

/** @param {unknown} scene */
export const renderSvg = (scene) => askOnce("svg", sceneText(scene)).catch(explainInlining);

/** @type {(scene: unknown, options?: unknown) => Promise<unknown>} */
export const sizes = (scene, options) => askOnce(`sizes ${sceneText(options)}`, sceneText(scene)).catch(explainInlining);
