// A part is a WebAssembly file and its script: the app, a figure or a prover. This lists them, and stamps them
// so that web/shared/parts.js can tell when a cache or a new build has paired files that do not belong together.
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { FIGURES, LISTINGS, LONG_PROVED, PROVED } from "./games.js";
import { ROOT } from "./site.js";

export const PROVERS = ["prover", ...PROVED.map((game) => `prover-${game}`), ...LONG_PROVED.map((game) => `prover-${game}-long`)];

/** The binaries of web/src/bin that go wherever figures go. */
export const MODULES = [...PROVERS, ...FIGURES.map((id) => `figure-${id}`)];

/** @param {Uint8Array[]} pieces */
const digest = (pieces) => pieces.reduce((hash, piece) => hash.update(piece), createHash("sha256")).digest("hex").slice(0, 12);

/** @param {string} folder */
function sourcesIn(folder) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return paths.filter((path) => /\.(rs|ts)$/.test(path)).sort().map((path) => readFileSync(join(ROOT, folder, path)));
}

/**
 * Names what the parts and the scripts say to each other. Two builds that agree on it may be mixed.
 * A prover's reply is packed without names, so one from other types could be read as another theorem.
 */
export const PROTOCOL = digest([
  ...["app", "figure", "prover", "sizes"].map((name) => readFileSync(join(ROOT, "web/types", `${name}.d.ts`))),
  ...["crates/engine/src/question.rs", "web/src/host.rs", "web/src/embed/settings.rs"].map((path) => readFileSync(join(ROOT, path))),
  ...sourcesIn("crates/core/src").filter((source) => source.includes("Serialize")),
]);

/** The module that `web/types/parts.d.ts` describes. Each address is written out, so that bundlers find the files. */
export function partsModule() {
  /** @param {string} name */
  const part = (name) => `{ script: () => import("#built/${name}.js"), wasm: () => new URL("./${name}_bg.wasm", import.meta.url) }`;
  return `export const PROTOCOL = "${PROTOCOL}";
    export const PROVED = ${JSON.stringify(PROVED)};
    export const APP = ${part("app")};
    export const FIGURES = { ${FIGURES.map((id) => `"${id}": ${part(`figure-${id}`)}`)} };
    export const BRANCHES = ${JSON.stringify(Object.fromEntries(LISTINGS.filter(({ id, name }) => id !== name).map(({ id, name }) => [id, name])))};
    export const PROVERS = { ${PROVERS.map((name) => `"${name}": ${part(name)}`)} };`;
}

/** The module that `web/types/prover-scripts.d.ts` describes. Bundlers may refuse `import()` in a worker. */
export const proverScriptsModule = () =>
  `${PROVERS.map((name, index) => `import * as script${index} from "#built/${name}.js";`).join("")}
  export const SCRIPTS = { ${PROVERS.map((name, index) => `"${name}": script${index}`)} };`;

/**
 * Gives both files of each part one stamp. In the module it is the name of an empty custom section.
 * @param {string} folder
 */
export function stampParts(folder) {
  for (const name of ["app", ...MODULES]) {
    const [script, wasm] = [join(folder, `${name}.js`), join(folder, `${name}_bg.wasm`)];
    const stamp = `${PROTOCOL} ${digest([readFileSync(script), readFileSync(wasm)])}`;
    appendFileSync(script, `\nexport const STAMP = "${stamp}";\n`);
    appendFileSync(wasm, Buffer.from([0, stamp.length + 1, stamp.length, ...Buffer.from(stamp)]));
  }
}
