// How a figure looks before its game has loaded, and how it takes its colours from the page.
import { isOn } from "./attributes.js";

const COLOURS = ["paper", "tile", "ink", "accent", ...Array.from({ length: 12 }, (_, index) => `colour-${index}`)];

export const HEIGHT = "var(--tileproof-height, var(--fit-height, min(480px, 85vh)))";

// A parent that shrinks to fit goes by the width of `figure::before` alone, so it stays put while the game loads.
// A probe's colour changes by a transition, which is the only event that a change of CSS raises.
const STYLE = `
:host { display: block; margin: 1.2em 0; }
:host([hidden]), figure [hidden] { display: none !important; }
figure { all: initial; display: block; color: inherit; color-scheme: inherit; visibility: inherit; break-inside: avoid; max-height: 100%; overflow: auto; }
figure::before { content: ""; display: grid; grid-template-columns: minmax(min(240px, 28vw), 480px); }
.box, figcaption { contain: inline-size; }
.game, .fault { direction: ltr; }
.box { position: relative; overflow: hidden; border: 1px solid #8885; border-radius: var(--tileproof-radius, 10px); }
.frame { box-sizing: border-box; width: 100%; aspect-ratio: var(--tileproof-ratio, var(--fit-ratio, 0.7)); max-height: ${HEIGHT}; }
.waiting { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center; overflow: auto; font: 15px/1.4 system-ui, sans-serif; }
::slotted(img), ::slotted(svg) { max-width: 100%; max-height: 100%; }
.pictured .box { border: 0; border-radius: 0; }
.pictured .waiting { display: block; aspect-ratio: auto; max-height: none; text-align: center; }
.fault { margin: 0; padding: 8px 12px; background: #fdeeee; color: #b3212a; font: 14px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
.waiting:not([hidden]) ~ .fault { position: absolute; inset: auto 0 0; }
figcaption { margin-top: 8px; font: 15px/1.4 var(--tileproof-font, system-ui, sans-serif); text-align: center; overflow-wrap: anywhere; }
figcaption:empty, .fault:empty, canvas.printed { display: none; }
.probes { position: absolute; }
.probes i { transition: color 1ms; }
.probes .scheme { color: CanvasText; }
${COLOURS.map((name) => `.probes .${name} { color: var(--tileproof-${name}, transparent); forced-color-adjust: none; }`).join("\n")}
@media print {
  .painted .box { display: none; }
  .painted canvas.printed { display: block; max-width: 100%; max-height: 8cm; margin: auto; }
  figcaption { color: #000; }
}`;

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {CanvasRenderingContext2D | null | undefined} */
let pen;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Node[]} children
 */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {ShadowRoot} shadow */
export function buildFigure(shadow) {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];
  const waiting = make("div", "frame waiting", make("slot", ""));
  const fault = make("p", "fault");
  fault.setAttribute("role", "alert");
  const probes = make("div", "probes", ...["inherited", "scheme", ...COLOURS].map((name) => make("i", name)));
  const [printed, caption] = [make("canvas", "printed"), make("figcaption", "")];
  const figure = make("figure", "", probes, make("div", "box", waiting, fault), printed, caption);
  shadow.append(figure);
  return { figure, waiting, fault, probes, printed, caption };
}

/**
 * A caption runs the way of its first letter. One like "a1 ..." that goes on in Hebrew or Arabic follows the page.
 * @param {HTMLElement} caption
 * @param {string | null} text
 */
export function writeCaption(caption, text) {
  caption.textContent = text;
  if (/^\P{L}*[a-z].*[\u0590-\u08ff]/isu.test(text ?? "")) caption.removeAttribute("dir");
  else caption.dir = "auto";
}

/**
 * Red, green, blue and opacity. Drawing the colour reads any notation that CSS has.
 * @param {string} colour
 */
function channels(colour) {
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen || colour === "rgba(0, 0, 0, 0)" || !colour) return [0, 0, 0, 0];
  pen.fillStyle = colour;
  pen.clearRect(0, 0, 1, 1);
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

/** @param {number[]} colour */
const isDark = ([r, g, b]) => 0.299 * r + 0.587 * g + 0.114 * b < 128;

/**
 * Pages switch themes in many ways, so this goes by the background that is really behind the figure.
 * @param {Element} host
 * @param {Element} probes
 */
function isOnDarkPage(host, probes) {
  /** @type {Node | null} */
  let node = host;
  for (; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    const background = channels(node instanceof Element ? getComputedStyle(node).backgroundColor : "");
    if (background[3] > 128) return isDark(background);
  }
  return !isDark(channels(getComputedStyle(probes.children[1]).color));
}

/**
 * @param {Element} host
 * @param {Element} probes
 */
export function readColours(host, probes) {
  const theme = host.getAttribute("theme")?.trim().toLowerCase();
  const colours = [...probes.children].slice(2).flatMap((probe) => {
    const [r, g, b, a] = channels(getComputedStyle(probe).color);
    return a ? [[probe.className, ((r * 256 + g) * 256 + b) * 256 + a]] : [];
  });
  return { dark: theme === "dark" || (theme !== "light" && isOnDarkPage(host, probes)), colours, projector: isOn(host, "projector") };
}
