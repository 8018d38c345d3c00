// The <tile-proof> element: when a figure starts and stops, and its JavaScript API.
import { buildFigure, make, readColours } from "./appearance.js";
import { fragmentOf } from "./links.js";
import { askNow, connect, loadOnPage } from "../worker/client.js";
import { SITE } from "../shared/site.js";
import { SCENE_ATTRIBUTES, loadSource, sceneText } from "./source.js";

/** @import { Figure, FigureKit } from "#built/figure.js" */
/** @typedef {Awaited<ReturnType<typeof loadSource>>} Source */
/** @typedef {{ figure: Figure, root: Element, close: () => void, settings: object, moves: string }} Running */

const SOURCES = ["scene", "src", ...SCENE_ATTRIBUTES];
const OPTIONS = ["mode", "controls", "overlay", "move", "pupil"];
const LOOKS = ["caption", "theme", "app", "projector"];
/** Printing cannot wait for a download, so distant figures fetch their game after this long. */
const PREFETCH_MILLISECONDS = 2500;

/** @type {Set<TileProofElement>} */
const connected = new Set();
/** @type {typeof HTMLElement} In Node there is no such class, and importing this must still work. */
const Base = globalThis.HTMLElement ?? Object;

export class TileProofElement extends Base {
  static observedAttributes = [...SOURCES, ...OPTIONS, ...LOOKS];

  #shadow = this.attachShadow({ mode: "open" });
  #parts = buildFigure(this.#shadow);
  /** @type {string | undefined} A scene that was set by script, which overrides the attributes. */
  #given;
  /** @type {string | undefined} The scene as it stood when the element was removed. */
  #saved;
  /** @type {Promise<Source> | undefined} */
  #loading;
  /** @type {Source | undefined} */
  #source;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Running | undefined} */
  #running;
  /** @type {AbortController | undefined} */
  #watching;
  /** @type {FigureKit | undefined} */
  #styledBy;

