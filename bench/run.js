// Runs the benchmarks that are named, or all of them. docs/reference/performance.md gives the method.
// With --needs-browser it only exits with 0 if one of them does, so that ./dev can skip the site.
import { cpus, loadavg } from "node:os";
import { againstPari, scaling } from "./rows/cokernel.js";
import { againstSolvers } from "./rows/cover.js";
import { boardsWithHoles } from "./rows/crossout.js";
import { farView, panning } from "./rows/frames.js";
import { besideJsxGraph } from "./rows/loading.js";
import { againstNetworkX } from "./rows/meet.js";
import { eightFigures } from "./rows/memory.js";
import { againstNative } from "./rows/wasm.js";

const NATIVE = { cokernel: againstPari, scaling, cover: againstSolvers, meet: againstNetworkX, crossout: boardsWithHoles };
const IN_BROWSER = { wasm: againstNative, panning, "far-view": farView, loading: besideJsxGraph, memory: eightFigures };
/** @type {Record<string, () => Promise<void>>} */
const ROWS = { ...NATIVE, ...IN_BROWSER };

const isQuery = process.argv[2] === "--needs-browser";
const asked = process.argv.slice(isQuery ? 3 : 2);
const names = asked.length > 0 ? asked : Object.keys(ROWS);
const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
if (isQuery) process.exit(unknown === undefined && names.some((name) => name in IN_BROWSER) ? 0 : 1);
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0]?.model.trim()}, load ${loadavg()[0].toFixed(1)}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await ROWS[name]();
}
