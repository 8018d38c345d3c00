// One table of sizes, from its first question to the prover until it is stopped.
import { isOn } from "../embed/attributes.js";
import { SITE } from "../shared/site.js";
import { askOnce, askWatching } from "../worker/client.js";
import { button, make, named } from "./dom.js";
import { Table } from "./table.js";
import { classOf, guess, legend, pieces, proof, statement } from "./theorem.js";
import { lookUp, saving, settings } from "./tools.js";

/** @import { Found, News, Outline, Size } from "#built/sizes.js" */

/** While the search goes on a size has only its verdict, and not yet its reason's colour. @type {Record<string, [string, string][]>} */
const PROVISIONAL = { possible: [["#5ba07f", "#1c2430"], ["#7fc29e", "#1c2430"]], other: [["#e2e1de", "#1c2430"], ["#3a4350", "#f0ede6"]] };
/** @type {Record<string, string>} */
const VERDICTS = { possible: "can be done", impossible: "cannot be done", unknown: "is not settled" };
/** Each longer search takes this many times the work of the last, up to the most. */
const EFFORT = { step: 8, most: 64 };

export class Figure {
  #parts = Object.fromEntries(["head", "grid", "chosen", "side", "proof", "foot"].map((className) => [className, make("div", { className })]));
  #status = make("div", { className: "row status" });
  #rule = make("div", {});
  #cancel = () => {};
  #isStopped = false;
  /** @type {Table | undefined} */
  #table;
  /** @type {Found | undefined} */
  #found;
  /** @type {Size | undefined} */
  #chosen;
  /** @type {string | undefined} For a right guess. */
  #praise;
  #host;
  #scene;
  #options;

