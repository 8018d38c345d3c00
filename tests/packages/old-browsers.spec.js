// The built site against the oldest supported browsers, and whether the lint for them catches what it should.
import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FEATURES, OLDEST, lacking } from "../../tools/old-browsers/support.js";
import { DIST, ROOT, siteFiles } from "../../tools/site.js";

/** Binaryen's name for each feature of WebAssembly that Rust uses by default, and MDN's. */
const WASM_FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  multivalue: "multi-value",
  "mutable-globals": "api",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
};
const eslint = new ESLint({ cwd: ROOT });

/** What the lint would say of a file in web/. */
async function complaints(text, name) {
  const [{ messages }] = await eslint.lintText(text, { filePath: join(ROOT, "web", name) });
  return messages.filter(({ fatal, ruleId }) => fatal || ruleId?.startsWith("old-browsers/")).map(({ message }) => message);
}

test("the lint catches scripts and styles that are too new, unless they have a fallback", async () => {
  for (const [name, text, expected] of [
    ["a.js", "URL.canParse(a)", "URL.canParse is missing from Safari 16.4"],
    ["a.js", "Promise.withResolvers()", "Promise.withResolvers"],
    ["a.js", "requestIdleCallback(a)", "requestIdleCallback"],
    ["a.js", "document.startViewTransition(a)", "startViewTransition"],
    ["a.js", "a.checkVisibility()", "checkVisibility"],
    ["a.js", "a.union(b)", "union"],
    ["a.js", "a.values().map(b)", ".map"],
    ["a.js", "/[a--b]/v", "Parsing error"],
    ["a.js", "const style = `a { color: light-dark(${a}, red); }`", "light-dark()"],
    ["a.js", "const page = `<p><style>\na { text-wrap: balance; }</style>`", "text-wrap"],
    ["a.css", "a { color: light-dark(red, blue) }", "light-dark() is missing from Safari 16.4"],
    ["a.css", "a { --ink: red; --ink: light-dark(red, blue) }", "light-dark()"],
    ["a.css", "a { color: rgb(from red r g b) }", "rgb(from"],
    ["a.css", "a { b { color: red } }", "Nesting"],
    ["a.css", "a:popover-open { color: red }", ":popover-open"],
    ["a.css", "@starting-style { a { color: red } }", "@starting-style"],
    ["a.css", "a { user-select: none }", "user-select"],
  ]) {
    expect.soft((await complaints(text, name)).join(), text).toContain(expected);
  }
  for (const [name, text] of [
    ["a.js", "URL.canParse?.(a); typeof requestIdleCallback; Object.values(a).map(b); a.at(-1)"],
    ["a.css", "a { color: red; color: light-dark(red, blue); user-select: none; -webkit-user-select: none }"],
    ["a.css", "@supports (color: light-dark(red, blue)) { a { --ink: light-dark(red, blue) } }"],
  ]) {
    expect.soft(await complaints(text, name), text).toEqual([]);
  }
});

test("the scripts through which Rust reaches the browser use nothing too new", async () => {
  const scripts = siteFiles().filter((name) => name.endsWith(".js")).map((name) => readFileSync(join(DIST, name), "utf8"));
  const generated = scripts.filter((text) => text.includes("__wbg_"));
  expect(generated.length).toBeGreaterThan(2);
  // They use this one only after checking for it.
  for (const text of generated) expect(await complaints(text.replaceAll("Symbol.dispose", "undefined"), "a.js")).toEqual([]);
});

test("the WebAssembly needs no feature that an old browser lacks", () => {
  for (const name of Object.values(WASM_FEATURES)) expect([name in FEATURES.webassembly, lacking(FEATURES.webassembly[name])]).toEqual([true, []]);
  const allowed = Object.keys(WASM_FEATURES);
  const modules = siteFiles().filter((name) => /(app|cover).*\.wasm$/.test(name));
  expect(modules.length).toBeGreaterThan(1);
  for (const name of modules) {
    // It fails on an instruction that is not allowed, and also prints the features that the module declares.
    const words = [join(DIST, name), "--mvp-features", ...allowed.map((feature) => `--enable-${feature}`), "--print-features", "--quiet"];
    const used = execFileSync(join(ROOT, "node_modules/.bin/wasm-opt"), words, { encoding: "utf8" }).match(/(?<=--enable-).*/g);
    // Binaryen names a part of bulk memory and a part of reference types apart.
    expect([...allowed, "bulk-memory-opt", "call-indirect-overlong"], name).toEqual(expect.arrayContaining(used));
  }
});

test("the docs name the browsers that the lint holds to", () => {
  const names = new Intl.ListFormat("en-GB").format(OLDEST.map(({ name }) => name));
  for (const file of ["docs/guide/recipes.md", "web/npm/README.md"]) expect(readFileSync(join(ROOT, file), "utf8").replace(/\s+/g, " ")).toContain(names);
});
