// Each recipe in the guide, built from the guide's own code and then played.
import MarkdownIt from "markdown-it";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, started } from "../browser/support/app.js";
import { ROOT, serve } from "../browser/support/server.js";
import { examplesIn, test as base } from "./project.js";

const recipe = (heading) => examplesIn(join(ROOT, "docs/guide/recipes.md"), heading);
const HEAD = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

const test = base.extend({
  /** Serves a folder of the project, and opens a page of it. */
  visit: async ({ app, project }, use) => {
    let host;
    await use(async (folder, path = "/") => {
      host?.close();
      host = await serve(join(project.folder, folder));
      host.pages.set("/favicon.ico", { body: " " });
      await app.page.goto(host.origin + path);
    });
    await app.page.goto("about:blank");
    host?.close();
  },
});

const movesOf = (figure) => figure.evaluate((element) => element.scene.moves ?? []);

/** Lays two dominoes on a square board that lacks two corners, and then asks why it cannot be covered. */
async function playAndProve(app, side = 8) {
  for (const row of [1, 2]) {
    await app.canvas.scrollIntoViewIfNeeded();
    await app.sightBoard("square", [[0, 0], [side - 1, side - 1]]);
    await app.click([1, row]);
    await expect.poll(() => movesOf(app.page.locator("tile-proof"))).toHaveLength(row);
  }
  await app.press("Why?");
  await expect(app.verdict).toContainText(`${2 * side * (side - 1) - 4} places`);
}

test("plain HTML", async ({ app, project, visit }) => {
  project.unzip(".");
  project.write({ "index.html": HEAD + recipe("Plain HTML")[0] });
  await visit(".");
  await playAndProve(app);
});

test("Markdown, with a picture on several lines or on one", async ({ app, project, visit }) => {
  project.unzip(".");
  const [post] = recipe("Markdown");
  for (const text of [post, post.replace(/<div>.*/s, '<tile-proof game="cover" pieces="domino" board="###./####/####/.###"></tile-proof>')]) {
    project.write({ "index.html": HEAD + new MarkdownIt({ html: true, typographer: true }).render(text) });
    await visit(".");
    await playAndProve(app, 4);
  }
});

test("Hugo", async ({ app, project, visit }) => {
  cpSync(join(ROOT, "examples/hugo"), project.folder, { recursive: true });
  project.unzip("static");
  project.write({ "content/_index.md": `---\ntitle: A post\n---\n${recipe("Hugo")[0]}` });
  project.run("hugo", []);
  await visit("public");
  await playAndProve(app);
});

test("Jekyll, in a folder of its host", async ({ app, project, visit }) => {
  const [head, post] = recipe("Jekyll");
  project.unzip("assets");
  project.write({
    "_config.yml": "baseurl: /blog",
    "_layouts/post.html": `${HEAD}${head}{{ content }}`,
    "_posts/2020-01-01-dominoes.md": `---\nlayout: post\n---\n${post}`,
  });
  project.run("jekyll", ["build", "--destination", "_site/blog"]);
  await visit("_site", "/blog/2020/01/01/dominoes.html");
  await playAndProve(app);
});

function runPandoc(project, text) {
  project.unzip(".");
  project.write({ "post.md": text });
  // The option's name before Pandoc 2.19.
  const embed = project.run("pandoc", ["--help"]).includes("--embed-resources") ? "--embed-resources" : "--self-contained";
  project.run("pandoc", ["post.md", "--standalone", embed, "--metadata=title:A post", "--output=index.html"]);
}

test("Pandoc, embedding its resources", async ({ app, project, visit }) => {
  runPandoc(project, recipe("Pandoc")[0]);
  await visit(".");
  await playAndProve(app);
});

