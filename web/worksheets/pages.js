// Lays out the printed pages. Lengths are in millimetres, and fit both A4 and Letter.
import { drawing, element } from "./dom.js";

/** @import { Diagram, Handout, Key } from "./prover.js" */
/** @import { Sheet } from "./store.js" */
/** @typedef {{ number: number, title: string, handout: Handout, key?: Key }} Item */

const BOARDS = { width: 180, height: 160, gap: 6 };
const TILE = { smallest: 6.5, largest: 20, inKey: 10 };
const KEY_PICTURE = { beside: 84, below: 140, mostTilesBeside: 20 };
/** A QR code whose modules are smaller than this does not survive a photocopier. */
const SMALLEST_MODULE = 0.42;
const CODE = { smallest: 28, largest: 50 };
/** @type {Record<string, string>} Any other verdict names the winner. */
const VERDICTS = { possible: "Possible", impossible: "Impossible", unknown: "Unknown", none: "", first: "Go first", second: "Go second" };

/**
 * The largest tiles at which the copies fit, with fewer copies if a pencil would not fit the tiles.
 * @param {Handout} handout
 * @param {number} wanted
 * @returns {{ copies: number, columns: number, tile: number }}
 */
function layOut(handout, wanted) {
  const [copies, [width, height]] = [handout.blank ? wanted : 1, handout.start.tiles];
  const grids = [1, 2, 3].filter((columns) => copies % columns === 0).map((columns) => {
    const rows = copies / columns;
    const across = (BOARDS.width - BOARDS.gap * (columns - 1)) / columns / width;
    const down = (BOARDS.height - BOARDS.gap * (rows - 1)) / rows / height;
    return { copies, columns, tile: Math.min(across, down, TILE.largest) };
  });
  const best = grids.reduce((best, grid) => (grid.tile >= best.tile ? grid : best));
  return best.tile < TILE.smallest && copies > 1 ? layOut(handout, Math.max(1, copies - 2)) : best;
}

/** Each diagram is parsed once, however many copies are made. @type {WeakMap<Diagram, Element>} */
const originals = new WeakMap();

/** @type {(diagram: Diagram, tile: number) => Element} */
function toScale(diagram, tile) {
  const original = originals.get(diagram) ?? drawing(diagram.svg);
  originals.set(diagram, original);
  const [picture, { tiles }] = [/** @type {Element} */ (original.cloneNode(true)), diagram];
  picture.setAttribute("width", `${(tiles[0] * tile).toFixed(2)}mm`);
  picture.setAttribute("height", `${(tiles[1] * tile).toFixed(2)}mm`);
  return picture;
}

/** @type {(diagram: Diagram, longest: number, tile: number) => Element} */
const fitted = (diagram, longest, tile) => toScale(diagram, Math.min(tile, longest / Math.max(...diagram.tiles)));

/**
 * Whether it has a QR code that a phone can read from paper.
 * @param {Handout} handout
 */
export const hasCode = ({ code }) => code !== null && (code.side + 8) * SMALLEST_MODULE <= CODE.largest;

/** @param {Handout} handout */
function qrCode(handout) {
  if (!handout.code || !hasCode(handout)) return "";
  // Scanners need a margin of four modules.
  const side = handout.code.side + 8;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 ${side} ${side}" role="img"
    aria-label="QR code of the pupil’s link"><path d="${handout.code.path}"/></svg>`;
  const code = toScale({ svg, tiles: [side, side] }, Math.max(SMALLEST_MODULE, CODE.smallest / side));
  return element("div.code", code, "Play it on a screen");
}

/** @type {(item: Item, tag: string) => HTMLElement} */
const headingOf = ({ number, title }, tag) => element(tag, `${number}. ${title}`);

/** @param {Item} item */
const questionOf = ({ title, handout }) => (title === handout.question ? "" : element("p.question", handout.question));

/** @param {Handout} handout */
function pieceList({ pieces }) {
  const shown = pieces.map(({ piece, count }) => element("span", count === null ? "" : `${count} ×`, fitted(piece, 16, 4)));
  return shown.length > 0 ? element("p.piece-list", "Pieces:", ...shown) : "";
}

/** @type {(item: Item, sheet: Sheet) => HTMLElement} */
function problemPage(item, sheet) {
  const { handout } = item;
  const { copies, columns, tile } = layOut(handout, sheet.copies);
  const boards = Array.from({ length: copies }, (_, index) => toScale((index > 0 && handout.blank) || handout.start, tile));
  const words = element("div", headingOf(item, "h2"), questionOf(item), element("p.rules", handout.rules.join(" ")), pieceList(handout));
  return element(
    "article.page.problem",
    element("p.running", element("span", sheet.heading), element("span.name", "Name")),
    element("div.task", words, qrCode(handout)),
    element(`div.boards.across-${columns}`, ...boards),
    element("p.prompt", "Your answer, and how you know:"),
    element("div.lines", ...Array.from({ length: 16 }, () => element("div"))),
  );
}

/** @type {(item: Item, sheet: Sheet) => HTMLElement} */
function cutOuts(item, sheet) {
  const { tile } = layOut(item.handout, sheet.copies);
  const copies = item.handout.cutOuts.flatMap(({ piece, count }) => Array.from({ length: count }, () => toScale(piece, tile)));
  return element("section", headingOf(item, "h3"), element("div.cut", ...copies));
}

/** @param {Item} item */
function keyEntry(item) {
  const { key } = item;
  const verdict = element("p.verdict", key ? (key.number ?? VERDICTS[key.verdict] ?? `The ${key.verdict} wins`) : "Not worked out yet");
  const heading = [headingOf(item, "h3"), questionOf(item), verdict];
  const reason = element("p", (key?.proof?.claim ?? key?.sentences ?? []).join(" "));
  const steps = key?.proof ? [element("p.first-hint", `A first hint: ${key.proof.hint}`), drawing(key.proof.steps)] : [];
  if (!key?.diagram) return element("section", ...heading, reason, ...steps);
  const place = Math.max(...key.diagram.tiles) > KEY_PICTURE.mostTilesBeside ? "below" : "beside";
  const picture = fitted(key.diagram, KEY_PICTURE[place], TILE.inKey);
  return element(`section.${place}`, ...(place === "beside" ? [picture, ...heading] : [...heading, picture]), reason, ...steps);
}

/**
 * A page for each problem, then the cut-outs, then the key. Each of those starts a new page.
 * @param {Item[]} items
 * @param {Sheet} sheet
 */
export function pagesOf(items, sheet) {
  const pages = items.map((item) => problemPage(item, sheet));
  const running = () => element("p.running", sheet.heading);
  const withPieces = items.filter(({ handout }) => sheet.hasCutOuts && handout.cutOuts.length > 0);
  if (withPieces.length > 0) {
    const sections = withPieces.map((item) => cutOuts(item, sheet));
    pages.push(element("article.page.cut-outs", running(), element("h2", "Pieces to cut out"), ...sections));
  }
  if (sheet.hasKey && items.length > 0) {
    pages.push(element("article.page.key", running(), element("h2", "Teacher’s key"), ...items.map(keyEntry)));
  }
  return pages;
}
