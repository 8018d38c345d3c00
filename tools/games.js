// The one list of games, read from the Rust source, and what is generated from it.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./site.js";

const REGISTRY = "crates/core/src/games/mod.rs";
const FORMATS = "crates/scene/src";

/** @param {string[]} path */
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

function readRegistry() {
  const lines = /\$callback! \{\s+([^}]+)\}/.exec(read(REGISTRY))?.[1].trim().split("\n") ?? [""];
  return lines.map((line) => {
    const [, name, title, kind] = /^\w+, (\w+), "(.+)", (\w+);$/.exec(line.trim()) ?? [];
    if (!name) throw new Error(`${REGISTRY}: cannot read "${line.trim()}" as a game's type, name, title and kind`);
    return { name, title, kind };
  });
}

/** In the order in which the page offers them. `name` is as in a scene, and `kind` is "puzzle" or "duel". */
export const GAMES = readRegistry();

/** @param {string} game */
const signsOfProver = (game) => [`crates/prover/src/games/${game}`, `crates/prover/src/games/${game}.rs`, `web/src/bin/prover-${game}.rs`];

/** The games that have a prover of their own. One with searches outside `core` must. */
export const PROVED = GAMES.map(({ name }) => name).filter((name) => signsOfProver(name).some((path) => existsSync(join(ROOT, path))));

/** These also have a long prover, which is fetched when the first gives up. */
export const LONG_PROVED = PROVED.filter((name) => existsSync(join(ROOT, "web/src/bin", `prover-${name}-long.rs`)));

/**
 * A game's `Format::KEYS`. The element must name its attributes before any WebAssembly has come.
 * @param {string} game
 * @returns {string[]}
 */
function keysOf(game) {
  const paths = readdirSync(join(ROOT, FORMATS), { recursive: true, encoding: "utf8" });
  const own = paths.filter((path) => path.endsWith(".rs") && path.slice(0, -3).split(sep).includes(game));
  const lists = own.flatMap((path) => /^ +const KEYS: [^=]+=\s*&\[((?:\s*"\w+",?)*)\s*\];/m.exec(read(FORMATS, path))?.[1] ?? []);
  if (lists.length !== 1) throw new Error(`${FORMATS}: expected the module ${game} to write out one list of KEYS`);
  return lists[0].match(/\w+/g) ?? [];
}

/** The module that `web/types/games.d.ts` describes. */
export const gamesModule = () => `export const ATTRIBUTES_BY_GAME = ${JSON.stringify(Object.fromEntries(GAMES.map(({ name }) => [name, keysOf(name)])))};`;

/** The style sheet that colours each game's cards in the gallery. */
export const galleryStyles = () => GAMES.map(({ name }) => read("web/gallery/games", `${name}.css`)).join("");

/** The npm package's types. In one file, each game's interfaces merge with the shared ones of the same names. */
export function packageTypes() {
  const parts = GAMES.map(({ name }) => read("web/types/games", `${name}.d.ts`).replace(/^import .*\n\n/m, ""));
  return [read("web/types/package.d.ts"), ...parts].join("\n");
}
