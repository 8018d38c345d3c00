// The few ways in which a lesson's scripts find and make elements.
import { make } from "../embed/appearance.js";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const made = make("button", "", new Text(label));
  made.addEventListener("click", onClick);
  return made;
}
