// <tile-sizes>: which sizes of board work. tileproof.js defines the tag, and fetches this when a page has one.
import { readColours } from "../embed/appearance.js";
import { SCENE_ATTRIBUTES, isOn, pairs } from "../embed/attributes.js";
import { make } from "./dom.js";
import { Figure } from "./figure.js";
import { STYLE } from "./style.js";

const SOURCES = ["scene", ...SCENE_ATTRIBUTES, "squares", "up-to", "tools"];

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {WeakMap<Element, () => void>} How to stop each element that is running. */
const running = new WeakMap();

/** Its scene, as a link, as JSON or as words. @param {Element} host */
function sceneOf(host) {
  const words = pairs(host, SCENE_ATTRIBUTES).map(([name, value]) => `${name}="${value?.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`);
  if (host.hasAttribute("scene") === words.length > 0) throw new Error("a table needs either a scene, or short attributes such as pieces");
  return host.getAttribute("scene") ?? [...(host.hasAttribute("game") ? [] : ["game=cover"]), ...words].join(" ");
}

/** @param {Element} host */
function optionsOf(host) {
  const limit = host.getAttribute("up-to")?.trim();
  if (limit !== undefined && !/^\d{1,9}$/.test(limit)) throw new Error(`up-to: expected a whole number, but found "${limit}"`);
  return { squares: isOn(host, "squares"), upTo: limit && Number(limit) };
}

/**
 * Runs an element, and gives the way to stop it.
 * @param {Element} host
 */
function run(host) {
  const shadow = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];
  const probes = make("div", { className: "probes" }, make("i", {}), make("i", { className: "scheme" }));
  // The element's own content stays on show until there is a table.
  const root = make("div", { className: "root" }, make("slot", {}, make("p", { className: "aside" }, "Loading the table of sizes…")));
  shadow.replaceChildren(probes, root);
  const restyle = () => void root.classList.toggle("dark", readColours(host, probes).dark);

  /** @type {Figure | undefined} */
  let figure;
  async function open() {
    figure?.stop();
    figure = undefined;
    /** @type {Figure | undefined} */
    let own;
    try {
      own = figure = new Figure(host, sceneOf(host), optionsOf(host));
      await own.start();
      if (own !== figure) return;
      const focused = shadow.activeElement?.getAttribute("name");
      root.replaceChildren(own.element);
      if (focused) /** @type {HTMLElement | null} */ (root.querySelector(`[name="${focused}"]`))?.focus();
    } catch (error) {
      if (own !== figure) return;
      const message = error instanceof Error ? error.message : String(error);
      root.replaceChildren(make("p", { className: "fault", role: "alert" }, message), make("slot", {}));
      host.dispatchEvent(new CustomEvent("fault", { detail: { message }, bubbles: true }));
    }
  }

  const changes = new MutationObserver((records) => {
    restyle();
    if (records.some(({ attributeName }) => SOURCES.includes(attributeName ?? ""))) open();
    else if (records.some(({ attributeName }) => attributeName === "reveal")) figure?.showRule();
  });
  changes.observe(host, { attributes: true });
  const themes = new MutationObserver(restyle);
  for (const node of [document.documentElement, document.body]) themes.observe(node, { attributes: true });
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", restyle);
  restyle();
  open();
  return () => {
    figure?.stop();
    [changes, themes].forEach((observer) => observer.disconnect());
    scheme.removeEventListener("change", restyle);
  };
}

/**
 * Starts an element that has come into a page, or stops one that has left. One that only moved goes on.
 * @param {Element} host
 */
export function attend(host) {
  if (host.isConnected === running.has(host)) return;
  running.get(host)?.();
  if (!running.delete(host)) running.set(host, run(host));
}
