// Reads the sections of a WebAssembly module that the build rearranges.

const [CODE_SECTION, DATA_SECTION, FUNCTION_NAMES] = [10, 11, 1];

/**
 * The entries of a section, each of which ends in bytes that follow their length.
 * @param {Buffer} module Or a custom section that is itself made of sections, from `start` on.
 * @param {number} id
 * @param {number} before How many numbers come before that length.
 * @returns {{ numbers: number[], bytes: Buffer }[]} The bytes are the module's own, not a copy.
 */
function entries(module, id, before, start = 8) {
  let at = start;
  /** @returns {number} An unsigned LEB128. */
  const number = () => (module[at] < 128 ? module[at++] : module[at++] - 128 + 128 * number());
  while (module[at++] !== id) at = number() + at;
  number();
  return Array.from({ length: number() }, () => {
    const [numbers, length] = [Array.from({ length: before }, number), number()];
    return { numbers, bytes: module.subarray(at, (at += length)) };
  });
}

/** @param {Buffer} module */
export const functionBodies = (module) => entries(module, CODE_SECTION, 0).map(({ bytes }) => bytes);

/**
 * What memory holds at the start. Each segment opens with its flags, `i32.const`, its address and `end`.
 * @param {Buffer} module
 */
export const dataSegments = (module) => entries(module, DATA_SECTION, 4).map(({ numbers, bytes }) => ({ address: numbers[2], bytes }));

/**
 * The name of each function, by its place among the bodies.
 * @param {Buffer<ArrayBuffer>} module
 */
export function functionNames(module) {
  const compiled = new WebAssembly.Module(module);
  const imported = WebAssembly.Module.imports(compiled).filter(({ kind }) => kind === "function").length;
  const names = entries(Buffer.from(WebAssembly.Module.customSections(compiled, "name")[0]), FUNCTION_NAMES, 1, 0);
  return new Map(names.map(({ numbers, bytes }) => [numbers[0] - imported, bytes.toString()]));
}
