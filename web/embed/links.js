// Links, packed and unpacked by the browser's own zlib. That keeps one out of each figure's download.
import { askOnce } from "../worker/client.js";

/** Anything larger is left to the prover, whose limits then apply. */
const MOST_UNPACKED = 8_000_000;

/** @param {Uint8Array<ArrayBuffer>} packed */
async function inflate(packed) {
  let length = 0;
  const limit = new TransformStream({
    transform: (chunk, output) => ((length += chunk.length) > MOST_UNPACKED ? output.error() : output.enqueue(chunk)),
  });
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
}

/**
 * The JSON in a link. The prover reads those that are mangled or damaged, and names the cause.
 * @param {string} link
 * @returns {Promise<string>}
 */
export async function unpack(link) {
  try {
    const payload = /(?:^|[#&])s=([\w-]+)(?:&|$)/.exec(link.trim().replace(/^.*#/, ""))?.[1] ?? "";
    const packed = Uint8Array.from(atob(payload.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
    // A link may end in one byte of padding.
    return await inflate(packed).catch(() => inflate(packed.slice(0, -1)));
  } catch {
    return askOnce("unpack", link);
  }
}

/**
 * What follows the `#` in a link to a scene.
 * @param {string} json
 */
export async function fragmentOf(json) {
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `s=${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}