  /**
   * @param {Element} host
   * @param {string} scene
   * @param {{ squares: boolean, upTo?: unknown }} options
   */
  constructor(host, scene, options) {
    [this.#host, this.#scene, this.#options] = [host, scene, options];
    this.element = make("div", { className: "figure" }, ...Object.values(this.#parts));
    this.#status.setAttribute("role", "status");
  }

  /** @type {(kind: string, more?: object) => string} */
  #question = (kind, more) => `sizes-${kind} ${JSON.stringify({ ...this.#options, ...more })}`;

  /** Resolves once the empty table stands. Rejects with the cause of a mistake. */
  async start() {
    /** @type {Outline} */
    const outline = await askOnce(this.#question("outline"), this.#scene);
    if (this.#isStopped) return;
    const { head, grid, side } = this.#parts;
    this.#table = new Table(outline, (size) => this.#choose(size, true));
    head.append(make("h2", {}, outline.question), pieces(outline), make("p", { className: "aside" }, outline.setting));
    if (isOn(this.#host, "tools")) head.append(settings(this.#host, outline, this.#options.squares));
    grid.append(this.#table.element);
    side.append(this.#status);
    this.#search(1);
  }

  stop() {
    this.#isStopped = true;
    this.#cancel();
  }

  /** @type {(...content: (Node | string)[]) => void} */
  #say = (...content) => {
    const hadFocus = this.#status.matches(":focus-within");
    this.#status.replaceChildren(...content);
    if (hadFocus) this.#status.querySelector("button")?.focus();
  };

  /** @param {number} effort */
  #search(effort) {
    const bar = make("progress", {});
    bar.setAttribute("aria-label", "Sizes filled in");
    const again = (/** @type {string} */ words) => this.#say(make("span", {}, words), button("Search again", () => this.#search(effort)));
    const stop = () => {
      this.#cancel();
      again("Stopped. Only the filled sizes are known.");
    };
    this.#say(make("span", {}, "Searching…"), bar, button("Stop", stop));
    this.#cancel = askWatching(this.#question("page"), this.#scene, effort, ({ news, result, error }) => {
      if (error !== undefined) return again(error);
      if (result !== undefined) return this.#finish(/** @type {Found} */ (result), effort);
      // A longer search leaves the last table up until it has a whole new one.
      if (this.#found || !this.#table) return;
      for (const line of news?.split("\n").filter(Boolean) ?? []) {
        const { size, verdict, reason, range } = /** @type {News} */ (JSON.parse(line));
        const label = range ? [...new Set(range)].join("–") : ({ possible: "+", unknown: "?" }[verdict] ?? "");
        this.#table.fill(size, { label, reason, colours: verdict === "unknown" ? null : (PROVISIONAL[verdict] ?? PROVISIONAL.other) });
      }
      bar.value = this.#table.progress;
    });
  }

  /**
   * @param {Found} found
   * @param {number} effort
   */
  #finish(found, effort) {
    this.#found = found;
    for (const { size, key, label, range } of found.table) {
      const { reason, colours } = found.legend[key];
      this.#table?.fill(size, { label, colours, reason: range ? `${label}. ${reason}` : reason });
    }
    this.#table?.close();
    const hasDoubt = found.isWhole === false || found.table.some(({ key, range }) => found.legend[key].verdict === "unknown" || range?.[0] !== range?.[1]);
    this.#say(...(hasDoubt && effort < EFFORT.most ? [button("Search longer", () => this.#search(effort * EFFORT.step))] : []));
    const anySize = found.isWhole === null ? [] : [lookUp(found, (size) => this.#choose(size, true))];
    const isFocused = this.#status.matches(":focus-within");
    this.#parts.side.replaceChildren(this.#rule, legend(found), ...anySize, this.#status);
    if (isFocused) this.#status.querySelector("button")?.focus();
    this.showRule();
    if (this.#chosen) this.#choose(this.#chosen, false);
  }

  /** Shows the theorem or the guess, as the attribute `reveal` says. */
  showRule() {
    const found = this.#found;
    if (!found) return;
    if (isOn(this.#host, "tools")) this.#parts.foot.replaceChildren(saving(this.#host, found));
    const isRevealed = isOn(this.#host, "reveal");
    if (found.isWhole === null) return this.#rule.replaceChildren(make("p", { className: "card" }, found.statement));
    /** @param {string} [words] */
    const reveal = (words) => {
      this.#host.setAttribute("reveal", "");
      this.#praise = words;
    };
    const hadFocus = this.#rule.matches(":focus-within");
    const card = isRevealed ? statement(found) : guess(found, (size) => this.#choose(size, false), reveal);
    if (isRevealed && this.#praise) card.prepend(make("strong", {}, this.#praise));
    this.#rule.replaceChildren(card);
    this.#parts.proof.replaceChildren(...(isRevealed ? proof(found) : []));
    if (hadFocus) card.focus();
  }

  /** What is known of a size, in a sentence or two. @param {Size} size */
  #describe(size) {
    const found = this.#found;
    const entry = found?.table.find((each) => named(each.size) === named(size));
    const answer = found && (entry ? found.legend[entry.key] : classOf(found, size));
    if (!answer) return [named(size), found ? "" : "The search has not finished."];
    const heading = entry?.range ? `${named(size)}: ${entry.label}` : `${named(size)} ${VERDICTS[answer.verdict] ?? ""}`;
    const isSaid = /^(It can(not)? be done|Unknown)$/.test(answer.reason);
    return [`${heading.trim()}.`, entry?.making ?? (isSaid ? "" : `${answer.reason}.`)];
  }

  /**
   * Opens a size's board.
   * @param {Size} size
   * @param {boolean} mayScroll
   */
  async #choose(size, mayScroll) {
    const isNew = this.#chosen !== size;
    this.#chosen = size;
    this.#table?.mark(size);
    const [heading, words] = this.#describe(size);
    const told = make("p", { className: "told" }, make("strong", {}, heading), " ", words);
    told.setAttribute("role", "status");
    const { chosen } = this.#parts;
    // The end of a search brings new words, and must not take away a board that is being played on.
    if (!isNew) return chosen.querySelector(".told")?.replaceWith(told);
    const card = make("div", { className: "card" }, told);
    chosen.replaceChildren(card);
    try {
      const scene = `#${await askOnce(this.#question("board", { size }), this.#scene)}`;
      const site = this.#host.getAttribute("app") ?? SITE;
      if (site) card.append(make("a", { className: "button", href: site + scene, target: isOn(this.#host, "tools") ? "" : "_blank" }, `Open ${named(size)}`));
      if (Math.max(...size) <= (this.#found?.limit ?? Infinity)) {
        const board = document.createElement("tile-proof");
        for (const name of ["theme", "app"]) if (this.#host.hasAttribute(name)) board.setAttribute(name, this.#host.getAttribute(name) ?? "");
        board.setAttribute("scene", scene);
        card.append(board);
      }
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      card.append(make("p", { className: "aside" }, `There is no board to open: ${cause}.`));
    }
    if (mayScroll && card.isConnected) card.querySelector(".told")?.scrollIntoView({ block: "nearest" });
  }
}
