// Orders a module's functions so that like ones lie together. Gzip looks back only 32 kB for a repeat, so this saves about 2%.
import { functionBodies } from "./wasm-sections.js";

/** Functions are alike if they share runs of this many bytes. */
const RUN = 6;
const WINDOW = 30_000;

/**
 * Each next function is the one that has most in common with the window before it, for its length.
 * @param {string[]} bodies
 */
function likeAfterLike(bodies) {
  /** @type {Map<string, { users: number[], inWindow: number }>} */
  const known = new Map();
  const runs = bodies.map((body, index) =>
    [...new Set(Array.from(body.slice(RUN - 1), (_, at) => body.slice(at, at + RUN)))].map((bytes) => {
      const run = known.get(bytes) ?? { users: [], inWindow: 0 };
      known.set(bytes, run);
      run.users.push(index);
      return run;
    }),
  );
  const [scores, left] = [bodies.map(() => 0), new Set(bodies.keys())];
  /** @type {number[]} */
  const order = [];
  let [oldest, filled] = [0, 0];
  /** @type {(index: number, change: 1 | -1) => void} */
  const slide = (index, change) => {
    filled += change * bodies[index].length;
    for (const run of runs[index]) {
      const wasThere = run.inWindow > 0;
      run.inWindow += change;
      // A rare run says more than one that any window would hold.
      if (wasThere !== run.inWindow > 0) for (const user of run.users) scores[user] += change / Math.sqrt(run.users.length);
    }
  };
  /** @param {number} index */
  const worth = (index) => scores[index] / (bodies[index].length + 20);
  while (left.size > 0) {
    const next = [...left].reduce((best, index) => (worth(index) > worth(best) ? index : best));
    left.delete(next);
    order.push(next);
    slide(next, 1);
    while (filled > WINDOW && order[oldest] !== next) slide(order[oldest++], -1);
  }
  return order;
}

/** @type {(value: number) => number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >> 7)]);
/** @param {ArrayLike<number>} bytes */
const sized = (bytes) => leb128(bytes.length).concat(Array.from(bytes));

/**
 * The module with each function named for its place, for wasm-opt's `--reorder-functions-by-name`.
 * @param {Buffer<ArrayBuffer>} module One without names.
 */
export function namedInOrder(module) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === "function").length;
  const bodies = functionBodies(module).map((body) => body.toString("latin1"));
  const places = likeAfterLike(bodies).map((index, place) => [index, place]).sort(([a], [b]) => a - b);
  const names = places.flatMap(([index, place]) => [...leb128(imported + index), ...sized(Buffer.from(String(place).padStart(6, "0")))]);
  const section = [...sized(Buffer.from("name")), 1, ...sized([...leb128(places.length), ...names])];
  return Buffer.concat([module, Buffer.from([0, ...sized(section)])]);
}
