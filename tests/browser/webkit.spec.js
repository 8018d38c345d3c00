// A smoke test in Safari's engine. It is a recent one: the lint is what holds the code to the oldest supported Safari.
import { test as base, expect, fragmentOf, sceneIn } from "./support/app.js";
import { MUTILATED, tag } from "./support/scenes.js";
import { WebKit } from "./support/webkit.js";

const [ARROW_UP, ENTER] = ["\uE013", "\uE007"];

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const webkit = new WebKit();
    try {
      await webkit.start();
      await use(webkit);
    } finally {
      await webkit.stop();
    }
  },
});
test.skip(process.platform !== "linux", "WebKitGTK runs on Linux alone.");

/** Runs in the page. The text and the middle of a part of the app or of the figure, once it is there. */
function partOf(selector, name) {
  const root = document.querySelector("[data-tileproof-app], tile-proof")?.shadowRoot;
  const part = [...(root?.querySelectorAll(selector) ?? [])].find(({ textContent }) => !name || textContent === name);
  if (!part) return null;
  part.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = part.getBoundingClientRect();
  return { text: part.textContent, x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. */
function coloursOnBoard() {
  const canvas = document.querySelector("[data-tileproof-app], tile-proof").shadowRoot?.querySelector(".stage canvas[width]");
  return canvas ? new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size : 0;
}

/** Lays a domino with the mouse and another with the keys, and then asks for the proof. */
async function playAndProve(webkit, moves, button) {
  await expect.poll(() => webkit.evaluate(coloursOnBoard), { timeout: 60_000 }).toBeGreaterThan(3);
  const { x, y } = await webkit.evaluate(partOf, ".stage canvas");
  await webkit.drag({ x: x + 15, y: y + 15 });
  await expect.poll(moves).toHaveLength(1);
  for (const key of [ARROW_UP, ARROW_UP, ENTER]) await webkit.press(key);
  await expect.poll(moves).toHaveLength(2);
  await webkit.drag(await webkit.evaluate(partOf, "button", button));
  await expect.poll(async () => (await webkit.evaluate(partOf, ".verdict"))?.text, { timeout: 60_000 }).toContain("108 places");
}

test("the app plays and proves in WebKit", async ({ origin, webkit }) => {
  await webkit.open(`${origin}/${fragmentOf(MUTILATED)}`);
  await playAndProve(webkit, async () => sceneIn(await webkit.evaluate(() => location.href)).moves ?? [], "Impossible");
});

test("a figure plays and proves in WebKit", async ({ server, webkit }) => {
  server.pages.set("/webkit.html", { body: `<!doctype html><script type="module" src="tileproof.js"></script>${tag("cover")}` });
  await webkit.open(`${server.origin}/webkit.html`);
  await playAndProve(webkit, () => webkit.evaluate(() => document.querySelector("tile-proof").scene.moves ?? []), "Why?");
  expect((await webkit.evaluate(partOf, ".fault")).text).toBe("");
});
