// The figure's forms: asking about any size, opening its board, choosing the family of boards, and saving.
import { isOn } from "../embed/attributes.js";
import { fragmentOf } from "../embed/links.js";
import { SITE } from "../shared/site.js";
import { button, make } from "./dom.js";

/** @import { Found, Outline, Size } from "#built/sizes.js" */

const LIMITS = [10, 16, 24, 32, 40];
/** Each file's key, its label and its name. */
const FILES = [
  ["svg", "Table as SVG", "sizes.svg"],
  ["tikz", "Table as TikZ", "sizes-table.tex"],
  ["tex", "All as LaTeX", "sizes.tex"],
  ["md", "All as Markdown", "sizes.md"],
  ["json", "All as JSON", "sizes.json"],
];

/**
 * @param {Outline} outline
 * @param {(size: Size) => void} choose
 */
export function lookUp({ isSquare, least }, choose) {
  const fields = (isSquare ? ["n"] : ["Width", "Height"]).map((name) => {
    const input = make("input", { type: "number", min: String(least), max: "1000000000", step: "1", required: true, placeholder: name });
    input.setAttribute("aria-label", name);
    return input;
  });
  const form = make("form", { className: "row" }, make("span", {}, "Any size:"), ...fields, make("button", {}, "Ask"));
  form.onsubmit = (event) => {
    event.preventDefault();
    choose([fields[0].valueAsNumber, fields[fields.length - 1].valueAsNumber]);
  };
  return form;
}

/**
 * A link to one size in the full page, and its board if that is small enough to play on here.
 * @param {Element} host
 * @param {string} name
 * @param {string} scene A link's fragment.
 * @param {boolean} hasBoard
 */
export function opening(host, name, scene, hasBoard) {
  const site = host.getAttribute("app") ?? SITE;
  const link = make("a", { className: "button", href: site + scene, target: isOn(host, "tools") ? "" : "_blank", hidden: !site }, `Open ${name}`);
  if (!hasBoard) return [link];
  const board = document.createElement("tile-proof");
  for (const own of ["theme", "app"]) if (host.hasAttribute(own)) board.setAttribute(own, host.getAttribute(own) ?? "");
  board.setAttribute("scene", scene);
  // The moves made here go along.
  board.addEventListener("move", async () => (link.href = `${site}#${await fragmentOf(JSON.stringify(board.scene))}`));
  return [link, board];
}

/**
 * These write the element's attributes, which is what makes it start again.
 * @param {Element} host
 * @param {Outline} outline
 * @param {boolean} isAskedForSquares
 */
export function settings(host, { isSquare, least, limit }, isAskedForSquares) {
  const forms = [false, true].map((wanted) => {
    const choice = button(wanted ? "n × n, with any holes" : "Rectangles", () => {
      if (wanted === isSquare) return;
      host.removeAttribute("up-to");
      host.toggleAttribute("squares", wanted);
    });
    choice.setAttribute("aria-pressed", String(wanted === isSquare));
    return Object.assign(choice, { name: `form-${wanted}` });
  });
  const limits = [...new Set([...LIMITS.filter((side) => side >= least), limit])].sort((a, b) => a - b);
  const select = make("select", { name: "limit" }, ...limits.map((side) => make("option", { selected: side === limit }, String(side))));
  select.onchange = () => host.setAttribute("up-to", select.value);
  // A game that is only played on squares has no other form.
  return make("div", { className: "row" }, ...(isSquare && !isAskedForSquares ? [] : forms), make("label", {}, "Sides up to ", select));
}

/**
 * @param {Element} host
 * @param {Found} found
 */
export function saving(host, { files }) {
  const links = FILES.filter(([key]) => files[key]).map(([key, label, download]) =>
    button(label, () => {
      const href = URL.createObjectURL(new Blob([files[key] ?? ""]));
      make("a", { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }),
  );
  // An element that is not a figure can be given the attributes without starting.
  const tag = document.createElement("span");
  for (const { name, value } of host.attributes) if (name !== "tools") tag.setAttribute(name, value);
  const script = `<script type="module" src="${SITE ?? ""}tileproof.js"></script>\n`;
  const value = script + tag.outerHTML.replace(/^<span/, "<tile-sizes").replace(/span>$/, "tile-sizes>");
  const snippet = make("label", {}, "To put this table on your own page:", make("textarea", { readOnly: true, rows: 4, value }));
  return make("details", {}, make("summary", {}, "Save or embed"), make("div", { className: "row" }, ...links), snippet);
}
