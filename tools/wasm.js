// Makes the site's WebAssembly beside the app that Trunk has built: the provers, and a figure for each game.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { namedInOrder } from "./function-order.js";
import { withoutPanicPlaces } from "./panic-places.js";
import { MODULES } from "./parts.js";
import { onEveryCore, run } from "./programs.js";
import { withQuietPanics } from "./quiet-panics.js";
import { ROOT } from "./site.js";

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
const SHRINKING = [
  "-Oz",
  ...FEATURES,
  // Each of these makes the file shorter, and its gzipped form longer.
  "--skip-pass=merge-similar-functions",
  "--skip-pass=code-folding",
  "--skip-pass=local-cse",
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-producers",
];

/**
 * The feature that leaves out of a published figure the kind of board that it never shows.
 * @param {string} name
 */
const featureOf = (name) => (!name.startsWith("figure-") ? "" : name.includes("-cube") ? "only-cubes" : "only-plane");

/**
 * One run of Cargo links all that share their features, side by side. It fails if a game has no binary.
 * @param {string} profile
 * @returns {Promise<Map<string, string>>} Each binary's path, by its name.
 */
async function compile(profile) {
  const words = ["--locked", "--profile", profile, "--target", "wasm32-unknown-unknown", "--package", "tileproof-web"];
  const features = MODULES.map((name) => (profile === "web" ? featureOf(name) : ""));
  let printed = "";
  for (const feature of new Set(features)) {
    const binaries = MODULES.filter((_, index) => features[index] === feature).map((name) => `--bin=${name}`);
    printed += `${(await run("cargo", "build", ...words, `--features=${feature}`, ...binaries, "--message-format=json-render-diagnostics")).trim()}\n`;
  }
  const messages = printed.trim().split("\n").map((line) => JSON.parse(line));
  return new Map(messages.filter(({ executable }) => executable).map(({ target, executable }) => [target.name, executable]));
}

/**
 * Writes a copy of a binary without the words of its panics, and gives its path.
 * @param {string} linked
 */
function quietened(linked) {
  const path = linked.replace(/\.wasm$/, "-quiet.wasm");
  writeFileSync(path, withoutPanicPlaces(withQuietPanics(readFileSync(linked))));
  return path;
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
  await onEveryCore([...(await compile(profile))], ([name, linked]) => {
    const binary = profile === "web" ? quietened(linked) : linked;
    return unlessKept(`${profile}/${name}`, binary, settings, folder, (into) => run("wasm-bindgen", ...settings, `--out-dir=${into}`, `--out-name=${name}`, binary));
  });
}

/** @param {string} folder */
export async function shrinkModules(folder) {
  const version = await run("wasm-opt", "--version");
  await onEveryCore(["app", ...MODULES], async (name) => {
    const [wasm, script] = [`${name}_bg.wasm`, `${name}.js`];
    const source = readFileSync(join(folder, script), "utf8");
    // Only a figure is weighed so finely that it is worth more passes, and losing its names.
    const isFigure = name.startsWith("figure-");
    const shrinking = [...SHRINKING, `--one-caller-inline-max-function-size=${isFigure ? 10 : 40}`];
    const flags = isFigure ? ["-Oz", "--flatten", "--rereloop", "-Oz", ...shrinking, "--minify-imports-and-exports-and-modules"] : shrinking;
    await unlessKept(`shrunk/${name}`, join(folder, wasm), [version, source, String(renamed), String(trimmed), ...flags], folder, async (into) => {
      const shrunk = join(into, wasm);
      const names = await run("wasm-opt", ...flags, join(folder, wasm), "-o", shrunk);
      if (name !== "app") writeFileSync(join(into, script), trimmed(names ? renamed(source, JSON.parse(names)) : source));
      writeFileSync(shrunk, namedInOrder(readFileSync(shrunk)));
      await run("wasm-opt", ...FEATURES, "--shrink-level=2", "--reorder-functions-by-name", shrunk, "-o", shrunk);
    });
  });
}

/**
 * wasm-bindgen's script, for a module whose names wasm-opt has shortened. All its imports are then from "a".
 * @param {string} source
 * @param {{ imports: [module: string, before: string, after: string][], exports: [before: string, after: string][] }} names
 */
function renamed(source, names) {
  const [imports, exports] = [new Map(names.imports.map(([, before, after]) => [before, after])), new Map(names.exports)];
  return source
    .replace(/^( +)(\w+): function\(/gm, (whole, space, name) => (imports.has(name) ? `${space}${imports.get(name)}: function(` : whole))
    .replace(/\bwasm\.(\w+)/g, (whole, name) => (exports.has(name) ? `wasm.${exports.get(name)}` : whole))
    .replace(`"${names.imports[0][0]}":`, "a:");
}

/**
 * wasm-bindgen's script with less to download. A part is always started from a compiled module, so the script's
 * own ways of fetching one are left unused. Nor does any part need more than a value's plain text for the console.
 * @param {string} source
 */
function trimmed(source) {
  const start = `let started;
    export default ({ module_or_path: module }) =>
      (started ??= WebAssembly.instantiate(module, __wbg_get_imports()).then((instance) => __wbg_finalize_init(instance, module)));`;
  return source.replace("export { initSync, __wbg_init as default };", start).replace("= debugString(", "= String(");
}
