// Paces a lesson for one reader: a step at a time, with a way past every task.
import { make } from "../embed/appearance.js";
import { all, button } from "./dom.js";
import { END, loadProgress, saveProgress } from "./progress.js";
import { watchTask } from "./tasks.js";

export class Reader {
  #name;
  #steps;
  #progress;
  /** The index of the last step on show. */
  #shown = 0;
  /** @type {Set<string>} Questions that were passed over on this visit. */
  #skipped = new Set();
  #onward = button("", () => this.#goOn());
  #place = make("span", "place");
  #showAll = button("Show all", () => this.#advance(this.#steps.length - 1));
  #pace = make("div", "pace", this.#onward, this.#place, this.#showAll);
  #meter = Object.assign(make("progress", "meter"), { ariaLabel: "Progress through this lesson" });

  /** @param {HTMLElement} lesson */
  constructor(lesson) {
    this.#name = lesson.dataset.lesson ?? "";
    this.#steps = all(lesson, ".step");
    this.#progress = loadProgress(this.#name);
    for (const step of this.#steps) {
      for (const { task, id } of tasksOf(step)) watchTask(task, () => this.#finish(id));
    }
    this.#showAll.className = "quiet";
    lesson.prepend(this.#meter);
    lesson.append(this.#pace);
    lesson.querySelector(".onward")?.append(button("Start again", () => this.#restart()));

    const saved = this.#indexOf(this.#progress.reached);
    this.#show(Math.max(saved, 0));
    const isFreshVisit = !location.hash && scrollY === 0;
    if (isFreshVisit && saved > 0 && saved < this.#steps.length - 1) this.#steps[saved].scrollIntoView();
    this.#followLink();
    addEventListener("hashchange", () => this.#followLink());
  }

  /** @param {string} id */
  #indexOf(id) {
    return this.#steps.findIndex((step) => step.id === id);
  }

  /** A link to a step opens the lesson that far. Looking ahead is not saved as progress. */
  #followLink() {
    const linked = this.#steps.findIndex((step) => `#${encodeURIComponent(step.id)}` === location.hash);
    if (linked < 0) return;
    this.#show(Math.max(linked, this.#shown));
    this.#steps[linked].scrollIntoView();
  }

  /** @param {number} index */
  #show(index) {
    const last = this.#steps.length - 1;
    this.#shown = index;
    this.#steps.forEach((step, at) => step.classList.toggle("ahead", at > index));
    const held = this.#held();
    for (const block of this.#steps.flatMap((step) => all(step, ":scope > *"))) block.classList.toggle("ahead", held.includes(block));
    const isDone = this.#unfinished(this.#steps[index]).length === 0;
    this.#onward.textContent = isDone ? "Continue" : "Skip ahead";
    this.#onward.classList.toggle("primary", isDone);
    this.#place.textContent = `Step ${index + 1} of ${last}`;
    this.#pace.hidden = index === last;
    Object.assign(this.#meter, { max: last, value: index });
  }

  /** @param {HTMLElement} step */
  #unfinished(step) {
    return tasksOf(step).filter(({ id }) => !this.#progress.done.includes(id) && !this.#skipped.has(id));
  }

  #openQuestion() {
    return this.#unfinished(this.#steps[this.#shown]).find(({ task }) => task.matches(".question"));
  }

  /** What follows an open question would give its answer away. */
  #held() {
    const [blocks, question] = [all(this.#steps[this.#shown], ":scope > *"), this.#openQuestion()];
    return question ? blocks.slice(blocks.indexOf(question.task) + 1) : [];
  }

  #goOn() {
    const [question, [next]] = [this.#openQuestion(), this.#held()];
    if (!question || !next) return this.#advance();
    this.#skipped.add(question.id);
    this.#show(this.#shown);
    bringUp(next);
  }

  /** @param {number} [lookAhead] A later step to open as well, without counting it as reached. */
  #advance(lookAhead) {
    const next = this.#steps[this.#shown + 1];
    this.#show(lookAhead ?? this.#shown + 1);
    this.#progress.reached = next.id;
    saveProgress(this.#name, this.#progress);
    bringUp(next);
  }

  /** @param {string} id */
  #finish(id) {
    if (this.#progress.done.includes(id)) return;
    this.#progress.done.push(id);
    const isAllDone = this.#pace.hidden && this.#steps.every((step) => this.#unfinished(step).length === 0);
    this.#progress.reached = isAllDone ? END : this.#progress.reached || this.#steps[0].id;
    saveProgress(this.#name, this.#progress);
    this.#show(this.#shown);
  }

  #restart() {
    saveProgress(this.#name, { reached: "", done: [] });
    location.replace(location.pathname);
  }
}

/**
 * Takes the eye, the keyboard and a screen reader to something that has just appeared.
 * @param {HTMLElement} element
 */
function bringUp(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
}

/** @param {HTMLElement} step */
const tasksOf = (step) => all(step, "[data-task]").map((task, index) => ({ task, id: `${step.id}/${index}` }));
