// One table of sizes, from its first question to the prover until it is stopped.
import { isOn } from "../embed/attributes.js";
import { askOnce, askWatching } from "../worker/client.js";
import { button, make, named } from "./dom.js";
import { Table } from "./table.js";
import { classOf, guess, legend, pieces, proof, statement } from "./theorem.js";
import { lookUp, opening, saving, settings } from "./tools.js";

/** @import { Found, News, Outline, Size } from "#built/sizes.js" */

/** While the search goes on a size has only its verdict, and not yet its reason's colour. @type {Record<string, [string, string][]>} */
const PROVISIONAL = { possible: [["#5ba07f", "#1c2430"], ["#7fc29e", "#1c2430"]], other: [["#e2e1de", "#1c2430"], ["#3a4350", "#f0ede6"]] };
/** @type {Record<string, string>} */
const SIGNS = { possible: "+", impossible: "✕", unknown: "?", first: "1", second: "2" };
/** @type {Record<string, string>} */
const VERDICTS = { possible: "can be done", impossible: "cannot be done", unknown: "is not settled" };
/** Each longer search takes this many times the work of the last, up to the most. */
const EFFORT = { step: 8, most: 64 };

export class Figure {
  #parts = Object.fromEntries(["head", "grid", "chosen", "side", "proof", "foot"].map((className) => [className, make("div", { className })]));
  #status = make("div", { className: "row status" });
  #rule = make("div", {});
  #key = make("div", {});
  #anySize = make("div", {});
  /** @type {Map<string, News & { label: string }>} What has been heard of each size. */
  #news = new Map();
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
    this.#host = host;
    this.#scene = scene;
    this.#options = options;
    const { head, grid, chosen, side, proof, foot } = this.#parts;
    // The table stays in view within the first part alone, and so never covers the proof.
    this.element = make("div", {}, make("div", { className: "figure" }, head, grid, chosen, side), proof, foot);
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
    side.append(this.#rule, this.#key, this.#anySize, this.#status);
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
      again("Stopped. Dotted sizes were not tried. Choose any other to read its answer.");
    };
    this.#say(make("span", {}, "Searching…"), bar, button("Stop", stop));
    this.#cancel = askWatching(this.#question("page"), this.#scene, effort, ({ news, result, error }) => {
      if (error !== undefined) return again(error);
      if (result !== undefined) return this.#finish(/** @type {Found} */ (result), effort);
      // A longer search leaves the last table up until it has a whole new one.
      if (effort > 1) return;
      for (const line of news?.split("\n").filter(Boolean) ?? []) {
        const item = /** @type {News | Found} */ (JSON.parse(line));
        if ("table" in item) this.#show(item);
        else this.#note(item);
      }
      bar.value = this.#table?.progress ?? 0;
    });
  }

  /** @param {News} news */
  #note(news) {
    const { size, verdict, reason, range } = news;
    const label = range ? [...new Set(range)].join("–") : (SIGNS[verdict] ?? verdict[0].toUpperCase());
    this.#news.set(named(size), { ...news, label });
    this.#table?.fill(size, { label, reason, colours: verdict === "unknown" ? null : (PROVISIONAL[verdict] ?? PROVISIONAL.other) });
  }

  /**
   * @param {Found} found
   * @param {number} effort
   */
  #finish(found, effort) {
    const hasDoubt = found.isWhole === false || found.table.some(({ key, range }) => found.legend[key].verdict === "unknown" || range?.[0] !== range?.[1]);
    this.#show(found);
    const absent = this.#table?.close() ? [make("span", { className: "aside" }, "A dot marks a size on which the puzzle cannot be set out.")] : [];
    this.#say(...absent, ...(hasDoubt && effort < EFFORT.most ? [button("Search longer", () => this.#search(effort * EFFORT.step))] : []));
  }

  /** Shows the theorem and the sizes that are known. @param {Found} found */
  #show(found) {
    const before = this.#found;
    this.#found = found;
    for (const { size, key, label, range } of found.table) {
      const { reason, colours } = found.legend[key];
      this.#table?.fill(size, { label, colours, reason: range ? `${label}. ${reason}` : reason });
    }
    this.#key.replaceChildren(legend(found));
    if (found.isWhole !== null && !this.#anySize.hasChildNodes()) this.#anySize.append(lookUp(found, (size) => this.#choose(size, true)));
    // The same theorem comes again with the open sizes, and must not wipe a guess.
    const isSame = found.statement === before?.statement && found.guesses.length === before.guesses.length;
    if (isSame && !isOn(this.#host, "reveal")) this.#offerFiles();
    else this.showRule();
    if (this.#chosen) this.#choose(this.#chosen, false);
  }

  #offerFiles() {
    if (this.#found && isOn(this.#host, "tools")) this.#parts.foot.replaceChildren(saving(this.#host, this.#found));
  }

  /** Shows the theorem or the guess, as the attribute `reveal` says. */
  showRule() {
    const found = this.#found;
    if (!found) return;
    this.#offerFiles();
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
    const heard = entry ? undefined : this.#news.get(named(size));
    const answer = found && entry ? found.legend[entry.key] : (heard ?? (found && classOf(found, size)));
    if (!answer) return [`${named(size)}.`, ""];
    const { range, label } = entry ?? heard ?? {};
    const heading = range ? `${named(size)}: ${label}` : `${named(size)} ${VERDICTS[answer.verdict] ?? ""}`;
    const isSaid = answer.verdict === "unknown" || /^It can(not)? be done$/.test(answer.reason);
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
    const isInTable = Math.max(...size) <= (this.#found?.limit ?? Infinity);
    try {
      const scene = `#${await askOnce(this.#question("board", { size }), this.#scene)}`;
      card.append(...opening(this.#host, named(size), scene, isInTable));
    } catch {
      card.append(make("p", { className: "aside" }, isInTable ? "The puzzle cannot be set out on this board." : "This board is too large to open."));
    }
    // Beside the table there is room for the whole card. Under it, scrolling that far would lose the table.
    const isBeside = this.#parts.grid.offsetLeft !== chosen.offsetLeft;
    if (mayScroll && card.isConnected) (isBeside ? card : card.querySelector(".told"))?.scrollIntoView({ block: "nearest" });
  }
}
