// Starts the app. If that fails, the loading message gives way to the cause.
import start, { mount } from "#built/app.js";
import { keepOffline } from "../shared/keep-offline.js";
import { connect } from "../worker/client.js";
import { readText } from "../shared/read-text.js";
import { SITE } from "../shared/site.js";
import { compile } from "../shared/wasm.js";

/** @type {typeof import("./offline-page.js").offlinePage} */
const offlinePage = async (...parts) => (await import("./offline-page.js")).offlinePage(...parts);

const host = document.querySelector("[data-tileproof-app]");
try {
  await start({ module_or_path: await compile(new URL("./app_bg.wasm", import.meta.url)) });
  if (host) mount(host, { ask: connect().ask, offlinePage, readText, site: SITE });
  keepOffline();
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  host?.querySelector("[role=status]")?.replaceChildren(`Tileproof could not start. ${cause}`);
}
