// Where one prover runs: in a worker if it can, and otherwise between the page's frames.
import { PROTOCOL, PROVERS } from "#built/parts.js";
import { once } from "../shared/once.js";
import { loadPart } from "../shared/parts.js";
import { compile } from "../shared/wasm.js";
import { openSearches } from "./searches.js";

/** @import { Prover } from "#built/prover.js" */
/** @import { Order, Report } from "./searches.js" */

/** Short enough to leave most of each frame to the page. */
const PAGE_SLICE_MILLISECONDS = 6;

function createWorker() {
  try {
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  } catch (error) {
    if (!import.meta.url.startsWith("http")) throw error;
    // A worker must come from the page's own origin, but it may then import from another.
    const address = import.meta.url.replace(/[^/]*$/, "worker.js");
    const script = new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" });
    return new Worker(URL.createObjectURL(script), { type: "module" });
  }
}

export class Runner {
  /** @type {Prover | undefined} Set once it has been loaded on the page itself. */
  onPage;
  /** @type {Promise<(order: Order) => void> | undefined} */
  #starting;
  /** @type {Worker | undefined} */
  #worker;
  #name;
  #send;
  #module;

  /**
   * @param {string} name One of `PROVERS`.
   * @param {(id: number, report: Report) => void} send
   */
  constructor(name, send) {
    const part = PROVERS[name];
    this.#name = name;
    this.#send = send;
    // Fetching the script now keeps it in this tab, for a module that a later build's worker cannot run.
    this.#module = once(async () => (await Promise.all([compile(part.wasm()), part.script().catch(() => {})]))[0]);
    this.loadOnPage = once(async () => (this.onPage = await loadPart(part, this.#module())));
  }

  /** Resolves to the function that takes orders. */
  start() {
    return (this.#starting ??= this.#startAnywhere().catch((error) => {
      this.#starting = undefined;
      throw error;
    }));
  }

  /** @returns {Promise<(order: Order) => void>} */
  async #startAnywhere() {
    const module = await this.#module();
    try {
      const worker = (this.#worker = createWorker());
      await new Promise((resolve, reject) => {
        worker.onerror = worker.onmessageerror = reject;
        worker.onmessage = ({ data }) => (data.isReady ? resolve : reject)(undefined);
        worker.postMessage({ name: this.#name, module, protocol: PROTOCOL });
      });
      worker.onmessage = ({ data }) => this.#send(data.id, data.report);
      return (order) => worker.postMessage(order);
    } catch {
      this.#worker?.terminate();
      this.#worker = undefined;
      return openSearches(await this.loadOnPage(), PAGE_SLICE_MILLISECONDS, this.#send);
    }
  }

  /** @param {() => boolean} isUnwanted Asked once the worker has started. */
  async retire(isUnwanted) {
    await this.#starting?.catch(() => {});
    if (!this.#worker || !isUnwanted()) return;
    this.#worker.terminate();
    this.#worker = this.#starting = undefined;
  }
}
