// A still figure whose fallback is a picture has no need of its game.
import { HEIGHT } from "./appearance.js";

// This goes into the page, since a shadow root's styles cannot reach an image inside a link or a <picture>.
const STYLE = `
:where(tile-proof[mode="still"] :is(img, svg):not(svg *)) { max-width: 100%; height: auto; max-height: ${HEIGHT}; object-fit: contain; vertical-align: top; }
@media print { :where(tile-proof[mode="still"] :is(img, svg):not(svg *)) { max-height: 8cm; } }`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * The picture that some content starts with. One that follows words may be a formula or an emoji.
 * @param {Element} parent
 * @returns {Element | undefined}
 */
function firstPicture(parent) {
  const first = [...parent.childNodes].find((node) => (node instanceof Text ? node.data.trim() : node instanceof Element && !node.matches("source")));
  if (!(first instanceof Element)) return undefined;
  if (first.matches("img, svg")) return first;
  return first.matches("picture, a, p, div, span, figure") ? firstPicture(first) : undefined;
}

/**
 * The picture that can stand for a figure, if it is a still without controls.
 * @param {Element} figure
 */
export function pictureOf(figure) {
  const isBare = figure.getAttribute("mode") === "still" && /^\s*(none)?\s*$/.test(figure.getAttribute("controls") ?? "");
  return isBare ? firstPicture(figure) : undefined;
}

/**
 * Keeps a figure's picture within its width and height. Any rule of the page's own wins.
 * @param {Element} figure
 */
export function fitPicture(figure) {
  const root = figure.getRootNode();
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
  const canAdopt = figure.ownerDocument === document && (root instanceof Document || root instanceof ShadowRoot);
  if (canAdopt && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
