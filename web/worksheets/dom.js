// Builds elements for the gallery and the worksheets. Strings always go in as text.

/**
 * @param {string} name A tag, and perhaps classes, as in "p.rules".
 * @param {(Node | string)[]} children
 */
export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children);
  return made;
}

/**
 * Something that the built page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page lacks ${selector}`);
}

/** @param {string} svg A document that the prover drew. */
export const drawing = (svg) => document.importNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement, true);

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error)).replace(/\.?$/, ".");
