// Runs a prover's searches in turn, a slice at a time. It serves the worker, and also the page
// itself where workers are barred.

/** @import { Prover, Search } from "#built/prover.js" */
/** @typedef {{ id: number, question?: Question }} Order An order without a question cancels. */
/** @typedef {[kind: string, scene: string, effort: number]} Question */
/** @typedef {{ progress?: number, news?: string, result?: unknown, error?: string }} Report A `null` result means that the long prover is needed. */

const PROGRESS_MILLISECONDS = 120;

/**
 * Answers a question at once, as printing needs.
 * @param {Prover} prover
 * @param {Question} question
 * @param {number} milliseconds
 */
export function answerNow(prover, question, milliseconds) {
  const search = prover.search(...question);
  try {
    return search.advance(milliseconds);
  } finally {
    search.free();
  }
}

/**
 * @param {Prover} prover One that has started.
 * @param {number} sliceMilliseconds
 * @param {(id: number, report: Report) => void} send
 * @returns {(order: Order) => void}
 */
export function openSearches(prover, sliceMilliseconds, send) {
  /** @type {Map<number, { question: Question, search?: Search, reportedAt: number }>} */
  const running = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {number} id */
  function end(id) {
    running.get(id)?.search?.free();
    running.delete(id);
  }

  function work() {
    for (const [id, job] of running) {
      try {
        job.search ??= prover.search(...job.question);
        const result = job.search.advance(sliceMilliseconds / running.size);
        if (result !== undefined) {
          end(id);
          send(id, { result });
        } else if (Date.now() - job.reportedAt > PROGRESS_MILLISECONDS) {
          job.reportedAt = Date.now();
          send(id, { progress: job.search.progress(), news: job.search.news() });
        }
      } catch (error) {
        running.delete(id);
        send(id, { error: error instanceof Error ? error.message : String(error) });
      }
    }
    timer = running.size > 0 ? setTimeout(work) : undefined;
  }

  return ({ id, question }) => {
    if (!question) return end(id);
    running.set(id, { question, reportedAt: Date.now() });
    timer ??= setTimeout(work);
  };
}
