// Packs the finished site as a zip for self-hosting, and its figures as an npm tarball.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { packageTypes } from "./games.js";
import { MODULES } from "./parts.js";
import { bundleScripts } from "./scripts.js";
import { DIST, LICENCES, ROOT, baseAddress, siteFiles } from "./site.js";

const OUT = join(ROOT, "target", "packages");
const version = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1];

function packSite() {
  const entries = siteFiles().map((name) => [`tileproof/${name}`, readFileSync(join(DIST, name))]);
  writeFileSync(join(OUT, `tileproof-${version}.zip`), zipSync(Object.fromEntries(entries)));
}

async function packFigures() {
  const folder = join(OUT, "npm");
  // The package has no app beside it, so its own address is no place to send a reader.
  await bundleScripts(folder, { base: baseAddress() ?? null, minify: true });
  const built = [...MODULES.flatMap((name) => [`${name}.js`, `${name}_bg.wasm`]), ...LICENCES, "NOTICES.txt"];
  for (const name of built) copyFileSync(join(DIST, name), join(folder, name));
  writeFileSync(join(folder, "tileproof.d.ts"), packageTypes());
  copyFileSync(join(ROOT, "web", "npm", "README.md"), join(folder, "README.md"));
  const manifest = {
    name: "tileproof",
    version,
    description: "Playable figures and proofs by colouring: the <tile-proof> element, solve and renderSvg",
    license: "MIT OR Apache-2.0",
    type: "module",
    types: "./tileproof.d.ts",
    exports: { types: "./tileproof.d.ts", default: "./tileproof.js" },
    engines: { node: ">=20.16" },
    files: ["tileproof.js", "tileproof.d.ts", "tile-sizes.js", "worker.js", ...built],
  };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  execFileSync("npm", ["pack", "--silent", "--pack-destination", OUT], { cwd: folder });
  rmSync(folder, { recursive: true });
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
packSite();
await packFigures();
console.log(`Packages in ${relative(ROOT, OUT)}: ${readdirSync(OUT).join(", ")}`);
