// Keeps a whole copy of the site, which is used only when the network fails. So an update is never
// held back, and one page never mixes files from two builds.

/** @type {{ version: string, files: string[] } | undefined} The build puts this at the top of the file. */
const BUILD = Reflect.get(globalThis, "TILEPROOF_BUILD");
const FOLDER = new URL(".", location.href).href;
const PREFIX = `tileproof ${FOLDER} `;
const CACHE = PREFIX + BUILD?.version;
const FILES = new Set(BUILD?.files.map((name) => FOLDER + name));

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void }} WorkerEvent */
/** @type {{ addEventListener(type: string, listener: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} */
const worker = Object(globalThis);

async function fill() {
  await (await caches.open(CACHE)).addAll([...FILES].map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([...older.map((name) => caches.delete(name)), worker.clients.claim()]);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = async () => (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  if (FILES.has(address)) event.respondWith(fetch(event.request).catch(kept));
});
