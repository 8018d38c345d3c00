// The prover's worker. Its first message is the compiled module, and the rest are orders.
import { openSearches } from "./searches.js";

const SLICE_MILLISECONDS = 40;

onmessage = async ({ data: module }) => {
  try {
    const take = await openSearches(module, SLICE_MILLISECONDS, (id, report) => postMessage({ id, report }));
    onmessage = ({ data: order }) => take(order);
    postMessage({ isReady: true });
  } catch {
    postMessage({ isReady: false });
  }
};
