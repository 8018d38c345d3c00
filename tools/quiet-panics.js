// Makes every panic in a module trap at once, so that wasm-opt can drop the code that words it. The app keeps its messages.
import { functionBodies, functionNames } from "./wasm-sections.js";

/** The library's functions that start a panic, and the hook that would print it. None of them returns to its caller's work. */
const PANICS =
  /^(core::panicking::|std::panicking::panic_(with_hook|handler)|core::cell::panic_|core::(option|result)::\w+_failed|core::(str|slice)::.*_fail(_rt)?$|alloc::(raw_vec::(handle_error|capacity_overflow)|alloc::handle_alloc_error)$|console_error_panic_hook::hook$)/;
const [NO_LOCALS, UNREACHABLE, NOP, END] = [0, 0, 1, 11];

/**
 * @param {Buffer<ArrayBuffer>} original As the linker left it, with its names.
 * @returns {Buffer<ArrayBuffer>} A copy, in which those functions are as long as they were and only trap.
 */
export function withQuietPanics(original) {
  const module = Buffer.from(original);
  const names = functionNames(module);
  functionBodies(module).forEach((body, index) => {
    // The two ways of mangling a name each leave a hash in it.
    const name = names.get(index)?.replace(/\[[\da-f]+\]|::h[\da-f]{16}$/g, "") ?? "";
    if (!PANICS.test(name)) return;
    body.fill(NOP).set([NO_LOCALS, UNREACHABLE]);
    body[body.length - 1] = END;
  });
  return module;
}
