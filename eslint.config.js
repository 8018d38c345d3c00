import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import { scripts } from "./tools/old-browsers/scripts.js";
import { styles } from "./tools/old-browsers/styles.js";

export default [
  { ignores: [".tools", "dist", "target", "test-results"] },
  { plugins: { css, "old-browsers": { rules: { scripts, styles } } } },
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["web/**/*.js"],
    // Later syntax would stop the oldest supported Safari.
    languageOptions: { ecmaVersion: 2023, globals: { ...globals.browser, process: "readonly" } },
    rules: { "old-browsers/scripts": "error", "old-browsers/styles": "error" },
  },
  { files: ["web/**/*.css"], language: "css/css", rules: { "old-browsers/styles": "error" } },
  { files: ["*.js", "tools/**/*.js"], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node, and send functions into the page.
  { files: ["bench/**/*.js", "tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
