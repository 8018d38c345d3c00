// A plain static server on loopback, for the built site or any other folder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
/** Each of these serves the same files. The last two are hosts that mishandle wasm. */
const FOLDERS = /^\/(a\/b\/|tileproof\.js\/|wrong-type\/|no-wasm\/)?/;

/** `pages` holds a test's own pages by path, each as `{ body, headers }`. */
export async function serve(folder = process.env.TILEPROOF_SITE ?? join(ROOT, "dist")) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const isLost = path.startsWith("/no-wasm/") && path.endsWith(".wasm");
    const body = pages.get(path)?.body ?? (!isLost && (await readFile(join(folder, path.replace(FOLDERS, ""))).catch(() => null)));
    const type = path.startsWith("/wrong-type/") && path.endsWith(".wasm") ? "application/octet-stream" : TYPES[extname(path)];
    const headers = { "content-type": type ?? "text/plain", "access-control-allow-origin": "*", ...pages.get(path)?.headers };
    response.writeHead(body ? 200 : 404, headers).end(body || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, pages, close };
}
