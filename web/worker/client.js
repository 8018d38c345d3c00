// The page's side of the provers. Each is fetched on first use, and one worker of it serves every figure.
import { PROVERS } from "#built/parts.js";
import { Runner } from "./runner.js";
import { answerNow } from "./searches.js";

/** @import { Question, Report } from "./searches.js" */
/** @typedef {(kind: string, scene: string, effort: number, report: (report: Report) => void) => () => void} Ask */

const PRINT_MILLISECONDS = 1500;
/** A worker outlives its last user by this long, in case another is about to come. */
const LINGER_MILLISECONDS = 500;

/** @type {Map<number, (report: Report) => void>} */
const listeners = new Map();
/** @type {Map<string, Runner>} */
const runners = new Map();
let lastId = 0;
let users = 0;

/** @type {(id: number, report: Report) => void} */
function deliver(id, report) {
  const listener = listeners.get(id);
  if (report.progress === undefined) listeners.delete(id);
  listener?.(report);
}

/** @param {string} name */
function runnerOf(name) {
  const runner = runners.get(name) ?? new Runner(name, deliver);
  runners.set(name, runner);
  return runner;
}

/** @param {string} scene JSON that the page itself wrote. */
const proverFor = (scene) => `prover-${JSON.parse(scene).game}`;

/**
 * @param {Runner} runner
 * @param {Question} question
 * @param {(report: Report) => void} report
 */
function send(runner, question, report) {
  const [id, started] = [++lastId, runner.start()];
  listeners.set(id, report);
  started.then(
    (take) => listeners.has(id) && take({ id, question }),
    (error) => deliver(id, { error: `The prover could not start. ${error.message}` }),
  );
  return () => {
    if (listeners.delete(id)) started.then((take) => take({ id })).catch(() => {});
  };
}

/**
 * Asks the game's prover, and then its long prover if the first gives up.
 * @type {Ask}
 */
function ask(kind, scene, effort, report) {
  const name = proverFor(scene);
  let cancel = send(runnerOf(name), [kind, scene, effort], (word) => {
    if (word.result === null) cancel = send(runnerOf(`${name}-long`), [kind, scene, effort], report);
    else report(word);
  });
  return () => cancel();
}

/**
 * Readies `askNow` for a game.
 * @param {string} game
 */
export async function loadOnPage(game) {
  if (`prover-${game}` in PROVERS) await runnerOf(`prover-${game}`).loadOnPage();
}

/**
 * Asks without waiting, which works only after `loadOnPage`.
 * @type {Ask}
 */
export function askNow(kind, scene, effort, report) {
  const prover = runnerOf(proverFor(scene)).onPage;
  const result = prover && answerNow(prover, [kind, scene, effort], PRINT_MILLISECONDS);
  if (result !== undefined && result !== null) report({ result });
  return () => {};
}

/** Counts a user of the provers, until it closes. Its `ask` takes the questions of a game in play. */
export function connect() {
  users++;
  return {
    ask,
    close() {
      if (--users > 0 || typeof Worker !== "function") return;
      for (const runner of runners.values()) setTimeout(() => runner.retire(() => users === 0), LINGER_MILLISECONDS);
    },
  };
}

/**
 * Asks the prover that holds every game.
 * @type {(kind: string, scene: string) => Promise<any>}
 */
export function askOnce(kind, scene) {
  const { close } = connect();
  return new Promise((resolve, reject) => {
    send(runnerOf("prover"), [kind, scene, 1], ({ result, error }) => {
      if (error !== undefined) reject(new Error(error));
      if (result !== undefined) resolve(result);
    });
  }).finally(close);
}

/**
 * Asks the prover that holds every game, and hears of its progress. The result cancels the question.
 * @type {Ask}
 */
export function askWatching(kind, scene, effort, report) {
  const { close } = connect();
  let isOpen = true;
  const cancel = send(runnerOf("prover"), [kind, scene, effort], (word) => {
    if (word.progress === undefined) end();
    report(word);
  });
  function end() {
    cancel();
    if (isOpen) close();
    isOpen = false;
  }
  return end;
}
