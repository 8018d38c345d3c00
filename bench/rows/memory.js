// The memory of the example post, once all of its figures have been in view.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/site.js";
import { withBrowser } from "../support/browser.js";
import { heading, row, size } from "../support/report.js";

/** @import { Browser } from "@playwright/test" */

const POST = readFileSync(join(ROOT, "examples", "post.html"), "utf8");
const SETTLING_MILLISECONDS = 3000;

/**
 * The resident bytes of the largest renderer, which is the page's.
 * @param {Browser} browser
 */
async function residentBytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const listed = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return 1024 * Math.max(...listed.trim().split(/\s+/).map(Number));
}

async function eightFigures() {
  const pages = { "The post without its script": POST.replace(/<script.*<\/script>/, ""), "The post": POST };
  heading("Page", "Figures drawn", "Scripts, wasm, workers and DOM", "Canvas pixels", "Its whole process");
  for (const [name, body] of Object.entries(pages)) {
    await withBrowser({ "/post.html": body }, async (browser, origin) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(`${origin}/post.html`);
      for (const figure of await page.locator("tile-proof").all()) {
        await figure.scrollIntoViewIfNeeded();
        await figure.evaluate((figure) => Reflect.get(figure, "ready"));
      }
      await page.waitForTimeout(SETTLING_MILLISECONDS);
      const { bytes } = await page.evaluate(() => Reflect.get(performance, "measureUserAgentSpecificMemory").call(performance));
      const areas = await page.locator("canvas[width]").evaluateAll((/** @type {HTMLCanvasElement[]} */ all) => all.map(({ width, height }) => width * height));
      const pixels = areas.reduce((sum, area) => sum + area, 0);
      row(name, String(areas.length), size(bytes), size(4 * pixels), size(await residentBytes(browser)));
    });
  }
}

export const IN_BROWSER = { memory: eightFigures };
