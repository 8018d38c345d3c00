// Reads the sections of a WebAssembly module that the build rearranges. All bytes are the module's own, not copies.

const [CUSTOM_SECTION, CODE_SECTION, DATA_SECTION, HEADER] = [0, 10, 11, 8];

/** Reads from the start of some bytes on. */
export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @returns {number} An unsigned LEB128. */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes that follow their length. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * Items that follow their count.
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** The rest as sections. Each has a reader of its contents, which is past the name of a custom one. */
  sections() {
    const all = [];
    while (this.at < this.bytes.length) {
      const [start, id, reader] = [this.at, this.number(), new Reader(this.sized())];
      all.push({ id, name: id === CUSTOM_SECTION ? reader.sized().toString() : "", reader, whole: this.bytes.subarray(start, this.at) });
    }
    return all;
  }
}

/** @param {Buffer} module */
export const sectionsOf = (module) => new Reader(module.subarray(HEADER)).sections();

/**
 * @param {Buffer} module
 * @param {number | string} key An id, or the name of a custom section.
 */
export function section(module, key) {
  const found = sectionsOf(module).find(({ id, name }) => key === id || key === name);
  if (!found) throw new Error(`The module has no section ${key}.`);
  return found.reader;
}

/**
 * @param {Buffer} module
 * @param {RegExp} names Of custom sections.
 */
export const withoutSections = (module, names) =>
  Buffer.concat([module.subarray(0, HEADER), ...sectionsOf(module).filter(({ name }) => !names.test(name)).map(({ whole }) => whole)]);

/** @param {Buffer} module */
export function functionBodies(module) {
  const code = section(module, CODE_SECTION);
  return code.list(() => code.sized());
}

/**
 * What memory holds at the start. Each segment opens with its flags, `i32.const`, its address and `end`.
 * @param {Buffer} module
 */
export function dataSegments(module) {
  const data = section(module, DATA_SECTION);
  return data.list(() => ({ address: [data.number(), data.number(), data.number(), data.number()][2], bytes: data.sized() }));
}
