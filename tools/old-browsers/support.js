// What the oldest supported browsers lack. package.json names them, and MDN's tables say what each can do.
import { createRequire } from "node:module";

/** @import { CompatData, CompatStatement, BrowserName, SimpleSupportStatement } from "@mdn/browser-compat-data/types" */
/** @typedef {{ __compat?: CompatStatement }} Feature */

const require = createRequire(import.meta.url);

/** @type {CompatData} */
export const FEATURES = require("@mdn/browser-compat-data");

export const OLDEST = /** @type {string[]} */ (require("../../package.json").browserslist).map((query) => {
  const [id, version] = query.split(" >= ");
  const browser = /** @type {BrowserName} */ (id === "ios_saf" ? "safari_ios" : id);
  return { browser, version, name: `${FEATURES.browsers[browser].name} ${version}` };
});

/** @type {(since: string | false | undefined, version: string) => boolean} */
const isReached = (since, version) => !!since && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/** @type {(support: SimpleSupportStatement, version: string) => boolean} */
const isUsable = ({ version_added, version_removed, prefix, alternative_name, flags }, version) =>
  isReached(version_added, version) && !isReached(version_removed, version) && !prefix && !alternative_name && !flags;

/**
 * The names of the browsers that lack a feature. None lacks what the tables do not list.
 * @param {Feature | undefined} feature
 */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return OLDEST.filter(({ browser, version }) => ![support[browser] ?? []].flat().some((one) => isUsable(one, version))).map(({ name }) => name);
}

/**
 * A message for a feature that some browser lacks.
 * @param {string} name
 * @param {Feature | undefined} feature
 */
export function complaint(name, feature) {
  const browsers = lacking(feature);
  return browsers.length > 0 ? `${name} is missing from ${browsers.join(", ")}.` : undefined;
}
