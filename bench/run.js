// Runs the benchmarks that are named, or all of them. docs/reference/performance.md gives the method.
// With --needs-browser it only exits with 0 if one of them does, so that ./dev can skip the site.
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";

/** Each file in rows/ exports its benchmarks by name, as `NATIVE` or as `IN_BROWSER`. */
const files = await Promise.all(readdirSync(new URL("rows", import.meta.url)).map((name) => import(`./rows/${name}`)));
const IN_BROWSER = Object.assign({}, ...files.map((file) => file.IN_BROWSER));
/** @type {Record<string, () => Promise<void>>} */
const ROWS = Object.assign({}, ...files.map((file) => file.NATIVE), IN_BROWSER);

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
