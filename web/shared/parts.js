// Starts a part, which is a WebAssembly file and its script. Addresses stay the same from one build to the
// next, so an open tab or a cache may hold files of two builds. tools/parts.js stamps them, and this checks.
import { PROTOCOL } from "#built/parts.js";
import { compile } from "./wasm.js";

/** @import { Part, Script } from "#built/parts.js" */

/** The files on the server no longer suit the script that is running. */
export class Outdated extends Error {
  message = "Tileproof has been updated since this page was loaded. Reload the page.";
}

/**
 * Starts a script with a module, if they belong together and suit this script. Tells whether they did.
 * @param {Script} script
 * @param {WebAssembly.Module} module
 */
export async function startPair(script, module) {
  if (!script.STAMP?.startsWith(PROTOCOL) || WebAssembly.Module.customSections(module, script.STAMP).length === 0) return false;
  await script.default({ module_or_path: module });
  return true;
}

/**
 * Replaces the browser's cached copies, which would otherwise spoil the next visit too.
 * @param {(string | URL)[]} addresses
 */
const refresh = (...addresses) => Promise.allSettled(addresses.map(async (address) => (await fetch(address, { cache: "reload" })).blob()));

/**
 * @template Exports
 * @param {Part<Exports>} part
 * @param {Promise<WebAssembly.Module>} [compiling] Its module, if that was fetched already.
 * @returns {Promise<Exports>}
 */
export async function loadPart(part, compiling = compile(part.wasm())) {
  const wasm = part.wasm();
  // A browser remembers that an import failed, so only the second try can outlive a lost connection.
  const [script, module] = await Promise.all([part.script().catch(() => undefined), compiling]);
  if (script && (await startPair(script, module).catch(() => false))) return script;

  // The query gets past every cache but the offline copy, which answers if it has this protocol.
  const [address, query] = [wasm.href.replace(/_bg\.wasm$/, ".js"), `?for=${PROTOCOL}&at=${Date.now()}`];
  const [fresh, freshModule] = await Promise.all([
    import(/* @vite-ignore */ /* webpackIgnore: true */ address + query).catch(() => {
      throw new Error(`${address} could not be loaded.`);
    }),
    compile(new URL(query, wasm)),
  ]);
  if (await startPair(fresh, freshModule)) {
    refresh(address, wasm, new URL("worker.js", address));
    return fresh;
  }
  await refresh(import.meta.url);
  throw new Outdated();
}
