// A lesson for a whole class: a step fills the screen, and each key press reveals one more thing.
import { make } from "../embed/appearance.js";
import { all, button } from "./dom.js";
import { watchTask } from "./tasks.js";

/**
 * One press of the clicker. It shows a block, or opens a hint or the answer to a question.
 * @typedef {{ step: HTMLElement, element: HTMLElement, opens: boolean }} Beat
 */

/**
 * A step's heading, figure and first block come together.
 * @param {HTMLElement} step
 * @returns {Beat[]}
 */
function beatsOf(step) {
  const blocks = all(step, ":scope > :not(h2, figure, ol, .proof), :scope > ol > li, :scope > .proof > *");
  const beats = blocks.flatMap((element) => {
    const folded = element.matches(".hint") ? [element] : all(element, ".right");
    return [{ step, element, opens: false }, ...folded.map((element) => ({ step, element, opens: true }))];
  });
  return beats.length > 0 ? beats : [{ step, element: step, opens: false }];
}

export class Projector {
  #steps;
  #beats;
  #figures;
  #at = 0;
  #hasAskedForScreen = false;
  #place = Object.assign(make("span", "place"), { role: "status" });

  /** @param {HTMLElement} lesson */
  constructor(lesson) {
    this.#steps = all(lesson, ".step");
    this.#beats = this.#steps.flatMap(beatsOf);
    this.#figures = this.#steps.map((step) => step.querySelector("figure"));
    document.documentElement.classList.add("projector");
    for (const board of all(lesson, "tile-proof")) board.setAttribute("projector", "");
    // What a class does together is nobody's own progress.
    for (const task of all(lesson, "figure[data-task]")) watchTask(task, () => {});
    // A long step scrolls, and a keyboard must be able to reach it.
    for (const step of this.#steps) step.tabIndex = 0;

    const leave = Object.assign(make("a", "button", new Text("Leave")), { href: location.pathname });
    const [back, next] = [button("Back", () => this.#go(this.#at - 1)), button("Next", () => this.#forward())];
    next.className = "primary";
    lesson.append(make("div", "remote", this.#place, back, next, button("Full screen", () => this.#toggleScreen()), leave));
    addEventListener("keydown", (event) => this.#press(event));
    this.#go(this.#beats.findIndex(({ step }) => `#${encodeURIComponent(step.id)}` === location.hash));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A board that has the focus keeps its own keys, and so do buttons and sliders.
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const [target] = event.composedPath();
    const keeper = event.key === " " ? "button, summary" : /^(Arrow|Home|End)/.test(event.key) ? "input" : undefined;
    if (keeper && target instanceof Element && target.matches(keeper)) return;
    const action = this.#actionFor(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * Clickers send Page Down, Page Up, a full stop or B to blank, and F5 to start the show.
   * @param {string} key
   */
  #actionFor(key) {
    if (["PageDown", "ArrowRight", "ArrowDown", " "].includes(key)) return () => this.#forward();
    if (["PageUp", "ArrowLeft", "ArrowUp"].includes(key)) return () => this.#go(this.#at - 1);
    if (["b", "B", "."].includes(key)) return () => document.documentElement.classList.toggle("blank");
    if (key === "F5") return () => this.#fillScreen();
    if (key === "Home") return () => this.#go(0);
    if (key === "End") return () => this.#go(Infinity);
    return undefined;
  }

  #forward() {
    // A link cannot ask for the full screen, so the first press does.
    if (!this.#hasAskedForScreen) this.#fillScreen();
    this.#go(this.#at + 1);
  }

  #fillScreen() {
    this.#hasAskedForScreen = true;
    // Where the browser refuses, the lesson still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  #toggleScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.#fillScreen();
  }

  /**
   * A step with no figure keeps the last one on show, since a proof is about that board.
   * @param {HTMLElement} step
   */
  #fetchFigure(step) {
    const figure = this.#figures.slice(0, this.#steps.indexOf(step) + 1).findLast(Boolean);
    if (figure && !step.contains(figure) && !step.matches(".ending")) step.querySelector("h2")?.after(figure);
  }

  /** @param {number} wanted */
  #go(wanted) {
    this.#at = Math.max(0, Math.min(wanted, this.#beats.length - 1));
    const { step, element } = this.#beats[this.#at];
    document.documentElement.classList.remove("blank");
    for (const each of this.#steps) each.classList.toggle("ahead", each !== step);
    this.#fetchFigure(step);
    this.#beats.forEach((beat, index) => {
      if (beat.opens) beat.element.toggleAttribute("open", index <= this.#at);
      else beat.element.classList.toggle("veiled", index > this.#at);
    });
    const place = `${this.#steps.indexOf(step) + 1} / ${this.#steps.length}`;
    if (this.#place.textContent !== place) {
      this.#place.textContent = place;
      history.replaceState(null, "", `?projector#${step.id}`);
    }
    (element.closest(".question") ?? element).scrollIntoView({ block: "nearest" });
  }
}
