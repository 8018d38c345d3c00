// Scenes with short attributes in them. Only the prover of every game reads those, which keeps the app and figures light.
import { askOnce } from "../worker/client.js";

/** A tag, its words, or JSON with text where the long form never has any. */
const SHORT = /<tile-proof\s|^\s*[a-z][a-z\s]+=|"(board|holes|colours|start|pieces|empty|policeman|robber|names|marks|view)"\s*:\s*"(?!(all|checkerboard)")|"goal"\s*:\s*"(?!(one|equal|all|checkerboard|path|tour|longest|pack|cover|block|peace|guard|beetles)")|"moves"\s*:\s*"[^"]*(,|[a-z]\d)/i;

/**
 * Any other text comes back as it is.
 * @param {string} text
 * @returns {Promise<string>}
 */
export const lengthened = async (text) => (SHORT.test(text) && !/^\S*&s=/.test(text) ? askOnce("unpack", text) : text);
