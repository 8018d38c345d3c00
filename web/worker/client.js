// The page's side of the prover. It is fetched on first use, and one worker serves every figure.
import { compile, once } from "../shared/wasm.js";

/** @import { Order, Question, Report } from "./searches.js" */
/** @typedef {(kind: string, scene: string, effort: number, report: (report: Report) => void) => () => void} Ask */

/** Short enough to leave most of each frame to the page. */
const PAGE_SLICE_MILLISECONDS = 6;
const PRINT_MILLISECONDS = 1500;
/** The worker outlives its last user by this long, in case another is about to come. */
const LINGER_MILLISECONDS = 500;

const loadModule = once(() => compile(new URL("./prover_bg.wasm", import.meta.url)));

/** @type {Map<number, (report: Report) => void>} */
const listeners = new Map();
let lastId = 0;
let users = 0;
/** @type {Promise<(order: Order) => void> | undefined} */
let runner;
/** @type {Worker | undefined} */
let worker;
/** @type {typeof import("./searches.js") | undefined} */
let onPage;

/** @type {(id: number, report: Report) => void} */
function deliver(id, report) {
  const listener = listeners.get(id);
  if (report.progress === undefined) listeners.delete(id);
  listener?.(report);
}

export const loadOnPage = once(async () => {
  const [searches, module] = await Promise.all([import("./searches.js"), loadModule()]);
  const take = await searches.openSearches(module, PAGE_SLICE_MILLISECONDS, deliver);
  onPage = searches;
  return take;
});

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

/** @returns {Promise<(order: Order) => void>} */
async function startRunner() {
  const module = await loadModule();
  try {
    const started = createWorker();
    worker = started;
    await new Promise((resolve, reject) => {
      started.onerror = started.onmessageerror = reject;
      started.onmessage = ({ data }) => (data.isReady ? resolve : reject)(undefined);
      started.postMessage(module);
    });
    started.onmessage = ({ data }) => deliver(data.id, data.report);
    return (order) => started.postMessage(order);
  } catch {
    worker?.terminate();
    worker = undefined;
    return loadOnPage();
  }
}

/** @type {Ask} */
function ask(kind, scene, effort, report) {
  const id = ++lastId;
  listeners.set(id, report);
  const started = (runner ??= startRunner());
  started.then(
    (take) => listeners.has(id) && take({ id, question: [kind, scene, effort] }),
    (error) => {
      runner = undefined;
      deliver(id, { error: `The prover could not start. ${error.message}` });
    },
  );
  return () => {
    if (listeners.delete(id)) started.then((take) => take({ id })).catch(() => {});
  };
}

/**
 * Asks without waiting, which works only after `loadOnPage`.
 * @type {Ask}
 */
export function askNow(kind, scene, effort, report) {
  /** @type {Question} */
  const question = [kind, scene, effort];
  const result = onPage?.answerNow(question, PRINT_MILLISECONDS);
  if (result !== undefined) report({ result });
  return () => {};
}

async function retire() {
  await runner?.catch(() => {});
  if (users === 0 && worker) {
    worker.terminate();
    worker = runner = undefined;
  }
}

/** Counts a user of the prover, until it closes. */
export function connect() {
  users++;
  return {
    ask,
    close() {
      if (--users === 0 && runner && typeof Worker === "function") setTimeout(retire, LINGER_MILLISECONDS);
    },
  };
}

/** @type {(kind: string, scene: string) => Promise<any>} */
export function askOnce(kind, scene) {
  const { ask, close } = connect();
  return new Promise((resolve, reject) => {
    ask(kind, scene, 1, ({ result, error }) => {
      if (error !== undefined) reject(new Error(error));
      if (result !== undefined) resolve(result);
    });
  }).finally(close);
}
