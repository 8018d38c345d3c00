// The worksheet as the browser keeps it. The gallery and the worksheets page share it.

/**
 * @typedef {object} Sheet
 * @property {string[]} problems What follows the `#` in each one's link.
 * @property {string} heading
 * @property {string} paper
 * @property {number} copies
 * @property {boolean} hasCutOuts
 * @property {boolean} hasKey
 */

const KEY = "tileproof.worksheet.1";

/** @returns {Partial<Record<keyof Sheet, unknown>>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Whatever is missing or damaged gets its default.
 * @returns {Sheet}
 */
export function loadSheet() {
  const { problems, heading, paper, copies, hasCutOuts, hasKey } = stored();
  const usualPaper = /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";
  return {
    problems: Array.isArray(problems) ? [...new Set(problems.filter((each) => typeof each === "string"))] : [],
    heading: typeof heading === "string" ? heading : "Can it be done?",
    paper: ["A4", "Letter"].find((known) => known === paper) ?? usualPaper,
    copies: [1, 2, 4, 6].find((known) => known === copies) ?? 4,
    hasCutOuts: hasCutOuts !== false,
    hasKey: hasKey !== false,
  };
}

/**
 * Says whether it could be kept.
 * @param {Sheet} sheet
 */
export function saveSheet(sheet) {
  try {
    localStorage.setItem(KEY, JSON.stringify(sheet));
    return true;
  } catch {
    return false;
  }
}

/**
 * Follows changes made in another tab, or while the page slept in the browser's history.
 * @param {(sheet: Sheet) => void} take
 */
export function watchSheet(take) {
  addEventListener("storage", ({ key }) => key === KEY && take(loadSheet()));
  addEventListener("pageshow", ({ persisted }) => persisted && stored().problems && take(loadSheet()));
}
