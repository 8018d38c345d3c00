// The element's attributes, and the properties that stand for them.
import { ATTRIBUTES_BY_GAME } from "#built/games.js";

export const GAME_ATTRIBUTES = [...new Set(Object.values(ATTRIBUTES_BY_GAME).flat())];

/** The attributes that describe a scene. The game's own reader knows which belong to it. */
export const SCENE_ATTRIBUTES = ["game", "tiling", "board", "holes", "wrap", "colours", "moves", ...GAME_ATTRIBUTES];
/** A change of these, or of `move`, starts afresh. */
export const SOURCES = ["scene", "src", ...SCENE_ATTRIBUTES];
/** A change of these opens the reader's position again. */
export const OPTIONS = ["mode", "controls", "overlay", "pupil"];
const FLAGS = ["digits", "coordinates", "trail"];
/** What an author adds to a scene from any source. A change of these too keeps the reader's position. The title comes first. */
export const MARKUP = ["title", "statement", "names", "marks", "view", ...FLAGS];
/** These change while the game runs. */
export const LOOKS = ["caption", "theme", "app", "projector"];
export const ATTRIBUTES = [...SOURCES, "move", ...OPTIONS, ...MARKUP, ...LOOKS];

const SWITCHES = ["pupil", "projector"];
/** Those that may hold a number, `true` or `false`. */
const VALUES = [...GAME_ATTRIBUTES, ...FLAGS];

/** @type {(element: Element, names: string[]) => (string | null)[][]} */
export const pairs = (element, names) => names.filter((name) => element.hasAttribute(name)).map((name) => [name, element.getAttribute(name)]);

/**
 * What joins an array's items. Nobody writes a dot in a piece of one row, so such a list is the rows of one piece.
 * @type {(name: string, items: unknown[]) => string}
 */
function separator(name, items) {
  if (typeof items[0] === "number") return ",";
  return name === "pieces" && !/^[#\s]*\.[#.\s]*$/.test(items.join("")) ? ", " : "\n";
}

/** @type {(element: Element, name: string) => boolean} */
export const isOn = (element, name) => !/^\s*(false|no|off|0)\s*$/i.test(element.getAttribute(name) ?? "false");

/**
 * The attribute that a property's value stands for, or `null` for none.
 * @param {string} name
 * @param {unknown} value
 */
function written(name, value) {
  if (value === null || value === undefined) return null;
  if (value === true && SWITCHES.includes(name)) return "";
  if (value === true && name === "controls") return null;
  if (value === false && ["controls", "engine"].includes(name)) return "none";
  // Leaving out a rule such as `reflect` would turn it on.
  if (value === false) return VALUES.includes(name) ? "false" : null;
  const isJson = Array.isArray(value) && (name === "names" || (["marks", "moves"].includes(name) && typeof value[0] !== "string"));
  if (isJson) return JSON.stringify(value);
  if (Array.isArray(value)) return value.join(separator(name, value));
  return String(value);
}

/**
 * @param {Element} element
 * @param {string} name
 */
function read(element, name) {
  if (SWITCHES.includes(name)) return isOn(element, name);
  const text = element.getAttribute(name);
  if (text === null || !(name === "move" || VALUES.includes(name))) return text;
  return /^\s*(true|false|0|-?[1-9]\d*)?\s*$/.test(text) ? JSON.parse(text.trim() || "true") : text;
}

/**
 * Gives a class a property for each attribute, unless it has a member of that name.
 * @param {HTMLElement} prototype
 */
export function defineProperties(prototype) {
  for (const name of ATTRIBUTES.filter((name) => !(name in prototype))) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return read(this, name);
      },
      set(value) {
        const text = written(name, value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
}

/**
 * A page may set properties before the class is defined, and they would hide its setters.
 * @param {Element} element
 */
export function adoptEarlyProperties(element) {
  for (const name of Object.keys(element).filter((name) => ATTRIBUTES.includes(name))) {
    const value = Reflect.get(element, name);
    if (Reflect.deleteProperty(element, name)) Reflect.set(element, name, value);
  }
}
