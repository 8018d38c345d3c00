import { BASE } from "#built/base.js";

const OWN_FOLDER = import.meta.url.startsWith("http") ? import.meta.url.replace(/[^/]*$/, "") : null;

/** The folder where the full app lives, which links and snippets point at, or `null` if there is none. */
export const SITE = BASE === undefined ? OWN_FOLDER : BASE;
