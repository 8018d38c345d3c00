// The <tile-proof> element: when a figure starts and stops, and its JavaScript API.
import { SITE } from "../shared/site.js";
import { askNow, loadOnPage } from "../worker/client.js";
import { buildFigure, readColours, writeCaption } from "./appearance.js";
import { ATTRIBUTES, LOOKS, MARKUP, OPTIONS, SOURCES, adoptEarlyProperties, defineProperties, isOn, pairs } from "./attributes.js";
import { markdownIn, mistakeIn } from "./mistakes.js";
import { fitPicture, pictureOf } from "./picture.js";
import { Running } from "./running.js";
import { isSameScene } from "./same-scene.js";
import { hasMarkup, loadSource, sceneText } from "./source.js";

/** @import { Source } from "./source.js" */

/** Printing cannot wait for a download, so distant figures fetch their game after this long. */
const PREFETCH_MILLISECONDS = 2500;
const PROVERS_OVERLAYS = /proof|checkerboard|removable|two|three|fewest|dual|path/;

/** @type {Set<TileProofElement>} */
const connected = new Set();
/** @type {typeof HTMLElement} In Node there is no such class, and importing this must still work. */
export const Base = globalThis.HTMLElement ?? Object;

/** @type {(cells: unknown) => string} */
const cellsText = (cells) => (Array.isArray(cells) ? cells.join(typeof cells[0] === "number" ? "," : " ") : String(cells ?? ""));

export class TileProofElement extends Base {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #parts = buildFigure(this.#shadow);
  /** @type {string | undefined} A scene that was set by script, which overrides the attributes. */
  #given;
  /** @type {Promise<Source> | undefined} */
  #loading;
  /** @type {Source | undefined} */
  #source;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Running | undefined} It stays on show until the next is ready. */
  #running;
  /** @type {string | undefined} The present source's scene as it stands, once that has opened. */
  #shown;
  /** Whether that has changed since it opened, so that opening it again must go on from there. */
  #isPlayed = false;
  #hasNewOptions = false;
  #hasNewMarkup = false;
  /** What is lit, as an attribute would write it. */
  #lit = "";
  #isStyled = false;
  /** @type {AbortController | undefined} */
  #watching;
  #isNear = false;
  #wasConnected = false;
  /** Set once its fallback picture will not do. */
  #needsGame = false;

