// Small builders. Text is only ever set as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @type {(label: string, onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);

/** @type {(size: number[]) => string} */
export const named = (size) => size.join(" × ");

/**
 * Gives an element a fill and an ink for each theme, or takes them away.
 * @param {HTMLElement} element
 * @param {[string, string][] | null} colours
 */
export function tint(element, colours) {
  const values = colours?.flat() ?? [];
  ["--fill", "--on-fill", "--dark-fill", "--on-dark-fill"].forEach((name, at) => element.style.setProperty(name, values[at] ?? ""));
  element.classList.toggle("unknown", !colours);
}

/** A tick reads better than the sign that paper has. @type {(sign: string) => string} */
export const onScreen = (sign) => (sign === "+" ? "✓" : sign);
