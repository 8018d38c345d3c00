// What is handed to other people, used from outside the checkout as they would use it.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { expect, started } from "../browser/support/app.js";
import { MUTILATED, SAMPLES } from "../browser/support/scenes.js";
import { ROOT, serve } from "../browser/support/server.js";
import { examplesIn, test } from "./project.js";

const readmeIn = (project) => join(project.folder, "node_modules/tileproof/README.md");

async function expectProofAt(app, address) {
  await app.page.goto(address);
  await app.page.locator('[holes="a1 h8"]').first().scrollIntoViewIfNeeded();
  await app.page.locator('[holes="a1 h8"]').getByRole("button", { name: "Why?" }).click();
  await expect(app.verdict).toContainText("32 sand cells");
  expect(app.page.workers()).toHaveLength(1);
}

async function expectProofIn(app, folder, path = "/") {
  const { origin, pages, close } = await serve(folder);
  pages.set("/favicon.ico", { body: " " });
  await expectProofAt(app, origin + path).finally(close);
}

test("the tarball works in a fresh Vite project, served and built", async ({ app, project }) => {
  project.installTarball();
  const head = '<!doctype html><link rel="icon" href="data:,">';
  project.write({ "index.html": head + examplesIn(readmeIn(project), "In a page")[0] });
  const config = { root: project.folder, configFile: false, logLevel: "error" };
  const server = await (await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })).listen();
  await expectProofAt(app, server.resolvedUrls.local[0]).finally(() => app.page.goto("about:blank").then(() => server.close()));
  await build(config);
  await expectProofIn(app, join(project.folder, "dist"));
  await expect(app.page.getByRole("link"), "there is no app to open").toHaveCount(0);
});

test("the tarball's README runs in Node, and links to nothing that is left behind", ({ project }) => {
  project.installTarball();
  project.write({ "main.js": examplesIn(readmeIn(project), "In Node")[0] });
  expect(project.run("node", ["main.js"])).toMatch(/^impossible\n./);
  expect(readFileSync(join(project.folder, "proof.svg"), "utf8")).toMatch(/^<svg/);
  expect(readFileSync(readmeIn(project), "utf8")).not.toMatch(/\]\((?!https:|#)|docs\//);
});

test("each game that the README gives as an example starts", async ({ post }) => {
  const rows = [...readFileSync(join(ROOT, "web/npm/README.md"), "utf8").matchAll(/^\| `(\w+)` \|.*\? \| `(.*)` \|$/gm)];
  // A branch of a game goes by its variant.
  const ids = rows.map(([, game, attributes]) => /variant="(\w+)"/.exec(attributes)?.[1] ?? game);
  expect(ids.sort()).toEqual(Object.keys(SAMPLES).sort());
  await started(await post(rows.map(([, game, attributes]) => `<tile-proof game="${game}" ${attributes}></tile-proof>`).join("")));
});

test("the tarball solves and draws in Node, with types", ({ project }) => {
  project.installTarball();
  project.write({
    "main.ts": `import { type Scene, renderSvg, sizes, solve } from "tileproof";
      const scene: Scene = ${JSON.stringify(MUTILATED)};
      console.log((await solve(scene)).verdict, (await renderSvg(scene)).slice(0, 4), String((await sizes(scene, { upTo: 4 })).whole));
      // @ts-expect-error There is no such game.
      await solve({ game: "chess" }).catch((error) => console.log(error.message));`,
  });
  project.run(join(ROOT, "node_modules/.bin/tsc"), ["main.ts", "--strict", "--module", "nodenext", "--target", "es2022"]);
  expect(project.run("node", ["main.js"])).toMatch(/^impossible <svg true\ngame: unknown game "chess"/);
});

test("code written against the released types still compiles", ({ project }) => {
  project.installTarball();
  cpSync(join(ROOT, "tests/packages/released-usage.ts"), join(project.folder, "main.ts"));
  const words = ["main.ts", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), words, { cwd: project.folder, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the zip serves the example post", async ({ app, project }) => {
  project.unzip(".");
  cpSync(join(ROOT, "examples/post.html"), join(project.folder, "post.html"));
  await expectProofIn(app, project.folder, "/post.html");
});

test("the Hugo shortcode builds a working post", async ({ app, page, project }) => {
  cpSync(join(ROOT, "examples/hugo"), project.folder, { recursive: true });
  project.unzip("static");
  project.run("hugo", []);
  await expectProofIn(app, join(project.folder, "public"));
  await expect(page.locator("figcaption").first()).toHaveText("Two corners gone & 62 < 64");
  await expect(page.locator("script")).toHaveCount(1);
});

test("a base address given to the build is where links point, with no warning", async ({ app, page, project }) => {
  cpSync(join(ROOT, "dist"), project.folder, { recursive: true });
  const script = `import { bundleScripts } from "${pathToFileURL(join(ROOT, "tools/scripts.js"))}";
    import { baseAddress } from "${pathToFileURL(join(ROOT, "tools/site.js"))}";
    await bundleScripts(".", { base: baseAddress() });`;
  project.run("node", ["--input-type=module", "-e", script], { env: { ...process.env, TILEPROOF_BASE: "https://example.org/maths" } });
  const { origin, close } = await serve(project.folder);
  await page.goto(origin);
  await app.press("Share");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/^https:\/\/example\.org\/maths\/#s=/);
  await expect(page.getByRole("dialog")).not.toContainText("localhost");
  close();
});

test.describe("with Cargo", () => {
  test.describe.configure({ mode: "serial", timeout: 900_000 });
  const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target", "outside") };

  /** A repository of the files as they now are, so that this also tests what is not yet committed. */
  function publish(project) {
    for (const name of ["Cargo.toml", "Cargo.lock", "bench", "crates", "tests/released-api", "web"]) cpSync(join(ROOT, name), join(project.folder, "origin", name), { recursive: true });
    const git = (...words) => project.run("git", ["-C", "origin", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...words]);
    git("init");
    git("add", ".");
    git("commit", "--no-gpg-sign", "-m", "Snapshot");
    return pathToFileURL(join(project.folder, "origin")).href;
  }

  test("cargo install --git gives a working command", ({ project }) => {
    project.run("cargo", ["install", "--git", publish(project), "tileproof", "--locked", "--profile", "unoptimised", "--root", "."], { env });
    expect(project.run("bin/tileproof", ["solve", "-"], { input: JSON.stringify(MUTILATED) })).toMatch(/^impossible\n/);
  });

  test("core is a dependency of a no_std crate", ({ project }) => {
    project.write({
      "Cargo.toml": `[package]\nname = "bare"\nedition = "2024"\n[workspace]\n[dependencies]\ntileproof-core = { git = "${publish(project)}" }\n`,
      // If anything brought in the standard library, its panic handler would clash with this one.
      "src/lib.rs": `#![no_std]
        pub fn tilings() -> usize { tileproof_core::Tiling::all().count() }
        #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }`,
    });
    const messages = project.run("cargo", ["build", "--target", "wasm32-unknown-unknown", "--message-format", "json"], { env });
    expect(JSON.parse(messages.trim().split("\n").at(-1))).toEqual({ reason: "build-finished", success: true });
  });
});
