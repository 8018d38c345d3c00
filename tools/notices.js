// The licences of the crates inside the WebAssembly files, which must travel with them.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./site.js";

/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Crate */

const TARGET = "wasm32-unknown-unknown";

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });

/**
 * The licences at the heads of a crate's sources, where BatSat keeps its own.
 * @param {string} folder
 */
function licencesInSources(folder) {
  const sources = readdirSync(join(folder, "src")).filter((name) => name.endsWith(".rs")).sort();
  const heads = sources.flatMap((name) => /^\/\*+\[.*\]\s+([^]+?)\s+\*+\//.exec(readFileSync(join(folder, "src", name), "utf8"))?.[1] ?? []);
  return [...new Set(heads)].join("\n\n");
}

export function thirdPartyNotices() {
  const tree = cargo("tree", "-p", "tileproof-web", "--target", TARGET, "-e", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  /** @type {Map<string, string[]>} Many crates share a text word for word. */
  const users = new Map();
  for (const { name, version, license, source, manifest_path } of crates) {
    if (!source || !linked.has(`${name} v${version}`)) continue;
    const folder = dirname(manifest_path);
    const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile() && /^licen[cs]e/i.test(file.name));
    const offered = files.filter((file) => /mit/i.test(file.name) && !license.includes("AND"));
    const text = (offered.length ? offered : files).map((file) => readFileSync(join(folder, file.name), "utf8").trim()).join("\n\n") || licencesInSources(folder);
    users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [...users].map(([text, names]) => `${names.join("\n")}\n\n${text || "These crates ship no licence file."}\n`);
  return ["Tileproof's WebAssembly files contain these crates.\n", ...sections].join(`\n${"-".repeat(80)}\n\n`);
}
