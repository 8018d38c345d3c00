// Makes the site's WebAssembly beside the app that Trunk has built: the prover, and a figure for each game.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MODULES } from "./games.js";
import { onEveryCore, run } from "./programs.js";
import { ROOT } from "./site.js";

const SHRINKING = [
  "-Oz",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--one-caller-inline-max-function-size=40",
  // Copies of one generic function then lie side by side, where gzip finds them.
  "--reorder-functions-by-name",
  "--zero-filled-memory",
  "--strip-producers",
];

/**
 * One run of Cargo links them all side by side. It fails if a game has no binary.
 * @param {string} profile
 * @returns {Promise<Map<string, string>>} Each binary's path, by its name.
 */
async function compile(profile) {
  const words = ["--locked", "--profile", profile, "--target", "wasm32-unknown-unknown", "--package", "tileproof-web"];
  const printed = await run("cargo", "build", ...words, ...MODULES.map((name) => `--bin=${name}`), "--message-format=json-render-diagnostics");
  const messages = printed.trim().split("\n").map((line) => JSON.parse(line));
  return new Map(messages.filter(({ executable }) => executable).map(({ target, executable }) => [target.name, executable]));
}

/**
 * Copies what `make` makes of a file into `folder`. An edit leaves most binaries as they were, so the last result is kept.
 * @param {string} step Names the kept result.
 * @param {string} input
 * @param {string[]} settings Whatever else the result depends on.
 * @param {string} folder
 * @param {(into: string) => Promise<unknown>} make
 */
async function unlessKept(step, input, settings, folder, make) {
  const kept = join(ROOT, "target", "site", step);
  const digest = createHash("sha256").update(readFileSync(input)).update(settings.join(" ")).digest("hex");
  if (!existsSync(join(kept, digest))) {
    rmSync(kept, { recursive: true, force: true });
    mkdirSync(join(kept, "files"), { recursive: true });
    await make(join(kept, "files"));
    writeFileSync(join(kept, digest), "");
  }
  cpSync(join(kept, "files"), folder, { recursive: true });
}

/**
 * @param {string} folder
 * @param {string} profile
 */
export async function addModules(folder, profile) {
  const settings = ["--target=web", "--no-typescript"];
  await onEveryCore([...(await compile(profile))], ([name, binary]) =>
    unlessKept(`${profile}/${name}`, binary, settings, folder, (into) => run("wasm-bindgen", ...settings, `--out-dir=${into}`, `--out-name=${name}`, binary)),
  );
}

/** @param {string} folder */
export async function shrinkModules(folder) {
  const settings = [await run("wasm-opt", "--version"), ...SHRINKING];
  await onEveryCore(["app", ...MODULES], async (name) => {
    const file = `${name}_bg.wasm`;
    await unlessKept(`shrunk/${name}`, join(folder, file), settings, folder, (into) => run("wasm-opt", ...SHRINKING, join(folder, file), "-o", join(into, file)));
    for (const each of [file, `${name}.js`]) shortenImports(join(folder, each));
  });
}

/**
 * Each import's name ends in 16 random digits, in the module and in its script, and gzip cannot shrink those. Four still
 * tell them apart. The rest become zeros, so that nothing in the module moves.
 * @param {string} path
 */
function shortenImports(path) {
  const [before, name] = [readFileSync(path, "latin1"), /(__wbg_\w+?_[0-9a-f]{4})[0-9a-f]{12}/g];
  const after = before.replace(name, `$1${"0".repeat(12)}`);
  if (new Set(after.match(name)).size !== new Set(before.match(name)).size) throw new Error(`Two imports in ${path} would share a name.`);
  writeFileSync(path, after, "latin1");
}
