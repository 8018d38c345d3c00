// A plain static host on loopback, for the built site or any other folder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { unescape } from "node:querystring";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
/**
 * Each of these serves the same files. The last two are hosts that mishandle wasm.
 * Only under /cors/, which may come before any of them, can another origin use the files.
 */
const FOLDERS = /^\/(cors\/)?(a\/b\/|tileproof\.js\/|wrong-type\/|no-wasm\/)?/;

/** `pages` holds a test's own pages by path, each as `{ body, headers }`. */
export async function serve(folder = process.env.TILEPROOF_SITE ?? join(ROOT, "dist")) {
  const pages = new Map();

  async function find(path) {
    if (pages.has(path)) return pages.get(path).body;
    if (path.startsWith("/no-wasm/") && path.endsWith(".wasm")) return null;
    return readFile(join(folder, path.replace(FOLDERS, ""))).catch(() => null);
  }

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    const path = posix.normalize(unescape(pathname)).replace(/\/$/, "/index.html");
    const body = await find(path);
    if (!body && (await find(`${path}/index.html`))) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
    const type = path.startsWith("/wrong-type/") && path.endsWith(".wasm") ? "application/octet-stream" : TYPES[extname(path)];
    const cors = path.startsWith("/cors/") && { "access-control-allow-origin": "*" };
    response.writeHead(body ? 200 : 404, { "content-type": type ?? "text/plain", ...cors, ...pages.get(path)?.headers }).end(body || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, pages, close };
}
