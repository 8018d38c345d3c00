// Frameworks assign a scene again at each render. This tells when that asks for nothing new.

/** @param {string | null | undefined} text */
function parse(text) {
  try {
    const scene = JSON.parse(text ?? "");
    return scene?.game ? { version: 1, moves: [], undone: [], ...scene } : undefined;
  } catch {
    // It is a link, or a mistake that its reader will name.
  }
}

/** @type {(a: any, b: any) => boolean} */
function isEqual(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

/**
 * Whether a scene is the one given before, the one on show, or the first with the moves of the second.
 * @param {string | null | undefined} text
 * @param {string | null | undefined} given
 * @param {string | undefined} shown
 */
export function isSameScene(text, given, shown) {
  if (!text) return false;
  if (text === given) return true;
  const [scene, before, now] = [text, given, shown].map(parse);
  return scene !== undefined && [before, now, before && now && { ...before, moves: now.moves }].some((other) => isEqual(scene, other));
}
