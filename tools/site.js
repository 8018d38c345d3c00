// What the build steps share: where the site is.
import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE"];

/** Every file of the site, by its path from the site's root. */
export function siteFiles() {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => relative(DIST, join(file.parentPath, file.name)).replaceAll(sep, "/")).sort();
}

/** The address that the site will be served from, if the build was given one. */
export function baseAddress() {
  const given = process.env.TILEPROOF_BASE;
  if (!given) return undefined;
  if (!/^https?:\/\/[^?#]+$/.test(given) || !URL.canParse(given)) {
    throw new Error(`TILEPROOF_BASE must be the http or https address of a folder, but it is "${given}"`);
  }
  return new URL(given).href.replace(/\/?$/, "/");
}
