// The one list of games, read from the Rust source, and what is generated from it.
import { readFileSync } from "node:fs";

const REGISTRY = new URL("../crates/core/src/games/registry.rs", import.meta.url);

function readRegistry() {
  const lines = /\$callback! \{\n([^}]+)\}/.exec(readFileSync(REGISTRY, "utf8"))?.[1].trim().split("\n") ?? [""];
  return lines.map((line) => {
    const [, name, title, kind] = /^\s*\w+, (\w+), "(.+)", (\w+);$/.exec(line) ?? [];
    if (!name) throw new Error(`${REGISTRY.pathname}: cannot read "${line.trim()}" as a game's type, name, title and kind`);
    return { name, title, kind };
  });
}

/** In the order in which the page offers them. `name` is as in a scene, and `kind` is "puzzle" or "duel". */
export const GAMES = readRegistry();

/** The module that `web/types/games.d.ts` describes. Each address is written out, so that bundlers find the files. */
export function gamesModule() {
  const figures = GAMES.map(({ name }) => `${name}: () => [import("#built/figure-${name}.js"), new URL("./figure-${name}_bg.wasm", import.meta.url)]`);
  return `export const FIGURES = { ${figures.join(", ")} };`;
}
