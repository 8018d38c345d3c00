// A game that runs inside an element: opening it, its events, and its link to the full app.
import { connect } from "../worker/client.js";
import { make } from "./appearance.js";
import { fragmentOf } from "./links.js";

/** @import { Figure, FigureKit } from "#built/figure.js" */
/** @typedef {{ onChange: (scene: string) => void, emit: (type: string, detail: unknown) => void }} Listeners */

/** @param {string} scene */
const movesIn = (scene) => JSON.parse(scene).moves ?? [];

/** @param {string | null} address */
function webAddress(address) {
  try {
    const url = address ? new URL(address, document.baseURI) : undefined;
    return url?.protocol.startsWith("http") ? url : undefined;
  } catch {
    // Without an address there is no button.
  }
}

export class Running {
  root = make("div", "game");
  #prover = connect();
  /** @type {Figure | undefined} */
  #figure;
  #settings;
  #listeners;
  /** The moves that were last reported, as JSON. */
  #moves = "";
  /** @type {string | null} */
  #app = null;
  /** @type {string | undefined} The cell under the pointer. */
  #hovered;

  /**
   * @param {{ pupil: boolean }} settings `web/src/embed/settings.rs` reads them.
   * @param {Listeners} listeners
   */
  constructor(settings, listeners) {
    this.#listeners = listeners;
    // The figure keeps some of these events from going further, so they are caught on their way in.
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerout"])) this.root.addEventListener(type, (event) => this.#hover(event), true);
    this.#settings = {
      ...settings,
      ask: this.#prover.ask,
      // The figure is still in the middle of its update when it reports.
      onChange: (/** @type {boolean} */ isWon) => queueMicrotask(() => this.#changed(isWon)),
      onVerdict: (/** @type {string} */ json) => queueMicrotask(() => listeners.emit("verdict", JSON.parse(json))),
      onColouring: (/** @type {boolean} */ isProof, /** @type {string} */ explanation) =>
        queueMicrotask(() => listeners.emit("colouring", { isProof, explanation })),
    };
  }

  /**
   * If this fails, it has already closed.
   * @param {FigureKit} kit
   * @param {() => boolean} isWanted
   */
  async open(kit, isWanted) {
    try {
      const figure = (this.#figure = kit.mount(this.root, this.#settings));
      // A long game opens a slice at a time, and the page has its turn between them.
      while (isWanted() && !figure.advance()) await new Promise((resume) => setTimeout(resume));
      if (!isWanted()) throw new Error("the figure has changed");
      this.#moves = JSON.stringify(movesIn(figure.scene() ?? "{}"));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close() {
    this.#figure?.free();
    this.#figure = undefined;
    this.#prover.close();
    this.root.remove();
  }

  /** As JSON. */
  get scene() {
    return this.#figure?.scene();
  }

  /**
   * @param {string} action A move as JSON, `undo`, `redo`, or `light` and what to light.
   * @returns {Promise<string | undefined>} The reason, if it is refused.
   */
  act(action) {
    return new Promise((done) => this.#figure?.act(action, done));
  }

  /** The canvas's place in the window, and how many times its own size the page has scaled it to. */
  #canvas() {
    const canvas = this.root.querySelector("canvas");
    const box = canvas?.getBoundingClientRect();
    return { canvas, x: box?.x ?? 0, y: box?.y ?? 0, scale: canvas && box && Math.abs(box.width - canvas.clientWidth) > 1 ? box.width / canvas.clientWidth : 1 };
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const { canvas, x, y, scale } = this.#canvas();
    const isOver = event.type !== "pointerout" && event.target === canvas;
    // If the verdict shrank during a drag, the page could scroll the board from under the pointer.
    const cards = /** @type {HTMLElement | null} */ (this.root.querySelector(".cards"));
    cards?.style.setProperty("min-height", isOver && event.buttons ? `${cards.offsetHeight}px` : "");
    const cell = isOver ? this.#figure?.cellAt((event.clientX - x) / scale, (event.clientY - y) / scale) : undefined;
    if (cell !== this.#hovered) this.#listeners.emit("hover", { cell: (this.#hovered = cell)?.split(",").map(Number) ?? null });
  }

  /** @param {string} cells */
  place(cells) {
    const [{ x, y, scale }, place] = [this.#canvas(), this.#figure?.place(cells)];
    const [left, top, width, height] = place?.map((length) => length * scale) ?? [];
    return place && new DOMRect(x + left, y + top, width, height);
  }

  /** An author's diagram with nothing round it takes only the height that it needs. */
  fit() {
    if (!this.root.querySelector(".stage:only-child > .still")) return;
    const { game, marks, view } = JSON.parse(this.scene ?? "{}");
    const [width, height] = ((game === "board" || marks || view) && this.#figure?.size()) || [];
    if (height) this.root.style.cssText = `--fit-ratio:${width / height};--fit-height:min(${height}px,480px,85vh)`;
  }

  /** @param {HTMLCanvasElement} canvas */
  paint(canvas) {
    this.#figure?.paint(canvas);
  }

  /**
   * @param {object} colours
   * @param {string | null} app The address of the full app.
   */
  restyle(colours, app) {
    this.#app = app;
    this.#figure?.restyle(Object.assign(this.#settings, colours));
    return this.#link();
  }

  /** @param {boolean} isWon */
  #changed(isWon) {
    const scene = this.scene;
    if (scene === undefined) return;
    const [moves, before] = [movesIn(scene), this.#moves];
    this.#moves = JSON.stringify(moves);
    this.#listeners.onChange(scene);
    if (this.#moves !== before) this.#listeners.emit("move", { moves, isWon });
    this.#link();
  }

  /** Keeps the button that opens the full app pointing at the present position. */
  async #link() {
    const [json, link] = [this.#figure?.scene(true), webAddress(this.#app)];
    if (!json || !link) return;
    link.hash = (await fragmentOf(json)) + (this.#settings.pupil ? "&pupil" : "");
    if (json === this.#figure?.scene(true)) this.#figure?.restyle(Object.assign(this.#settings, { link: link.href }));
  }
}
