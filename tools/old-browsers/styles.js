// An ESLint rule: styles use nothing that a supported browser lacks, unless they give a fallback.
import { parse, walk } from "@eslint/css-tree";
import { FEATURES, complaint } from "./support.js";

/** @import { Rule } from "eslint" */
/** @import { Feature } from "./support.js" */

const { properties, selectors, types, "at-rules": atRules } = FEATURES.css;
/** The tables group functions by what they make, such as a colour. */
const FUNCTIONS = new Map([...Object.values(types), types].flatMap((group) => Object.entries(group)));
/** A browser that lacks one of these has no use for it: it has no mouse, or no forced colours. */
const HARMLESS = ["cursor", "resize", "forced-color-adjust"];
/** A style sheet in a script starts a line with a selector, a brace and a declaration. */
const LOOKS_LIKE_CSS = /^[^{}<>\n]+\{\s*[\w-]+:[^{}]+;/m;

/**
 * The features that one node of a style sheet uses, each with its name.
 * @param {any} node
 * @param {any} within The declaration and rule that enclose it.
 * @returns {[string, Feature | undefined][]}
 */
function featuresOf(node, { declaration, rule }) {
  const { name, property, unit } = node;
  /** @type {[string, Feature][]} */
  const nesting = rule ? [["Nesting", selectors.nesting]] : [];
  switch (node.type) {
    case "Rule":
      return nesting;
    case "Atrule":
      return [[`@${name}`, atRules[name]], ...nesting];
    case "Feature":
      return [[`(${name})`, atRules.media[name]]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[`:${name}`, selectors[name]]];
    case "Declaration":
      return [[property, properties[property]]];
    case "Identifier":
      return [[`${declaration?.property}: ${name}`, properties[declaration?.property]?.[name]]];
    case "Dimension":
      return [[`The unit ${unit}`, types.length[unit]]];
    case "Function":
      return node.children.first?.name === "from" ? [[`${name}(from …)`, types.color.rgb.relative_syntax]] : [[`${name}()`, FUNCTIONS.get(name)]];
    default:
      return [];
  }
}

/**
 * Whether the block also sets this property with a prefix, or earlier. An earlier value is no help to one that
 * sets or reads a variable, since that is not found to be wrong until it has already won.
 * @param {any} declaration
 * @param {any} block
 * @param {string} text
 */
function hasFallback(declaration, block, text) {
  if (!declaration || !block) return false;
  const { property, loc } = declaration;
  /** @type {any[]} */
  const others = block.children.toArray();
  const isLate = property.startsWith("--") || text.slice(loc.start.offset, loc.end.offset).includes("var(");
  const earlier = others.slice(0, others.indexOf(declaration));
  return others.some((other) => other.property === `-webkit-${property}`) || (!isLate && earlier.some((other) => other.property === property));
}

/**
 * @param {Rule.RuleContext} context
 * @param {string} text
 * @param {number} line The line of the file on which the text starts.
 */
function check(context, text, line) {
  walk(parse(text, { positions: true, parseCustomProperty: true, line }), function (/** @type {any} */ node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (HARMLESS.includes(node.property)) return this.skip;
    // A name with a prefix is meant for one browser.
    if (/^-[a-z]/.test(node.property ?? node.name)) return;
    for (const [name, feature] of featuresOf(node, this)) {
      const message = complaint(name, feature);
      if (message && !hasFallback(node.type === "Declaration" ? node : this.declaration, this.block, text)) context.report({ loc: node.loc.start, message });
    }
  });
}

/** @type {Rule.RuleModule} */
export const styles = {
  create: (context) => ({
    StyleSheet: () => check(context, context.sourceCode.text, 1),
    TemplateLiteral({ quasis, loc }) {
      // What is filled in stands for whole rules at the start of a line, and elsewhere for a word.
      const text = quasis.map(({ value: { raw }, tail }) => (tail || raw.endsWith("\n") ? raw : `${raw}x`)).join("");
      for (const { 0: sheet, index } of text.includes("<style") ? text.matchAll(/(?<=<style.*>)[^<]*/g) : text.matchAll(/^.*/gs)) {
        if (LOOKS_LIKE_CSS.test(sheet)) check(context, sheet, (loc?.start.line ?? 1) + text.slice(0, index).split("\n").length - 1);
      }
    },
  }),
};
