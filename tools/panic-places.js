// Blanks the file, line and column of each panic in a module, which stable Rust has no flag for. The app keeps them.
import { dataSegments } from "./wasm-sections.js";

/** A `core::panic::Location` is four words: the address and length of a path, a line and a column. */
const LOCATION = 16;

/**
 * @param {Buffer} original As the linker left it, with its constants in one segment.
 * @returns {Buffer} A copy, in which every panic is at line 0 of a file without a name.
 */
export function withoutPanicPlaces(original) {
  const module = Buffer.from(original);
  const [{ address, bytes }] = dataSegments(module);
  const constants = Buffer.from(bytes);
  for (let at = 0; at + LOCATION <= constants.length; at += 4) {
    const [start, length] = [constants.readUInt32LE(at) - address, constants.readUInt32LE(at + 4)];
    // Only the path of a Location ends in a zero byte that its length leaves out.
    if (start < 0 || length > 1000 || !/^[ -~]+\.rs\0$/.test(constants.toString("latin1", start, start + length + 1))) continue;
    bytes.fill(0, start, start + length).fill(0, at, at + LOCATION);
  }
  return module;
}
