// What the command writes for LaTeX, set by pdfLaTeX.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "../browser/support/app.js";
import { ROOT } from "../browser/support/server.js";
import { test } from "./project.js";

let command;

test.beforeAll(() => {
  test.setTimeout(600_000);
  // The same flags as the native tests use, so that their build is used again.
  const printed = execFileSync("cargo", ["build", "--locked", "--bin", "tileproof", "--message-format=json"], { cwd: ROOT, encoding: "utf8", maxBuffer: 1e8 });
  command = printed.trim().split("\n").map((line) => JSON.parse(line)).findLast(({ executable }) => executable).executable;
});

function typeset(project, tex) {
  project.write({ "page.tex": tex });
  const log = project.run("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "page.tex"]);
  expect(log).not.toMatch(/Overfull|Missing character/);
  return log;
}

const inColumns = (body) => String.raw`\documentclass[twocolumn]{article}\usepackage{tikz}\begin{document}${body}\end{document}`;

test("the handout is set in two columns with no overfull line", ({ project }) => {
  const tex = project.run("bash", [join(ROOT, "examples/handout.sh")], { env: { ...process.env, TILEPROOF: command } });
  expect(tex).toContain("twocolumn");
  expect(typeset(project, tex)).toContain("2 pages");
});

const SCENES = [
  String.raw`game=cover board=10x10 pieces=T overlay=proof marks="text \{$%#_^~& é α₁ at c3" statement="50% of $x_1$"`,
  "game=meet start='900000,5 900003,5' names='Zoë, Łukasz' colours=01/10",
  "game=pegs start=6x6 overlay=proof",
  "game=chase board=9x9 overlay=colours",
  "game=crossout board=5x4 overlay=colours",
  "game=angel variant=guardians",
  "game=board tiling=cairo board='hexagon 2' overlay=fewest coordinates",
  "game=board board=1x40",
];

test("every game's figure and proof fits a column", ({ project }) => {
  const parts = SCENES.flatMap((scene) => [["render", "--format", "tikz"], ["solve", "--format", "tex"]].map((words) => project.run(command, [...words, scene])));
  typeset(project, inColumns(parts.join("\n\\clearpage\n")));
});

test("a figure is as wide as was asked, and no wider", ({ project }) => {
  const scenes = [...SCENES, "game=board board=1000000000x1000000000"];
  scenes.forEach((scene, index) => project.write({ [`f${index}.tex`]: project.run(command, ["render", "--format", "tikz", "--width", "5cm", scene]) }));
  const log = typeset(project, inColumns(`${scenes.map((_, index) => String.raw`\sbox0{\input{f${index}}}\typeout{WIDTH \the\wd0}`).join("\n")}x`));
  const widths = [...log.matchAll(/WIDTH ([\d.]+)pt/g)].map(([, points]) => (Number(points) * 2.54) / 72.27);
  expect(widths).toHaveLength(scenes.length);
  expect(widths.filter((width) => width > 5 || width < 4.9)).toEqual([]);
});
