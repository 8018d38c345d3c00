// Fetches and compiles WebAssembly, with a message that names the cause when that fails.

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * @param {URL} url
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url) {
  if (url.protocol === "file:" && typeof process === "object") {
    return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  }
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Error(
      "WebAssembly is barred here. If the page has a content security policy, its script-src needs 'wasm-unsafe-eval'.",
    );
  }
  const response = await fetch(url).catch(() => {
    throw new Error(`${url} could not be fetched. From another origin it needs an Access-Control-Allow-Origin header.`);
  });
  if (!response.ok) throw new Error(`${url} could not be loaded: the server answered ${response.status}.`);
  // Streaming is refused unless the host names the type correctly.
  const compiling =
    response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  return compiling.catch(() => {
    throw new Error(`${url} is not the WebAssembly file that was expected.`);
  });
}
