// Readies Trunk's output for publishing: smaller scripts, the offline list and the licences.
// With --quick it makes only the list, which the browser tests need.
import { transformSync } from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { thirdPartyNotices } from "./notices.js";
import { PROTOCOL } from "./parts.js";
import { DIST, LICENCES, ROOT, siteFiles } from "./site.js";

const WORKER = "service-worker.js";

/** Tells the service worker what to keep. Any change in those files then changes the worker too. */
function listForOffline() {
  const names = siteFiles().filter((name) => name !== WORKER);
  /** @type {(name: string) => [address: string, digest: string]} */
  const entry = (name) => [name.replace(/(^|\/)index\.html$/, "$1"), createHash("sha256").update(readFileSync(join(DIST, name))).digest("base64")];
  const files = names.map(entry);
  const build = { version: createHash("sha256").update(files.join()).digest("hex"), protocol: PROTOCOL, files };
  const source = readFileSync(join(DIST, WORKER), "utf8");
  writeFileSync(join(DIST, WORKER), `globalThis.TILEPROOF_BUILD = ${JSON.stringify(build)};\n${source}`);
}

function minify() {
  for (const name of siteFiles().filter((name) => name.endsWith(".js") && name !== WORKER)) {
    const { code } = transformSync(readFileSync(join(DIST, name)), { format: "esm", minify: true, treeShaking: true });
    writeFileSync(join(DIST, name), code);
  }
}

function addLicences() {
  for (const name of LICENCES) copyFileSync(join(ROOT, name), join(DIST, name));
  writeFileSync(join(DIST, "NOTICES.txt"), thirdPartyNotices());
}

const isQuick = process.argv.includes("--quick");
if (!isQuick) minify();
listForOffline();
if (!isQuick) addLicences();
