// A prover's worker. Its first message names the prover and brings its module, and the rest are orders.
import { PROTOCOL } from "#built/parts.js";
import { SCRIPTS } from "#built/prover-scripts.js";
import { startPair } from "../shared/parts.js";
import { openSearches } from "./searches.js";

const SLICE_MILLISECONDS = 40;

onmessage = async ({ data: { name, module, protocol } }) => {
  const isReady = protocol === PROTOCOL && (await startPair(SCRIPTS[name], module).catch(() => false));
  const take = openSearches(SCRIPTS[name], SLICE_MILLISECONDS, (id, report) => postMessage({ id, report }));
  onmessage = ({ data: order }) => take(order);
  postMessage({ isReady });
};