  /** The scene as it now stands, or `null` until the figure has started. */
  get scene() {
    this.#leavePicture();
    return JSON.parse(this.#running?.scene ?? this.#shown ?? "null");
  }

  set scene(scene) {
    const [before, text] = [this.#given, scene === null || scene === undefined ? undefined : sceneText(scene)];
    this.#given = text;
    if (text !== before && !isSameScene(text, before ?? this.getAttribute("scene"), this.#shown)) this.reset();
  }

  /** Starts the figure even if it is far from view. Rejects with the cause of a mistake. */
  get ready() {
    return this.#start();
  }

  /** @param {unknown} move */
  play(move) {
    return this.#act(JSON.stringify(move) ?? "null");
  }

  undo() {
    return this.#act("undo");
  }

  redo() {
    return this.#act("redo");
  }

  /** @param {unknown} [what] Cells, a colour's digit or name, or nothing. */
  highlight(what) {
    return this.#act(`light ${(this.#lit = cellsText(what))}`);
  }

  /** @param {unknown} cells */
  cellRect(cells) {
    this.#leavePicture();
    return this.#running?.place(cellsText(cells)) ?? null;
  }

  /** Opens its scene afresh, without the reader's moves. */
  reset() {
    this.#loading = this.#source = this.#shown = undefined;
    this.#isPlayed = false;
    this.#reopen();
  }

  connectedCallback() {
    adoptEarlyProperties(this);
    this.#wasConnected = true;
    this.#restyle();
    if (this.#watching) return;
    connected.add(this);
    const { signal } = (this.#watching = new AbortController());
    const observer = new IntersectionObserver(
      (entries) => {
        this.#isNear ||= entries.some((entry) => entry.isIntersecting);
        this.#wake();
      },
      { rootMargin: "400px" },
    );
    observer.observe(this);
    const timer = setTimeout(() => this.#prefetch(), PREFETCH_MILLISECONDS);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(timer);
    });
    addEventListener("beforeprint", () => this.#print(), { signal });
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
      matchMedia(query).addEventListener("change", () => this.#restyle(), { signal });
    }
    this.#parts.probes.addEventListener("transitionend", () => this.#restyle(), { signal });
    this.#shadow.addEventListener("slotchange", () => this.#wake(), { signal });
    document.addEventListener("readystatechange", () => this.#wake(), { signal });
    this.#wake();
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs, and carries on as it was.
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      this.#watching?.abort();
      this.#watching = this.#starting = undefined;
      this.#isNear = false;
      this.#show(undefined);
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (name === "caption") writeCaption(this.#parts.caption, value);
    if (before === value) return;
    if (LOOKS.includes(name)) {
      if (name === "theme" || name === "projector") this.#leavePicture();
      // The fault may have been this attribute, misspelt.
      return this.#parts.fault.textContent ? this.#reopen() : this.#restyle();
    }
    if (OPTIONS.includes(name) || MARKUP.includes(name)) {
      if (OPTIONS.includes(name)) this.#hasNewOptions = true;
      else this.#hasNewMarkup = true;
      if (this.#source?.isLight !== false && hasMarkup(this)) this.#loading = undefined;
      return this.#reopen();
    }
    const given = this.#given;
    if (SOURCES.includes(name)) {
      if (value === null && given !== undefined) return;
      this.#given = undefined;
    }
    if (name !== "scene" || !isSameScene(value, given ?? before, this.#shown)) this.reset();
  }

  /** The fallback picture, for as long as it can stand for the game. */
  #picture() {
    return this.#needsGame || mistakeIn(this, this.#given !== undefined) ? undefined : pictureOf(this);
  }

  /** A script has asked for something that a picture cannot give. */
  #leavePicture() {
    if (!this.#wasConnected || this.#needsGame) return;
    this.#needsGame = true;
    this.#wake();
  }

  /** Starts the game if the figure is near and has no picture to show instead. */
  #wake() {
    if (this.#starting || !this.isConnected) return;
    const picture = this.#picture();
    this.#parts.figure.classList.toggle("pictured", picture !== undefined);
    if (picture) fitPicture(this);
    if (!this.#isNear) return;
    if (picture instanceof HTMLImageElement) picture.decode().catch(() => this.#leavePicture());
    const mayGetPicture = document.readyState === "loading" && this.getAttribute("mode") === "still";
    if (!picture && !mayGetPicture) this.#start().catch(() => {});
  }

  #reopen() {
    const wasStarted = this.#starting !== undefined;
    this.#starting = undefined;
    if (wasStarted) this.#start().catch(() => {});
    else this.#leavePicture();
  }

  #load() {
    if (this.#loading) return this.#loading;
    // Waiting a moment lets a script set several attributes as one change.
    const loading = Promise.resolve().then(() => loadSource(this, this.#given));
    loading.then(
      (source) => loading === this.#loading && (this.#source = source),
      () => loading === this.#loading && (this.#loading = undefined),
    );
    return (this.#loading = loading);
  }

  async #prefetch() {
    if (this.#starting || this.#picture()) return;
    try {
      const source = await this.#load();
      const needsProver = PROVERS_OVERLAYS.test(this.getAttribute("overlay") ?? source.overlay);
      if (needsProver && !this.#starting) await loadOnPage(source.game);
    } catch {
      // The cause is shown when the figure starts.
    }
  }

  /** @returns {Promise<void>} */
  #start() {
    if (this.#starting) return this.#starting;
    if (!this.isConnected) return Promise.reject(new Error("the figure is not in a document"));
    this.#needsGame = true;
    const isCurrent = () => this.#starting === starting;
    /** @type {Promise<void>} */
    const starting = this.#load()
      .then((source) => (isCurrent() ? this.#mount(source, isCurrent) : undefined))
      .then(() => (isCurrent() ? undefined : this.#starting))
      .catch((error) => {
        if (!isCurrent()) return this.#starting;
        const message = markdownIn(this) ?? error.message;
        this.#parts.fault.textContent = `Tileproof: ${message}`;
        this.#emit("fault", { message });
        throw new Error(message, { cause: error });
      });
    return (this.#starting = starting);
  }

  /** @param {Source} source */
  #settings(source) {
    const [mode, controls, overlay, move] = ["mode", "controls", "overlay", "move"].map((name) => this.getAttribute(name) ?? undefined);
    const shared = { mode, controls, pupil: source.isForPupils || isOn(this, "pupil") };
    // A figure that resumes has no opening move, and keeps the reader's overlay unless its options have changed.
    if (this.#isPlayed) return { ...shared, ...this.#resumed(source), overlay: this.#hasNewOptions ? (overlay ?? source.overlay) : undefined };
    return { ...shared, scene: source.scene, attributes: [...source.attributes, ...pairs(this, MARKUP)], overlay, move: move ?? (mode === "replay" ? "0" : undefined) };
  }

  /**
   * The reader's scene. New markup goes over the source's own, in place of the last.
   * @param {Source} source
   */
  #resumed(source) {
    if (!this.#hasNewMarkup) return { scene: this.#shown };
    const [shown, own] = [this.#shown, source.scene].map((scene) => JSON.parse(scene ?? "{}"));
    for (const key of MARKUP) shown[key] = own[key];
    return { scene: JSON.stringify(shown), attributes: pairs(this, MARKUP) };
  }

  /**
   * @param {Source} source
   * @param {() => boolean} isCurrent Whether the element still wants this source.
   */
  async #mount(source, isCurrent) {
    const colours = readColours(this, this.#parts.probes);
    const running = new Running(
      { ...this.#settings(source), ...colours },
      {
        onChange: (scene) => source === this.#source && ([this.#shown, this.#isPlayed] = [scene, true]),
        emit: (type, detail) => this.#emit(type, detail),
      },
    );
    await running.open(source.kit, isCurrent);
    if (!isCurrent()) return running.close();
    const hadFocus = this.#shadow.activeElement !== null;
    [this.#shown, this.#hasNewOptions, this.#hasNewMarkup] = [running.scene, false, false];
    // Every game has the same styles.
    if (!this.#isStyled) source.kit.style(this.#shadow);
    this.#isStyled = true;
    this.#show(running);
    this.#parts.fault.textContent = "";
    for (const other of connected) other.#prefetch();
    if (this.#lit) running.act(`light ${this.#lit}`);
    await this.#restyle();
    running.fit();
    if (hadFocus && document.activeElement === document.body) running.root.querySelector("canvas")?.focus({ preventScroll: true });
  }

  /** @param {Running | undefined} running */
  #show(running) {
    this.#running?.close();
    this.#running = running;
    this.#parts.figure.className = "";
    this.#parts.waiting.hidden = running !== undefined;
    if (running) this.#parts.waiting.after(running.root);
  }

  #restyle() {
    if (this.isConnected) return this.#running?.restyle(readColours(this, this.#parts.probes), this.getAttribute("app") ?? SITE);
  }

  #print() {
    try {
      if (this.#running) this.#running.paint(this.#parts.printed);
      else if (this.#source) this.#source.kit.paint(this.#parts.printed, { ...this.#settings(this.#source), ask: askNow });
      else return;
      this.#parts.figure.classList.add("painted");
    } catch {
      // A figure with a mistake prints its fallback.
    }
  }

  /** @param {string} action */
  async #act(action) {
    const starting = this.#start();
    await starting;
    // An attribute that changed meanwhile is about to replace the game.
    if (starting !== this.#starting && this.#starting) await this.#starting;
    const cause = this.#running ? await this.#running.act(action) : "the figure was removed";
    if (cause) throw new Error(cause);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

defineProperties(TileProofElement.prototype);
