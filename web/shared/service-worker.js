// Keeps a whole copy of one build of the site. The network is tried first, so an update is never held back.

/** @type {{ version: string, protocol: string, files: [address: string, digest: string][] } | undefined} The build puts this at the top. */
const BUILD = Reflect.get(globalThis, "TILEPROOF_BUILD");
const FOLDER = new URL(".", location.href).href;
const PREFIX = `tileproof ${FOLDER} `;
const CACHE = PREFIX + BUILD?.version;
const DIGESTS = new Map(BUILD?.files.map(([name, digest]) => [FOLDER + name, digest]));
/** A file that takes longer than this to arrive has stalled. */
const PATIENCE_MILLISECONDS = 3000;
/** After a stall the network is left alone this long, so that a page waits once and not for each of its files. */
const REST_MILLISECONDS = 20_000;

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void }} WorkerEvent */
/** @type {{ addEventListener(type: string, listener: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} */
const worker = Object(globalThis);
let stalledAt = -Infinity;

/** Fails if a new build or a portal's sign-in page comes in the middle, and the older copy then stays. */
async function fill() {
  // Hosts add to HTML, so only code is held to its digest.
  const requests = [...DIGESTS].map(
    ([address, digest]) => new Request(address, { cache: "no-cache", integrity: /\.(js|wasm)$/.test(address) ? `sha256-${digest}` : "" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([...older.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/**
 * The network's answer, if it is the file itself and has come whole.
 * @param {Request} request
 */
async function download(request) {
  const response = await fetch(request);
  await response.clone().blob();
  return response.ok && !response.redirected ? response : undefined;
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // shared/parts.js names a protocol when it was given files that do not suit it.
  const wanted = new URL(request.url).searchParams.get("for");
  if (!kept || (wanted && wanted !== BUILD?.protocol && request.mode !== "navigate")) return fetch(request);
  // Some hosts redirect `embed.html` to `embed`, and a browser will not show a response that remembers it.
  const copy = new Response(kept.body, kept);
  if (wanted || Date.now() - stalledAt < REST_MILLISECONDS) return copy;
  /** @type {Promise<"stalled">} */
  const stall = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, "stalled"));
  const response = await Promise.race([download(request).catch(() => undefined), stall]);
  if (response !== "stalled") return response ?? copy;
  stalledAt = Date.now();
  return copy;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (DIGESTS.has(address)) event.respondWith(answer(event.request, address));
});
