// How far the reader has come in each lesson. It stays in this browser.

/** Saved progress must open in every later release, so a change of shape takes a new key. */
const KEY = "tileproof.lessons.v1";
/** The id of every lesson's last section. */
export const END = "end";

/**
 * @typedef {object} Progress
 * @property {string} reached The id of the furthest step, or "" at the start.
 * @property {string[]} done The tasks that are finished, each as its step's id, a slash and a number.
 */

/** @returns {Record<string, Partial<Progress> | undefined>} */
function loadAll() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return saved?.constructor === Object ? saved : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} lesson
 * @returns {Progress}
 */
export function loadProgress(lesson) {
  const { reached, done } = loadAll()[lesson] ?? {};
  return { reached: typeof reached === "string" ? reached : "", done: Array.isArray(done) ? done : [] };
}

/**
 * @param {string} lesson
 * @param {Progress} progress
 */
export function saveProgress(lesson, progress) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadAll(), [lesson]: progress }));
  } catch {
    // Where storage is barred or full, progress lasts as long as the page.
  }
}
