// Someone else's project, in a folder outside the checkout, and the docs' examples to put in it.
import { unzipSync } from "fflate";
import MarkdownIt from "markdown-it";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base } from "../browser/support/app.js";
import { ROOT } from "../browser/support/server.js";

const PACKAGES = join(ROOT, "target", "packages");
const packaged = (ending) => join(PACKAGES, readdirSync(PACKAGES).find((name) => name.endsWith(ending)));

class Project {
  folder = mkdtempSync(join(tmpdir(), "tileproof-"));

  write(files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), contents);
    }
  }

  run(command, words, options = {}) {
    return execFileSync(command, words, { cwd: this.folder, encoding: "utf8", stdio: "pipe", ...options });
  }

  installTarball() {
    this.write({ "package.json": '{"private": true, "type": "module"}' });
    this.run("npm", ["install", "--offline", "--no-audit", "--no-fund", packaged(".tgz")]);
  }

  unzip(into) {
    const files = Object.entries(unzipSync(readFileSync(packaged(".zip"))));
    this.write(Object.fromEntries(files.map(([name, bytes]) => [join(into, name), bytes])));
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const project = new Project();
    await use(project);
    rmSync(project.folder, { recursive: true });
  },
});

/** The blocks of code under one heading of a Markdown file. */
export function examplesIn(file, heading) {
  const tokens = new MarkdownIt().parse(readFileSync(file, "utf8"), {});
  const headingOf = (index) => tokens[tokens.slice(0, index).findLastIndex(({ type }) => type === "heading_open") + 1].content;
  const blocks = tokens.filter(({ type }, index) => type === "fence" && headingOf(index) === heading);
  if (blocks.length === 0) throw new Error(`${file} has no code under "${heading}"`);
  return blocks.map(({ content }) => content);
}
