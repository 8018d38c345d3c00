// Starts the app. If that fails, the loading message gives way to the cause.
import { APP } from "#built/parts.js";
import { keepOffline } from "../shared/keep-offline.js";
import { Outdated, loadPart } from "../shared/parts.js";
import { connect } from "../worker/client.js";
import { readText } from "../shared/read-text.js";
import { lengthened } from "../shared/short-scene.js";
import { SITE } from "../shared/site.js";

/** @type {typeof import("./offline-page.js").offlinePage} */
const offlinePage = async (...parts) => (await import("./offline-page.js")).offlinePage(...parts);

/** @param {Blob} file */
const readScene = async (file) => lengthened(await readText(file));

/** The page holds a picture of the first puzzle. With a link or with stored work, another board is coming. */
function opensOnFirstPuzzle() {
  if (location.hash) return false;
  try {
    return ![localStorage, sessionStorage].flatMap(Object.keys).some((key) => key.startsWith("tileproof.work."));
  } catch {
    return true;
  }
}

const isReloaded = () => performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");

const host = document.querySelector("[data-tileproof-app]");
host?.querySelector(".opening")?.toggleAttribute("hidden", !opensOnFirstPuzzle());
try {
  const { mount } = await loadPart(APP);
  if (host) mount(host, { ask: connect().ask, offlinePage, readText: readScene, site: SITE });
  keepOffline();
} catch (error) {
  // Nothing has been played yet, so the page may reload itself, once.
  if (error instanceof Outdated && !isReloaded()) location.reload();
  const cause = error instanceof Error ? error.message : error;
  host?.querySelector("[role=status]")?.replaceChildren(`Tileproof could not start. ${cause}`);
}