test("a script that Pandoc has inlined says so", async ({ app, page, project, visit }) => {
  runPandoc(project, recipe("Pandoc")[0].replace(/>import (".*");/, " src=$1>"));
  await visit(".");
  await expect(page.locator(".fault")).toContainText("must not be inlined");
  // The figure asks for several files, and one may yet be missed after its message.
  await page.goto("about:blank");
  expect(app.faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
});

test("Quarto, as a site and embedding its resources", async ({ app, project, visit }) => {
  test.skip(spawnSync("quarto", ["--version"]).status !== 0, "Quarto is not installed.");
  project.unzip(".");
  project.write({ "index.qmd": recipe("Quarto")[0] });
  project.run("quarto", ["render", "index.qmd", "--metadata", "embed-resources:true"]);
  await visit(".");
  await playAndProve(app);
  project.write({ "_quarto.yml": "project:\n  type: website\n" });
  project.run("quarto", ["render"]);
  await visit("_site");
  await playAndProve(app);
});

for (const [where, example] of [
  ["the guide", () => recipe("React")],
  ["the package's README", () => examplesIn(join(ROOT, "web/npm/README.md"), "In React 19")],
]) {
  test(`React, as in ${where}, with a handler that sets state`, async ({ app, page, project, visit }) => {
    project.installTarball();
    for (const name of ["react", "react-dom", "scheduler"]) cpSync(join(ROOT, "node_modules", name), join(project.folder, "node_modules", name), { recursive: true });
    project.write({
      "index.html": `${HEAD}<div></div><script type="module" src="main.jsx"></script>`,
      "Puzzle.jsx": example()[0],
      "main.jsx": `import { createRoot } from "react-dom/client";
        import Puzzle from "./Puzzle.jsx";
        createRoot(document.querySelector("div")).render(<Puzzle />);`,
    });
    await build({ root: project.folder, configFile: false, logLevel: "error" });
    await visit("dist");
    await playAndProve(app);
    await expect(page.getByText("Dominoes placed: 2")).toBeVisible();
  });
}

test.describe("reveal.js", () => {
  test.use({ hasTouch: true, viewport: { width: 1000, height: 800 } });
  test.beforeEach(async ({ project, visit }) => {
    project.unzip(".");
    cpSync(join(ROOT, "node_modules/reveal.js/dist"), join(project.folder, "reveal"), { recursive: true });
    project.write({ "index.html": HEAD + recipe("reveal.js")[0] });
    await visit(".");
  });

  test("keeps its slide while the board is dragged and keyed, and turns it once the board is left", async ({ app, page }) => {
    const [title, figure] = ["h3", "tile-proof"].map((part) => page.locator(`.present ${part}`));
    await started(page.locator("tile-proof"));
    app.canvas = figure.locator(".stage canvas");
    // A click has this board drawn after the next slide's, and only the last drawing is seen.
    await app.settle();
    await app.canvas.click();
    await app.sightBoard("square", [[0, 0], [6, 6]]);
    await app.touch(...(await Promise.all([5, 4.5, 4, 3.5, 3].map(async (x) => [await app.point([x, 3])]))));
    await expect.poll(() => movesOf(page.locator("tile-proof").first())).toHaveLength(1);
    await expect(title).toHaveText("Pegs");
    await app.click([3, 3]);
    await app.keys("ArrowRight", "Space");
    await expect(title).toHaveText("Pegs");
    await title.click();
    await app.keys("ArrowRight");
    await expect(title).toHaveText("Cover");
  });

  test("shows the whole of a proof", async ({ app, page }) => {
    await expect(page.locator(".present h3")).toHaveText("Pegs");
    await app.keys("ArrowRight");
    await page.locator(".present").getByRole("button", { name: "Why?" }).click();
    await expect(app.verdict).toContainText("108 places");
    // The card moves beside the board a frame after it appears.
    await page.locator(".present [data-cards]").waitFor();
    await app.verdict.hover({ position: { x: 40, y: 20 } });
    await page.mouse.wheel(0, 2000);
    await expect(app.verdict.locator("> *").last()).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".present h3")).toHaveText("Cover");
  });
});
