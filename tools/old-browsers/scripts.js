// An ESLint rule: scripts use nothing that a supported browser lacks, unless they first ask whether it is there.
import { FEATURES, complaint, lacking } from "./support.js";

/** @import { Rule } from "eslint" */
/** @import { Feature } from "./support.js" */

const { api, javascript, webassembly } = FEATURES;
const OWNERS = /** @type {Map<string, any>} */ (new Map(Object.entries({ ...javascript.builtins, ...api, WebAssembly: webassembly.api })));
const WINDOW = ["window", "self", "globalThis"];
/** Globals that are the one object of a class. */
const INSTANCES = new Map(["Document", "Navigator", "History", "Location", "Crypto", "Performance", "Screen"].map((name) => [name.toLowerCase(), name]));
const MAKES_ITERATOR = ["keys", "values", "entries", "matchAll"];

/** @type {(owner: string | undefined, name: string) => Feature | undefined} */
const memberOf = (owner, name) => OWNERS.get(owner ?? "")?.[name];
/** @type {(name: string) => Feature | undefined} */
const globalNamed = (name) => OWNERS.get(name) ?? memberOf("Window", name);

/** @type {Map<string, Feature[]>} Every standard member of each name, whatever its class. */
const MEMBERS = new Map();
for (const owner of OWNERS.values()) {
  for (const name of Object.keys(owner)) {
    if (owner[name].__compat?.status?.standard_track) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), owner[name]]);
  }
}

/**
 * The feature that `object.name` stands for. Types are not known here, so most objects are judged by the member's
 * name: it counts if no class has it in old browsers, and it is not a plain word that our own objects might use.
 * @param {any} node
 * @param {string | undefined} global The object's name, if it is a global.
 * @returns {Feature | undefined}
 */
function featureOf({ object, property: { name }, parent }, global) {
  if (WINDOW.includes(global ?? "")) return globalNamed(name);
  const known = global && (memberOf(global, `${name}_static`) ?? memberOf(INSTANCES.get(global) ?? global, name));
  if (known) return known;
  if (MAKES_ITERATOR.includes(object.callee?.property?.name) && object.arguments.length === Number(object.callee.property.name === "matchAll")) {
    return memberOf("Iterator", name);
  }
  const members = MEMBERS.get(name) ?? [];
  const isSettled = members.some((member) => !member.__compat?.status?.experimental);
  const isTelling = /[A-Z]/.test(name) || parent.callee?.property?.name === name;
  return isSettled && isTelling && members.every((member) => lacking(member).length > 0) ? members[0] : undefined;
}

/** Whether this use is harmless where the feature is missing: `typeof x`, `x?.()` or `x ?? y`. */
const isCautious = (/** @type {any} */ node) =>
  node.parent.operator === "typeof" ||
  (node.parent.optional && [node.parent.callee, node.parent.object].includes(node)) ||
  (node.parent.operator === "??" && node.parent.left === node);

/** @type {Rule.RuleModule} */
export const scripts = {
  create(context) {
    /** @type {Set<unknown>} */
    const globals = new Set();
    /** @type {(node: any, name: string, feature: Feature | undefined) => void} */
    const check = (node, name, feature) => {
      const message = complaint(name, feature);
      if (message && !isCautious(node)) context.report({ node, message });
    };
    return {
      Program(program) {
        const { through, variables } = context.sourceCode.getScope(program);
        for (const { identifier } of [...through, ...variables.flatMap(({ defs, references }) => (defs.length > 0 ? [] : references))]) {
          globals.add(identifier);
          check(identifier, identifier.name, globalNamed(identifier.name));
        }
      },
      "MemberExpression[computed=false][property.type='Identifier']"(/** @type {any} */ node) {
        const global = globals.has(node.object) ? node.object.name : undefined;
        check(node, `${global ?? ""}.${node.property.name}`, featureOf(node, global));
      },
    };
  },
};
