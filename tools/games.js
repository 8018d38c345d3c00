// The one list of games, read from the Rust source, and what is generated from it.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./site.js";

const REGISTRY = "crates/core/src/games/mod.rs";
const FORMATS = "crates/scene/src";

/** @param {string[]} path */
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/**
 * What a pattern's first group matches in a game's module, where it must match once.
 * @param {string} folder
 * @param {string} id
 * @param {RegExp} pattern
 */
function declared(folder, id, pattern) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const own = paths.filter((path) => path.endsWith(".rs") && path.slice(0, -3).split(sep).includes(id));
  const found = own.flatMap((path) => pattern.exec(read(folder, path))?.[1] ?? []);
  if (found.length !== 1) throw new Error(`${folder}: expected the module ${id} to match ${pattern} once`);
  return found[0];
}

/** @param {string} id */
const sceneName = (id) => declared("crates/core/src/games", id, /^ +const NAME: &str = "(\w+)";/m);

function readRegistry() {
  const lines = /\$callback! \{\s+([^}]+)\}/.exec(read(REGISTRY))?.[1].trim().split("\n") ?? [""];
  return lines.map((line) => {
    const [, id, title, kind] = /^\w+, (\w+), "(.+)", (\w+);$/.exec(line.trim()) ?? [];
    if (!id) throw new Error(`${REGISTRY}: cannot read "${line.trim()}" as a game's type, name, title and kind`);
    return { id, name: sceneName(id), title, kind };
  });
}

/** Every game and branch. `id` names its modules, `name` is as in a scene, and `kind` is "puzzle", "duel" or "plain". */
export const LISTINGS = readRegistry();

/** In the order in which the page offers them. */
export const GAMES = LISTINGS.filter(({ id, name }) => id === name);

/** @param {string} game */
const signsOfProver = (game) => [`crates/prover/src/games/${game}`, `crates/prover/src/games/${game}.rs`, `web/src/bin/prover-${game}.rs`];

/** The games that have a prover of their own. One with searches outside `core` must. */
export const PROVED = GAMES.map(({ name }) => name).filter((name) => signsOfProver(name).some((path) => existsSync(join(ROOT, path))));

/** These also have a long prover, which is fetched when the first gives up. */
export const LONG_PROVED = PROVED.filter((name) => existsSync(join(ROOT, "web/src/bin", `prover-${name}-long.rs`)));

/**
 * Every figure's part. A game that would be too heavy with an author's markup leaves that to a second, full one.
 * Boards of cubes have parts of their own.
 */
export const FIGURES = LISTINGS.flatMap(({ id }) => [id, ...["full", "cube", "cube-full"].map((kind) => `${id}-${kind}`).filter((name) => existsSync(join(ROOT, "web/src/bin", `figure-${name}.rs`)))]);

/**
 * The `Format::KEYS` of a game and its branches. The element must name its attributes before any WebAssembly has come.
 * @param {string} game
 * @returns {string[]}
 */
function keysOf(game) {
  const lists = LISTINGS.filter(({ name }) => name === game).map(({ id }) => declared(FORMATS, id, /^ +const KEYS: [^=]+=\s*&\[((?:\s*"\w+",?)*)\s*\];/m));
  return [...new Set(lists.join().match(/\w+/g) ?? [])];
}

/** The module that `web/types/games.d.ts` describes. */
export const gamesModule = () => `export const ATTRIBUTES_BY_GAME = ${JSON.stringify(Object.fromEntries(GAMES.map(({ name }) => [name, keysOf(name)])))};`;

/** The style sheet that colours each game's cards in the gallery. */
export const galleryStyles = () => GAMES.filter(({ kind }) => kind !== "plain").map(({ name }) => read("web/gallery/games", `${name}.css`)).join("");

/** The npm package's types. In one file, each game's interfaces merge with the shared ones of the same names. */
export function packageTypes() {
  const parts = GAMES.map(({ name }) => read("web/types/games", `${name}.d.ts`).replace(/^import .*\n\n/m, ""));
  return [read("web/types/package.d.ts"), ...parts].join("\n");
}
