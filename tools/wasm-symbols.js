// The functions and constants of a module that was linked with --emit-relocs, and which refers to which.
// The format is that of Linking.md in WebAssembly's tool conventions.
import { dataSegments, functionBodies, section, sectionsOf } from "./wasm-sections.js";

const [EXPORT_SECTION, SYMBOL_TABLE] = [7, 8];
const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const [IS_UNDEFINED, HAS_OWN_NAME] = [0x10, 0x40];
/** The kind of relocation that names a type and no symbol, and the kinds that end in an addend. */
const [OF_TYPE, WITH_ADDEND] = [6, [3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25]];

/** @typedef {{ name: string, bytes: Buffer, isFunction: boolean, isExported: boolean, uses: (Item | undefined)[] }} Item */

/**
 * @param {Buffer<ArrayBuffer>} module
 * @returns {(Item | undefined)[]} By symbol. Nothing stands for one that has no bytes in the module.
 */
function symbols(module) {
  const [bodies, segments, exports, linking] = [functionBodies(module), dataSegments(module), section(module, EXPORT_SECTION), section(module, "linking")];
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === "function").length;
  const exported = new Set(exports.list(() => [exports.sized(), exports.number(), exports.number()]).flatMap(([, kind, index]) => (kind === FUNCTION ? [index] : [])));
  linking.number();
  const [{ reader }] = linking.sections().filter(({ id }) => id === SYMBOL_TABLE);
  return reader.list(() => {
    const [kind, flags] = [reader.number(), reader.number()];
    const isDefined = !(flags & IS_UNDEFINED);
    if (kind === DATA) {
      const name = reader.sized().toString();
      const [segment, start, length] = isDefined ? [reader.number(), reader.number(), reader.number()] : [-1, 0, 0];
      return segments[segment] && { name, bytes: segments[segment].bytes.subarray(start, start + length), isFunction: false, isExported: false, uses: [] };
    }
    const index = reader.number();
    const name = kind !== SECTION && (isDefined || flags & HAS_OWN_NAME) ? reader.sized().toString() : "";
    return kind === FUNCTION && isDefined ? { name, bytes: bodies[index - imported], isFunction: true, isExported: exported.has(index), uses: [] } : undefined;
  });
}

/**
 * Several items may share their bytes.
 * @param {Buffer<ArrayBuffer>} module
 */
export function itemsOf(module) {
  const [all, sections] = [symbols(module), sectionsOf(module)];
  /** @type {Map<number, number>} The symbol that is referred to at each place. */
  const references = new Map();
  for (const reader of ["reloc.CODE", "reloc.DATA"].map((name) => section(module, name))) {
    const start = sections[reader.number()].reader.bytes.byteOffset;
    reader.list(() => {
      const [kind, offset, symbol] = [reader.number(), reader.number(), reader.number()];
      if (WITH_ADDEND.includes(kind)) reader.number();
      if (kind !== OF_TYPE) references.set(start + offset, symbol);
    });
  }
  const items = all.filter((item) => item !== undefined);
  for (const { bytes, uses } of items) {
    for (let at = bytes.byteOffset; at < bytes.byteOffset + bytes.length; at++) {
      const symbol = references.get(at);
      if (symbol !== undefined) uses.push(all[symbol]);
    }
  }
  return items;
}
