// The table itself: a button for each size, with one stop for Tab.
import { make, named, onScreen, tint } from "./dom.js";

/** @import { Outline, Size } from "#built/sizes.js" */

/** @type {Record<string, Size>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Table {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #isSquare;

  /**
   * @param {Outline} outline
   * @param {(size: Size) => void} choose
   */
  constructor({ isSquare, least, limit }, choose) {
    this.#isSquare = isSquare;
    const sides = Array.from({ length: limit - least + 1 }, (_, index) => least + index);
    /** @param {Size} size */
    const cell = (size) => {
      const button = make("button", { type: "button", className: "size waiting", tabIndex: this.#buttons.size ? -1 : 0, onclick: () => choose(size) });
      button.setAttribute("aria-label", `${named(size)}: not tried yet`);
      button.onkeydown = (event) => this.#step(event, size);
      this.#buttons.set(named(size), button);
      return button;
    };
    if (isSquare) {
      this.element = make("div", { className: "squares" }, ...sides.map((n) => make("div", {}, make("span", {}, `n = ${n}`), cell([n, n]))));
      return;
    }
    const head = make("tr", {}, make("td", {}), ...sides.map((width) => make("th", { scope: "col" }, String(width))));
    const rows = sides.map((height) => make("tr", {}, make("th", { scope: "row" }, String(height)), ...sides.map((width) => make("td", {}, cell([width, height])))));
    this.element = make("table", {}, make("caption", {}, "Width across, height down. Choose a size to open its board."), make("tbody", {}, head, ...rows));
    this.element.classList.toggle("dense", sides.length > 24);
    this.element.style.setProperty("--columns", String(sides.length + 1));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Size} size
   */
  #step(event, [width, height]) {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const next = this.#buttons.get(named(this.#isSquare ? [width + dx + dy, width + dx + dy] : [width + dx, height + dy]));
    if (next) this.#stopAt(next).focus();
  }

  /** @param {HTMLButtonElement} stop */
  #stopAt(stop) {
    for (const button of this.#buttons.values()) button.tabIndex = button === stop ? 0 : -1;
    return stop;
  }

  /**
   * @param {Size} size
   * @param {{ label: string, reason: string, colours: [string, string][] | null }} look
   */
  fill(size, { label, reason, colours }) {
    const button = this.#buttons.get(named(size));
    if (!button) return;
    button.classList.remove("waiting");
    button.classList.toggle("long", label.length > 2);
    button.textContent = onScreen(label);
    button.title = `${named(size)}: ${reason}`;
    button.setAttribute("aria-label", button.title);
    tint(button, colours);
  }

  /** Marks the sizes that were never filled as having no puzzle, and tells whether there are any. */
  close() {
    const absent = [...this.#buttons].filter(([, button]) => button.matches(".waiting, .absent"));
    for (const [name, button] of absent) {
      button.classList.replace("waiting", "absent");
      button.setAttribute("aria-label", (button.title = `${name}: the puzzle cannot be set out`));
    }
    return absent.length > 0;
  }

  /** @param {Size} size */
  mark(size) {
    const chosen = this.#buttons.get(named(size));
    for (const button of this.#buttons.values()) button.setAttribute("aria-pressed", String(button === chosen));
    if (chosen) this.#stopAt(chosen);
  }

  /** The share of the sizes that are filled. */
  get progress() {
    return [...this.#buttons.values()].filter((button) => !button.classList.contains("waiting")).length / this.#buttons.size;
  }
}
