// How a figure looks before its game has loaded, and how it takes its colours from the page.

const COLOURS = ["paper", "tile", "ink", "accent", ...Array.from({ length: 12 }, (_, index) => `colour-${index}`)];

// A probe's colour changes by a transition, which is the only event that a change of CSS raises.
const STYLE = `
:host { display: block; margin: 1.2em 0; }
:host([hidden]), figure [hidden] { display: none !important; }
figure { all: initial; direction: ltr; display: block; color: inherit; color-scheme: inherit; visibility: inherit; break-inside: avoid; }
.box { position: relative; overflow: hidden; border: 1px solid #8885; border-radius: var(--tileproof-radius, 10px); }
.frame { box-sizing: border-box; width: 100%; aspect-ratio: var(--tileproof-ratio, 0.9); max-height: var(--tileproof-height, min(480px, 85vh)); }
.waiting { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center; overflow: auto; font: 15px/1.4 system-ui, sans-serif; }
::slotted(img), ::slotted(svg) { max-width: 100%; max-height: 100%; }
.fault { margin: 0; padding: 8px 12px; background: #fdeeee; color: #b3212a; font: 14px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
.waiting:not([hidden]) ~ .fault { position: absolute; inset: auto 0 0; }
figcaption { margin-top: 8px; font: 15px/1.4 var(--tileproof-font, system-ui, sans-serif); text-align: center; overflow-wrap: anywhere; }
figcaption:empty, .fault:empty, canvas.printed { display: none; }
.probes { position: absolute; }
.probes i { transition: color 1ms; }
.probes .scheme { color: CanvasText; }
${COLOURS.map((name) => `.probes .${name} { color: var(--tileproof-${name}, transparent); }`).join("\n")}
@media print {
  figure:has(canvas.printed[width]) .box { display: none; }
  canvas.printed[width] { display: block; max-width: 100%; max-height: 8cm; margin: auto; }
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
  const fault = Object.assign(make("p", "fault"), { role: "alert" });
  const probes = make("div", "probes", ...["inherited", "scheme", ...COLOURS].map((name) => make("i", name)));
  const [printed, caption] = [make("canvas", "printed"), make("figcaption", "")];
  shadow.append(make("figure", "", probes, make("div", "box", waiting, fault), printed, caption));
  return { waiting, fault, probes, printed, caption };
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
  const theme = host.getAttribute("theme");
  const colours = [...probes.children].slice(2).flatMap((probe) => {
    const [r, g, b, a] = channels(getComputedStyle(probe).color);
    return a ? [[probe.className, ((r * 256 + g) * 256 + b) * 256 + a]] : [];
  });
  return { dark: theme === "dark" || (theme !== "light" && isOnDarkPage(host, probes)), colours, projector: host.hasAttribute("projector") };
}