  /** The scene as it now stands, or `null` until the figure has started. */
  get scene() {
    return JSON.parse(this.#running?.figure.scene() ?? this.#saved ?? "null");
  }

  set scene(scene) {
    this.#given = sceneText(scene);
    this.#reset();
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

  connectedCallback() {
    // A page may set the property before this class is defined, which would hide the setter.
    const early = Object.getOwnPropertyDescriptor(this, "scene");
    if (early && Reflect.deleteProperty(this, "scene")) this.scene = early.value;
    this.#restyle();
    if (this.#watching) return;
    connected.add(this);
    const { signal } = (this.#watching = new AbortController());
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#start().catch(() => {}),
      { rootMargin: "400px" },
    );
    observer.observe(this);
    const timer = setTimeout(() => this.#prefetch(), PREFETCH_MILLISECONDS);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(timer);
    });
    addEventListener("beforeprint", () => this.#print(), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#restyle(), { signal });
    this.#parts.probes.addEventListener("transitionend", () => this.#restyle(), { signal });
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs, and carries on as it was.
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      this.#watching?.abort();
      this.#saved = this.#running?.figure.scene() ?? this.#saved;
      this.#watching = this.#starting = this.#loading = undefined;
      this.#stop();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (name === "caption") this.#parts.caption.textContent = value;
    if (LOOKS.includes(name)) return this.#restyle();
    if (before === value) return;
    if (SOURCES.includes(name)) this.#given = undefined;
    this.#reset();
  }

  #reset() {
    const wasStarted = this.#starting !== undefined;
    this.#saved = this.#loading = this.#source = this.#starting = undefined;
    if (wasStarted) this.#start().catch(() => {});
  }

  #load() {
    // Waiting a moment lets a script set several attributes as one change.
    return (this.#loading ??= Promise.resolve().then(() => loadSource(this, this.#saved ?? this.#given)));
  }

  async #prefetch() {
    try {
      const loading = this.#load();
      const source = await loading;
      if (loading === this.#loading) this.#source = source;
      if (source.needsProver && !this.#starting) await loadOnPage();
    } catch {
      // The cause is shown when the figure starts.
    }
  }

  /** @returns {Promise<void>} */
  #start() {
    if (this.#starting) return this.#starting;
    if (!this.isConnected) return Promise.reject(new Error("the figure is not in a document"));
    const isCurrent = () => this.#starting === starting;
    /** @type {Promise<void>} */
    const starting = this.#load()
      .then((source) => (isCurrent() ? this.#mount(source, isCurrent) : undefined))
      .then(() => (isCurrent() ? undefined : this.#starting))
      .catch((error) => {
        if (!isCurrent()) return this.#starting;
        this.#parts.fault.textContent = `Tileproof: ${error.message}`;
        this.#emit("fault", { message: error.message });
        throw error;
      });
    return (this.#starting = starting);
  }

  /** @param {Source} source */
  #settings({ scene, attributes, isForPupils }) {
    // A figure that comes back after removal resumes, so its opening overlay and move do not apply.
    const opening = (/** @type {string} */ name) => (this.#saved ? undefined : (this.getAttribute(name) ?? undefined));
    const mode = this.getAttribute("mode") ?? undefined;
    const move = opening("move") ?? (mode === "replay" && !this.#saved ? "0" : undefined);
    const [controls, pupil] = [this.getAttribute("controls") ?? undefined, isForPupils || this.hasAttribute("pupil")];
    return { scene, attributes, mode, controls, pupil, move, overlay: opening("overlay") };
  }

  /**
   * @param {Source} source
   * @param {() => boolean} isCurrent Whether the element still wants this source.
   */
  async #mount(source, isCurrent) {
    const { ask, close } = connect();
    const root = make("div", "");
    const settings = {
      ...this.#settings(source),
      ...readColours(this, this.#parts.probes),
      ask,
      // The figure is still in the middle of its update when it reports.
      onChange: (/** @type {boolean} */ isWon) => queueMicrotask(() => this.#changed(isWon)),
      onVerdict: (/** @type {string} */ json) => queueMicrotask(() => this.#emit("verdict", JSON.parse(json))),
      onColouring: (/** @type {boolean} */ isProof, /** @type {string} */ explanation) =>
        queueMicrotask(() => this.#emit("colouring", { isProof, explanation })),
    };
    /** @type {Figure | undefined} */
    let figure;
    try {
      figure = source.kit.mount(root, settings);
      // A long game opens a slice at a time, and the page has its turn between them.
      while (isCurrent() && !figure.advance()) await new Promise((resume) => setTimeout(resume));
      if (!isCurrent()) throw new Error("the figure has changed");
    } catch (error) {
      figure?.free();
      close();
      throw error;
    }
    this.#stop();
    this.#running = { figure, root, close, settings, moves: "" };
    this.#running.moves = JSON.stringify(this.scene.moves ?? []);
    if (this.#styledBy !== source.kit) (this.#styledBy = source.kit).style(this.#shadow);
    this.#parts.waiting.hidden = true;
    this.#parts.waiting.after(root);
    this.#parts.fault.textContent = "";
    for (const other of connected) other.#prefetch();
    await this.#link();
  }

  #stop() {
    this.#running?.figure.free();
    this.#running?.close();
    this.#running?.root.remove();
    this.#running = undefined;
    this.#parts.waiting.hidden = false;
  }

  /** @param {boolean} isWon */
  #changed(isWon) {
    if (!this.#running) return;
    const moves = this.scene.moves ?? [];
    const before = this.#running.moves;
    this.#running.moves = JSON.stringify(moves);
    if (this.#running.moves !== before) this.#emit("move", { moves, isWon });
    this.#link();
  }

  /** Keeps the button that opens the full app pointing at the present position. */
  async #link() {
    const [running, app] = [this.#running, this.getAttribute("app") ?? SITE];
    const json = running?.figure.scene(true);
    if (!running || !json || !app || !URL.canParse(app, document.baseURI)) return;
    const link = new URL(app, document.baseURI);
    link.hash = (await fragmentOf(json)) + ("pupil" in running.settings && running.settings.pupil ? "&pupil" : "");
    if (running !== this.#running || json !== running.figure.scene(true) || !link.protocol.startsWith("http")) return;
    running.figure.restyle(Object.assign(running.settings, { link: link.href }));
  }

  #restyle() {
    if (!this.#running || !this.isConnected) return;
    this.#running.figure.restyle(Object.assign(this.#running.settings, readColours(this, this.#parts.probes)));
    this.#link();
  }

  #print() {
    try {
      if (this.#running) this.#running.figure.paint(this.#parts.printed);
      else this.#source?.kit.paint(this.#parts.printed, { ...this.#settings(this.#source), ask: askNow });
    } catch {
      // A figure with a mistake prints its fallback.
    }
  }

  /** @param {string} action */
  async #act(action) {
    await this.#start();
    const cause = await new Promise((done) => (this.#running ? this.#running.figure.act(action, done) : done("the figure was removed")));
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
