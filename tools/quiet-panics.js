// Makes every panic in a module trap at once, and blanks the code and the constants that only word one. The app keeps its messages.
import { withoutSections } from "./wasm-sections.js";
import { itemsOf } from "./wasm-symbols.js";

/**
 * The library's functions that start a panic, and the hook that would print it. None of them returns to its caller's work.
 * Both ways of mangling a name write each part of its path after its length.
 */
const PANICS =
  /^(_ZN|_RI?(N[a-z])+Cs\w+?_)(4core(9panicking|4cell\d+panic_|(6option|6result)\d+\w+_failed$|(3str|5slice)\w*_fail(_rt)?$)|3std9panicking\d+panic_(with_hook|handler)|5alloc(7raw_vec\d+(handle_error|capacity_overflow)|5alloc\d+handle_alloc_error)$|24console_error_panic_hook4hook)/;
const [NO_LOCALS, UNREACHABLE, NOP, END] = [0, 0, 1, 11];

/**
 * @param {Buffer<ArrayBuffer>} original As the linker left it, with its relocations.
 * @returns A copy without those, in which everything is where it was. What is blank costs nothing after wasm-opt.
 */
export function withQuietPanics(original) {
  const module = Buffer.from(original);
  const items = itemsOf(module);
  const isPanic = (/** @type {typeof items[0]} */ item) => item.isFunction && PANICS.test(item.name);
  const needed = new Set(items.filter((item) => item.isExported));
  // A set that grows while it is gone through yields the newcomers too.
  for (const item of needed) item.uses.forEach((used) => used && !isPanic(used) && needed.add(used));
  const kept = [...needed].map(({ bytes }) => [bytes, Buffer.from(bytes)]);
  for (const { bytes, isFunction } of items) {
    bytes.fill(isFunction ? NOP : 0);
    if (isFunction) {
      bytes.set([NO_LOCALS, UNREACHABLE]);
      bytes[bytes.length - 1] = END;
    }
  }
  kept.forEach(([bytes, copy]) => bytes.set(copy));
  return withoutSections(module, /^(linking|reloc\.)/);
}
