// The <tile-phrase> element: words that light cells or a colour in a figure.
import { Base } from "./element.js";

/** @import { TileProofElement } from "./element.js" */

const STYLE = `
:host { border-bottom: 2px dotted var(--tileproof-accent, #4a7be0); cursor: pointer; }
:host([aria-pressed="true"]) { background: #4a7be033; }
:host([aria-invalid]) { border-bottom: 2px solid red; }`;

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {{ hovered?: TilePhraseElement, held?: TilePhraseElement, lit?: TilePhraseElement }} A phrase is held once it is focused or tapped. */
const now = {};

export class TilePhraseElement extends Base {
  constructor() {
    super();
    if (!sheet) {
      (sheet = new CSSStyleSheet()).replaceSync(STYLE);
      // A finger cannot leave a phrase, so it lets go by a tap elsewhere. A swipe keeps the light on.
      addEventListener("click", (event) => now.held && !event.composedPath().includes(now.held) && now.held.#set("held", false), true);
    }
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(document.createElement("slot"));
    this.addEventListener("pointerenter", () => this.#set("hovered", true));
    this.addEventListener("pointerleave", () => this.#set("hovered", false));
    this.addEventListener("focus", () => this.#set("held", true));
    this.addEventListener("blur", () => this.#set("held", false));
    this.addEventListener("click", () => this.#seek());
    this.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#set("held", false);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#seek();
    });
  }

  connectedCallback() {
    this.tabIndex = 0;
    this.setAttribute("role", "button");
  }

  disconnectedCallback() {
    this.#set("hovered", false);
    this.#set("held", false);
  }

  /** @type {TileProofElement | undefined} The figure that it last lit. */
  #lit;

  /** The figure that `for` names, or else the next in the page, or else the last. */
  #figure() {
    const all = /** @type {TileProofElement[]} */ ([.../** @type {Document} */ (this.getRootNode()).querySelectorAll("tile-proof")]);
    const id = this.getAttribute("for")?.replace("#", "");
    return id ? all.find((figure) => figure.id === id) : (all.find((figure) => this.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_FOLLOWING) ?? all.pop());
  }

  /** Holds it, and scrolls to its figure if little of that is in sight. */
  #seek() {
    this.#set("held", true);
    const figure = this.#figure();
    const { top = 0, height = 0 } = figure?.getBoundingClientRect() ?? {};
    if (top + height / 2 < 0 || top + height / 2 > innerHeight) figure?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /**
   * @param {"hovered" | "held"} how
   * @param {boolean} isOn
   */
  #set(how, isOn) {
    if (isOn || now[how] === this) now[how] = isOn ? this : undefined;
    const [before, after] = [now.lit, now.hovered ?? now.held];
    if (before === after) return;
    now.lit = after;
    if (before) before.#light(false);
    if (after) after.#light(true);
  }

  /** @param {boolean} isOn */
  async #light(isOn) {
    this.setAttribute("aria-pressed", String(isOn));
    const what = this.getAttribute("cells") ?? this.getAttribute("colour") ?? this.getAttribute("color");
    try {
      if (!isOn) return await this.#lit?.highlight();
      if (!(this.#lit = this.#figure()) || !what) throw new Error(what ? "its figure is not in the page" : "it needs cells or a colour");
      await this.#lit.highlight(what);
    } catch (error) {
      if (!isOn) return;
      this.setAttribute("aria-invalid", "true");
      console.warn((this.title = `Tileproof cannot light this phrase: ${/** @type {Error} */ (error).message}`), this);
    }
  }
}
