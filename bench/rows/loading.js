// A first visit on a slow connection: the app and a figure, beside a JSXGraph board.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/site.js";
import { withBrowser } from "../support/browser.js";
import { race } from "../support/programs.js";
import { heading, row, size, time, times } from "../support/report.js";

/** @import { Browser } from "@playwright/test" */

/** 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for each request. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const JSXGRAPH = join(ROOT, ".tools", "jsxgraph", "node_modules", "jsxgraph", "distrib");
const HEAD = '<!doctype html><link rel="icon" href="data:,">';

const FIGURE = `${HEAD}<script type="module" src="tileproof.js"></script>
  <tile-proof game="meet" board="8x8" start="a1 e4" style="width: 500px"></tile-proof>`;

/** The same board and two pieces to drag, with no rules. */
const BOARD = `${HEAD}<link rel="stylesheet" href="jsxgraph.css"><script src="jsxgraphcore.js"></script>
  <div id="board" class="jxgbox" style="width: 500px; height: 500px"></div>
  <script>
    const board = JXG.JSXGraph.initBoard("board", { boundingbox: [-0.5, 7.5, 7.5, -0.5] });
    board.suspendUpdate();
    for (let at = 0; at < 64; at++) {
      const [x, y] = [at % 8, at >> 3];
      board.create("curve", [[x - 0.5, x + 0.5, x + 0.5, x - 0.5], [y - 0.5, y - 0.5, y + 0.5, y + 0.5]], { fillColor: "tan" });
    }
    for (const place of [[0, 0], [4, 3]]) board.create("point", place, { size: 12, snapToGrid: true });
    board.unsuspendUpdate();
    drawn();
  </script>`;

/** Runs in the page. Tileproof's board has its listeners before it first writes a piece's letter. */
function awaitFirstFrame() {
  const shown = new Promise((resolve) => {
    const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    const pen = CanvasRenderingContext2D.prototype;
    const { fillText } = pen;
    pen.fillText = function (...parts) {
      pen.fillText = fillText;
      drawn();
      fillText.apply(this, parts);
    };
    Reflect.set(window, "drawn", drawn);
  });
  Reflect.set(window, "shown", shown);
}

/**
 * @param {Browser} browser
 * @param {string} address
 */
async function visit(browser, address) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW);
  await page.addInitScript(awaitFirstFrame);
  await page.goto(address, { waitUntil: "commit" });
  const reply = await page.evaluate(async () => {
    const milliseconds = await Reflect.get(window, "shown");
    const files = /** @type {PerformanceResourceTiming[]} */ (["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)));
    return { answer: files.reduce((bytes, file) => bytes + file.encodedBodySize, 0), seconds: milliseconds / 1000 };
  });
  await page.close();
  return reply;
}

function besideJsxGraph() {
  const library = ["jsxgraphcore.js", "jsxgraph.css"].map((name) => [`/${name}`, readFileSync(join(JSXGRAPH, name))]);
  const pages = { "A JSXGraph board": "board.html", "A figure of Meet": "figure.html", "The app": "index.html" };
  return withBrowser({ "/figure.html": FIGURE, "/board.html": BOARD, ...Object.fromEntries(library) }, async (browser, origin) => {
    const visits = await race(5, ...Object.values(pages).map((path) => () => visit(browser, `${origin}/${path}`)));
    heading("First visit", "Download, gzipped", "Of JSXGraph's", "Playable after", "Of JSXGraph's");
    for (const [index, name] of Object.keys(pages).entries()) {
      const { answer: bytes, seconds } = visits[index];
      row(name, size(bytes), times(bytes / visits[0].answer), time(seconds), times(seconds / visits[0].seconds));
    }
  });
}

export const IN_BROWSER = { loading: besideJsxGraph };
