// Packs a figure and everything that it needs into one HTML file.
//
// A page opened from disk cannot fetch its neighbours. So each module becomes a data address in an
// import map, with its mentions of other files rewritten to match.

import { BRANCHES, FIGURES, PROVED, PROVERS } from "#built/parts.js";

const IMPORT = /(from\s*|import\()"\.\/([\w-]+)\.js"/g;
const WASM = /new URL\("\.\/([\w-]+)_bg\.wasm",\s*import\.meta\.url\)/g;

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(import.meta.url.replace(/[^/]*$/, name));
  if (!response.ok) throw new Error(`${name} could not be loaded: the server answered ${response.status}.`);
  return response;
}

/**
 * @param {BlobPart} contents
 * @param {string} type
 * @returns {Promise<string>}
 */
function dataAddress(contents, type) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(new Blob([contents], { type }));
  });
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string} scene Its JSON.
 * @param {string} title
 * @param {string} picture The address of the fallback picture.
 * @param {boolean} isForPupils
 */
export async function offlinePage(scene, title, picture, isForPupils) {
  const { game, variant, tiling } = JSON.parse(scene);
  // A long prover answers all that the first one does, so it stands in for both.
  const prover = `prover-${game}-long` in PROVERS ? `prover-${game}-long` : `prover-${game}`;
  // So does a full figure.
  const id = tiling === "cube" ? `${game}-cube` : BRANCHES[variant] === game ? variant : game;
  const figure = `${id}-full` in FIGURES ? `figure-${id}-full` : `figure-${id}`;
  const parts = [figure, ...(PROVED.includes(game) ? [prover] : [])];
  /** @type {Record<string, string>} */
  const imports = {};
  for (const name of parts) {
    const wasm = await (await fetchFile(`${name}_bg.wasm`)).blob();
    imports[`tileproof/${name}.wasm`] = await dataAddress(wasm, "application/wasm");
  }
  const scripts = new Set(["tileproof"]);
  for (const name of scripts) {
    const served = await (await fetchFile(`${name}.js`)).text();
    const mentions = (/** @type {string} */ part) => new RegExp(`"\\./${part}(?=\\.js"|_bg\\.wasm")`, "g");
    const original = served.replace(mentions(`prover-${game}`), `"./${prover}`).replace(mentions(`figure-${id}`), `"./${figure}`);
    for (const [, , other] of original.matchAll(IMPORT)) {
      if (parts.includes(other) || !/^(figure|prover|tile-sizes)\b/.test(other)) scripts.add(other);
    }
    const source = original.replace(IMPORT, '$1"tileproof/$2"').replace(WASM, 'new URL(import.meta.resolve("tileproof/$1.wasm"))');
    imports[`tileproof/${name}`] = await dataAddress(source, "text/javascript");
  }
  const controls = game === "board" ? "" : ' controls="undo redo timeline tools colours hint solve why zoom"';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>
html { color-scheme: light dark; font-family: Georgia, serif; --tileproof-height: 72vh; }
main { max-width: 760px; margin: auto; }
/* On a screen the figure shows the title itself. */
@media screen { main:has(tile-proof:defined) h1 { position: absolute; margin: 0; clip-path: inset(50%); pointer-events: none; } }
</style>
<main>
<h1>${escaped(title)}</h1>
<tile-proof${controls}${isForPupils ? " pupil" : ""} scene="${escaped(scene)}">
<img alt="${escaped(title)}" src="${escaped(picture)}">
</tile-proof>
</main>
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">import "tileproof/tileproof";</script>
</html>
`;
}
