// Mistakes in the page round a figure, which no game's reader would see or could explain.
import { ATTRIBUTES_BY_GAME } from "#built/games.js";
import { ATTRIBUTES, GAME_ATTRIBUTES, SCENE_ATTRIBUTES, SOURCES } from "./attributes.js";

/** Words that are one slip from an attribute, and that a page may well use for its own ends. */
const UNRELATED = ["model", "share", "space", "star", "stars", "name", "mark", "tile", "trial", "color", "colour", "views"];
/** Other words for an attribute, which count only if it is missing. */
const OTHER_WORDS = Object.entries({
  board: /^(size|cells)$/,
  holes: /^(removed?|missing|without)$/,
  tiling: /^(grid|lattice)$/,
  rotate: /^(no-?)?rotat(e|ions?|able)$/,
  reflect: /^(no-?)?(reflect(ions?)?|flips?|mirror(s|ed)?)$/,
  steps: /^pieces?$/,
  goal: /^(target|finish)$/,
  policeman: /^(police|cop)$/,
  robber: /^thief$/,
});
const CURLY = /[“”„‘’«»″]/;
const IN_DIV = "Put the tag inside a <div> with no blank line, and a picture on one line, with / between its rows";

/**
 * Whether so many slips turn one word into another. A slip adds, drops or changes a letter, or swaps two.
 * @type {(a: string, b: string, slips: number) => boolean}
 */
function isWithin(a, b, slips) {
  if (!a || !b || slips < 0) return a.length + b.length <= slips;
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), slips);
  const skips = [[0, 1], [1, 0], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return skips.some(([i, j]) => isWithin(a.slice(i), b.slice(j), slips - 1));
}

/**
 * Pages add attributes of their own, so `name` and `link` must not pass for `game` and `line`.
 * @type {(word: string, name: string) => boolean}
 */
function isMisspelling(word, name) {
  const letters = (/** @type {string} */ text) => [...text].sort().join();
  if (word[0] !== name[0]) return false;
  if (letters(word) === letters(name)) return true;
  const isTooShort = name.length < 4 || (name.length === 4 && word.length === 4);
  return !isTooShort && isWithin(word, name, name.length < 7 ? 1 : 2);
}

/**
 * @param {Element} element
 * @param {boolean} hasScene Whether a whole scene is given, so that no short attribute can be meant.
 */
function misspellingIn(element, hasScene) {
  const own = Object.entries(ATTRIBUTES_BY_GAME).find(([game]) => game === element.getAttribute("game"))?.[1] ?? GAME_ATTRIBUTES;
  const names = ATTRIBUTES.filter((name) => (hasScene ? !SCENE_ATTRIBUTES.includes(name) : own.includes(name) || !GAME_ATTRIBUTES.includes(name)));
  for (const word of element.getAttributeNames()) {
    if (ATTRIBUTES.includes(word) || UNRELATED.includes(word)) continue;
    const other = OTHER_WORDS.find(([name, words]) => names.includes(name) && words.test(word) && !element.hasAttribute(name));
    const meant = other?.[0] ?? names.find((name) => /^\p{L}+$/u.test(word) && isMisspelling(word, name));
    if (meant) return `unknown attribute "${word}"; did you mean "${meant}"?`;
  }
}

/**
 * HTML takes such a quote for part of the value, and ends the value at its first space.
 * @param {Element} element
 */
function curlyQuotesIn(element) {
  const name = ATTRIBUTES.find((name) => {
    const start = element.getAttribute(name)?.replace(/^\s*\{?\s*/, "")[0] ?? "";
    return CURLY.test(start) && (!/^(caption|title|statement|names)$/.test(name) || element.getAttributeNames().some((word) => CURLY.test(word)));
  });
  return name && `${name}: its quotes are typographic, and must be straight (") ones. If Markdown or an editor changed them, put the tag inside a <div> or a block of HTML`;
}

/**
 * What is wrong with a figure's attributes, as far as can be told without its game.
 * @param {Element} element
 * @param {boolean} isGiven Whether a script has given it a scene.
 */
export function mistakeIn(element, isGiven) {
  const has = (/** @type {string} */ name) => element.hasAttribute(name);
  const mistake = curlyQuotesIn(element) ?? misspellingIn(element, isGiven || has("scene") || has("src"));
  if (mistake || isGiven) return mistake;
  const count = [has("scene"), has("src"), SCENE_ATTRIBUTES.some(has)].filter(Boolean).length;
  const needs = "a figure needs exactly one of: a scene, a src, or short attributes such as game and board";
  if (count === 0) return `${needs}. Rendering on a server drops a scene that is an object, so give its JSON`;
  if (count > 1) return needs;
  if (element.getAttribute("scene") === "[object Object]") return "scene: an object was turned into text. Give its JSON, or import Tileproof before rendering";
  if (!has("scene") && !has("src") && !has("game")) return 'the attribute "game" is missing';
}

/**
 * The cause of a figure's failure, if that is Markdown's work on an attribute.
 * @param {Element} element
 */
export function markdownIn(element) {
  const name = SOURCES.find((name) => {
    const text = element.getAttribute(name) ?? "";
    return /<\/?(p|h[1-6]|br|em|pre)\s*\/?>/.test(text) || (name !== "scene" && /[#.]…|…[#.]/.test(text));
  });
  return name && `${name}: Markdown has rewritten this attribute. ${IN_DIV}`;
}

/** When Markdown makes a whole tag into text, there is no figure in which to say so. */
export function warnOfTagsAsText() {
  const isTag = (/** @type {Node} */ node) => node instanceof Text && /^\s*<tile-proof\s/.test(node.data);
  const paragraph = [...document.querySelectorAll("p")].find(({ childNodes }) => [...childNodes].some(isTag));
  if (paragraph) console.warn(`Tileproof: Markdown has turned a <tile-proof> tag into text. ${IN_DIV}.`, paragraph);
}

/** An inline module has the page's address. The offline page has data addresses too, but maps its neighbours. */
const IS_INLINED =
  globalThis.document !== undefined &&
  (import.meta.url === document.baseURI || (/^(data|blob):/.test(import.meta.url) && !document.querySelector("script[type=importmap]")));

/**
 * Throws an error from loading again, with the likely cause if this script has lost its neighbours.
 * @param {Error} error
 * @returns {never}
 */
export function explainInlining(error) {
  if (!IS_INLINED) throw error;
  const advice = 'tileproof.js must not be inlined, since it loads the files beside it. Pandoc and Quarto leave it alone if a module script says: import "./tileproof/tileproof.js"';
  throw new Error(`${advice}. (${error.message.slice(0, 160)})`, { cause: error });
}
