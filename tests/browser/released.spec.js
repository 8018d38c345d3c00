// What release 0.1.0 promised to other people's pages and links. Add to this; change nothing that is here.
import { expect, fragmentOf, sceneIn, started, test } from "./support/app.js";
import { DOMINO, MUTILATED, bar } from "./support/scenes.js";

const CHESSBOARD = 'game="cover" board="8x8" holes="a1 h8" pieces="domino"';
const WALK = { game: "meet", size: [5, 5], start: [[0, 0], [4, 0]], moves: [[[1, 0], [3, 0]], [[2, 0], [2, 0]]] };
const json = (scene) => `scene='${JSON.stringify(scene)}'`;
const sceneOf = (figure) => figure.evaluate(async (element) => (await element.ready, element.scene));
const many = (length) => Array(length).fill(expect.anything());

/** Opens a page with one figure, and waits for it to start. */
async function figureWith(post, attributes) {
  const figure = await post(`<tile-proof ${attributes}></tile-proof>`);
  await started(figure);
  return figure;
}

/** How many of a figure's pixels have each opaque colour, by its six hex digits. */
const pixelsOf = (figure) =>
  figure.locator("canvas:visible").first().evaluate((canvas) => {
    const counts = new Map();
    const pixels = new DataView(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    for (let at = 0; at < pixels.byteLength; at += 4) counts.set(pixels.getUint32(at), (counts.get(pixels.getUint32(at)) ?? 0) + 1);
    return Object.fromEntries([...counts].filter(([colour]) => colour % 256 === 255).map(([colour, count]) => [(colour >>> 8).toString(16).padStart(6, "0"), count]));
  });

test("every short attribute is read, and is watched for changes", async ({ page, post }) => {
  const cases = [
    [CHESSBOARD, { size: [8, 8], holes: expect.arrayContaining([[0, 7], [7, 0]]), pieces: [DOMINO] }],
    ['game="meet" tiling="triangle" board="3x3" holes="0,0,1" start="1,1,0 2,2,0"', { tiling: "triangle", holes: [[0, 0, 1]] }],
    ...["cylinder", "torus", "mobius", "klein"].map((wrap) => [`game="meet" board="8x8" wrap="${wrap}" start="a1 e4"`, { wrap, start: [[0, 7], [4, 4]] }]),
    ...["king", "knight", "leaper 1,3"].map((steps) => [`game="meet" board="plane" start="0,0 1,1" steps="${steps}"`, { steps: many(8) }]),
    ['game="meet" start="0,0 1,1" steps="0,1 1,0 -1,-1"', { steps: expect.arrayContaining([[0, 1], [1, 0], [-1, -1]]) }],
    ['game="cover" board="diamond 3" pieces="1x4" rotate="false" reflect="false"', { cells: many(24), pieces: [many(4)], rotate: false, reflect: false }],
    ['game="cover" board="##./###" pieces="2x2, 3x3, L-tromino, ##./.##"', { cells: many(5), pieces: [4, 9, 3, 4].map(many) }],
    ['game="cover" board="8x8" pieces="15 T, 1 square"', { counts: [15, 1] }],
    ['game="cover" tiling="hex" board="triangle 5" pieces="tribone"', { tiling: "hex", cells: many(15), pieces: [many(3)] }],
    ['game="cover" tiling="triangle" board="hexagon 4" pieces="lozenge"', { cells: many(96), pieces: [many(2)] }],
    ['game="pegs" board="english" goal="centre"', { cells: many(33), goal: [[3, 3]] }],
    ['game="pegs" board="4x4" empty="1,0"', { start: many(15) }],
    ['game="pegs" start="6x6"', { start: many(36) }],
    ['game="pegs" start="army 4"', { goal: { reach: many(2) } }],
    ['game="chase" board="9x9" policeman="e4" robber="a2" engine="none"', { policeman: [4, 5], robber: [0, 7], engine: "none" }],
    ['game="crossout" board="4x3" misere engine="both" level="fallible"', { misere: true, engine: "both", level: "fallible" }],
    ['game="angel" power="1" variant="fool"', { power: 1, variant: "fool" }],
    ['game="angel" power="2" spare="1"', { spare: 1 }],
    ['game="angel" variant="nice-devil" nice="false"', { variant: "nice-devil", nice: false }],
  ];
  const figures = await post(cases.map(([attributes]) => `<tile-proof ${attributes}></tile-proof>`).join(""));
  for (const [at, [attributes, keys]] of cases.entries()) expect.soft(await sceneOf(figures.nth(at)), attributes).toMatchObject(keys);
  const names = cases.flatMap(([attributes]) => attributes.replace(/="[^"]*"/g, "").split(" "));
  const watched = await page.evaluate(() => customElements.get("tile-proof").observedAttributes);
  expect(watched).toEqual(expect.arrayContaining([...names, ..."counts scene src mode controls overlay move caption pupil projector theme app".split(" ")]));
  await figures.first().evaluate((figure) => figure.setAttribute("board", "8x9"));
  expect((await sceneOf(figures.first())).size).toEqual([8, 9]);
});

test("scene and src give a scene, and the fallback stands until it has started", async ({ post, server }) => {
  server.pages.set("/released.json", { body: JSON.stringify(MUTILATED) });
  for (const source of [json(MUTILATED), `scene="https://example.org/${fragmentOf(MUTILATED)}"`, 'src="released.json"']) {
    const figure = await post(`<div style="height: 5000px"></div><tile-proof ${source}><i>Fallback</i></tile-proof>`);
    await expect(figure.getByText("Fallback")).toBeVisible();
    expect(await figure.evaluate((element) => element.scene)).toBe(null);
    expect(await sceneOf(figure)).toEqual({ version: 1, ...MUTILATED });
    await expect(figure.getByText("Fallback")).toBeHidden();
  }
});

test("mode, move, overlay, caption and app", async ({ app, post }) => {
  for (const [attributes, played] of [['mode="play"', 2], ['move="1"', 1], ['mode="replay" move="end"', 2], ['mode="replay"', 0]]) {
    expect((await sceneOf(await figureWith(post, `${json(WALK)} ${attributes}`))).moves ?? [], attributes).toHaveLength(played);
  }
  await app.press("Play");
  await expect.poll(async () => (await sceneOf(app.page.locator("tile-proof"))).moves).toEqual(WALK.moves);
  const still = await figureWith(post, `${json(WALK)} mode="still" overlay="two" caption="<b>A walk</b>"`);
  expect((await sceneOf(still)).overlay).toBe("two");
  await expect(still.getByText("<b>A walk</b>")).toBeVisible();
  await expect(still.getByRole("button")).toHaveCount(0);
  for (const [attribute, folder] of [["", `${app.origin}/`], ['app="https://example.org/maths/"', "https://example.org/maths/"]]) {
    const link = await (await figureWith(post, `${json(WALK)} ${attribute}`)).getByRole("link").getAttribute("href");
    expect([link.split("#")[0], sceneIn(link).moves]).toEqual([folder, WALK.moves]);
  }
});

test("each name in controls adds something to press, and a pupil gets no spoiler", async ({ post }) => {
  const controlsOf = (figure) => figure.locator("button, a[href], input").filter({ visible: true });
  for (const name of "undo redo play timeline tools colours hint solve why zoom open paint".split(" ")) {
    await expect(controlsOf(await figureWith(post, `${CHESSBOARD} controls="${name}"`)), name).not.toHaveCount(0);
  }
  for (const attributes of ['controls="none"', 'controls="colours hint solve why" pupil']) {
    const figure = await figureWith(post, `${CHESSBOARD} ${attributes}`);
    await expect(figure.locator("canvas:visible")).toBeVisible();
    await expect(controlsOf(figure), attributes).toHaveCount(0);
  }
});

test("theme and projector", async ({ post }) => {
  const lightness = async (figure) => {
    const counts = Object.entries(await pixelsOf(figure));
    return counts.reduce((sum, [colour, count]) => sum + parseInt(colour.slice(2, 4), 16) * count, 0) / counts.reduce((sum, [, count]) => sum + count, 0);
  };
  const figure = await figureWith(post, `${CHESSBOARD} theme="dark"`);
  await expect.poll(() => lightness(figure)).toBeLessThan(100);
  await figure.evaluate((element) => ((document.body.style.background = "#111"), element.setAttribute("theme", "light")));
  await expect.poll(() => lightness(figure)).toBeGreaterThan(200);
  const height = async () => (await figure.getByRole("button", { name: "Why?" }).boundingBox()).height;
  const usual = await height();
  await figure.evaluate((element) => element.toggleAttribute("projector"));
  await expect.poll(height).toBeGreaterThan(1.2 * usual);
});

test("every CSS variable takes effect", async ({ post }) => {
  const classes = Array.from({ length: 12 }, (_, index) => `colour-${index}`);
  const colours = Object.fromEntries(["paper", "tile", "ink", "accent", ...classes].map((name, at) => [name, `c${at.toString(16)}a0b1`]));
  const variables = Object.entries(colours).map(([name, colour]) => `--tileproof-${name}: #${colour};`).join("");
  const style = `style="width: 400px; ${variables} --tileproof-font: fantasy; --tileproof-radius: 23px; --tileproof-ratio: 0.8; --tileproof-height: 600px"`;
  const drawn = async (figure) => {
    const pixels = await pixelsOf(figure);
    return Object.keys(colours).filter((name) => pixels[colours[name]] > 20);
  };
  const twelve = await figureWith(post, `${json({ game: "cover", size: [18, 14], pieces: [bar(12)], overlay: "proof" })} ${style}`);
  await expect.poll(() => drawn(twelve)).toEqual(expect.arrayContaining(classes));
  const figure = await figureWith(post, `${CHESSBOARD} caption="A caption" ${style}`);
  await figure.locator("canvas:visible").focus();
  await figure.page().keyboard.press("ArrowDown");
  await expect.poll(() => drawn(figure)).toEqual(expect.arrayContaining(["paper", "tile", "accent"]));
  await expect(figure.getByRole("button", { name: "Why?" })).toHaveCSS("color", "rgb(194, 160, 177)");
  for (const part of [figure.getByText("A caption"), figure.getByRole("button", { name: "Why?" })]) await expect(part).toHaveCSS("font-family", "fantasy");
  expect(await figure.locator("*").evaluateAll((all) => all.map((part) => getComputedStyle(part).borderRadius))).toContain("23px");
  const height = async (change) => (await figure.evaluate((element, change) => ((element.style.cssText += change), element.removeAttribute("caption")), change), (await figure.boundingBox()).height);
  expect(await height("")).toBeCloseTo(500, -1);
  expect(await height("--tileproof-height: 300px")).toBeCloseTo(300, -1);
});

test("the element's methods, and the events move, verdict, colouring and fault", async ({ app, page, post }) => {
  const figure = await figureWith(post, json({ ...WALK, moves: [] }));
  await page.evaluate(() => {
    window.heard = { move: [], verdict: [], colouring: [], fault: [] };
    for (const type in window.heard) addEventListener(type, ({ detail }) => window.heard[type].push(detail));
  });
  const heard = (type) => expect.poll(() => page.evaluate((type) => window.heard[type], type));
  const [first, second] = WALK.moves;
  await figure.evaluate(async (element, moves) => {
    for (const move of moves) await element.play(move);
    await element.undo();
    await element.redo();
  }, WALK.moves);
  const [begun, won] = [{ moves: [first], isWon: false }, { moves: [first, second], isWon: true }];
  await heard("move").toMatchObject([begun, won, begun, won]);

  await figure.evaluate((element, scene) => ((element.scene = scene), element.ready), MUTILATED);
  await expect(figure.evaluate((element, move) => element.play(move), DOMINO)).rejects.toThrow();
  await app.press("Why?");
  await heard("verdict").toContainEqual(expect.objectContaining({ verdict: "impossible", explanation: expect.stringContaining("32") }));

  await figure.evaluate((element) => ((element.scene = { game: "crossout", size: [4, 4] }), element.play({ row: 0 })));
  await expect.poll(async () => (await sceneOf(figure)).moves, "the engine replies").toHaveLength(2);

  await figure.evaluate((element, scene) => (element.setAttribute("controls", "paint"), (element.scene = scene), element.ready), { ...MUTILATED, mine: { repeat: [2, 2] } });
  await app.sightBoard("square", [[0, 0], [7, 7]]);
  await app.click([1, 0]);
  await heard("colouring").toContainEqual(expect.objectContaining({ isProof: false, explanation: expect.any(String) }));
  await app.click([0, 1]);
  await heard("colouring").toContainEqual(expect.objectContaining({ isProof: true, explanation: expect.stringContaining("32") }));

  await expect(figure.evaluate((element) => ((element.scene = { game: "chess" }), element.ready))).rejects.toThrow("chess");
  await heard("fault").toMatchObject([{ message: expect.stringContaining("chess") }]);
});

test("solve and renderSvg take a scene, its JSON or a link", async ({ page, post }) => {
  await post("");
  const results = await page.evaluate(async (sources) => {
    const { TileProofElement, renderSvg, solve } = await import("/tileproof.js");
    const each = await Promise.all(sources.map(async (source) => [await solve(source), await renderSvg(source)]));
    return { each, isDefined: customElements.get("tile-proof") === TileProofElement, cause: await solve({ game: "cover", peices: [] }).catch((error) => error.message) };
  }, [MUTILATED, JSON.stringify(MUTILATED), `https://example.org/${fragmentOf(MUTILATED)}`]);
  const answer = { verdict: "impossible", explanation: expect.stringContaining("32"), proof: { colourings: [{ weights: expect.any(Array) }], inequalities: [] } };
  expect(results).toMatchObject({ each: Array(3).fill([answer, expect.stringMatching(/^<svg/)]), isDefined: true, cause: expect.stringContaining("pieces") });
});

test("a link to the app opens its scene, with &pupil, &projector or both", async ({ app, page }) => {
  for (const flags of ["", "&pupil", "&projector", "&pupil&projector", "%26pupil"]) {
    await page.goto("about:blank");
    await page.goto(`${app.origin}/${fragmentOf({ ...MUTILATED, title: "Two corners" })}${flags}`);
    await expect(page.getByRole("heading", { name: "Two corners" })).toBeVisible();
    await expect(app.button("Leave the projector view"), flags).toHaveCount(Number(flags.includes("projector")));
    await expect(app.button("Hint"), flags).toHaveCount(Number(flags === ""));
  }
});

test("embed.html takes a scene and the element's options from its address", async ({ app, page }) => {
  const options = { mode: "replay", controls: "play hint", overlay: "two", move: "1", caption: "A walk", theme: "dark", pupil: "", projector: "" };
  await page.goto(`${app.origin}/embed.html${fragmentOf(WALK)}&${new URLSearchParams(options)}`);
  const figure = page.locator("tile-proof");
  for (const [name, value] of Object.entries(options)) await expect(figure).toHaveAttribute(name, value);
  expect(await sceneOf(figure)).toMatchObject({ overlay: "two", moves: [WALK.moves[0]] });
  await expect(figure.getByRole("button")).toHaveText(["Play"]);
});

test("every address is still served", async ({ origin, request }) => {
  const lessons = "choosing-colours limits mutilated-chessboard parity pegs policeman positions two-colours".split(" ");
  const pages = ["", "embed.html", "lessons/", "problems/", "worksheets/", ...lessons.flatMap((name) => [`lessons/${name}/`, `lessons/${name}/notes/`])];
  for (const path of [...pages, "tileproof.js", "service-worker.js", "icon.svg"]) expect.soft((await request.get(`${origin}/${path}`)).status(), path).toBe(200);
});

test("a lesson opens at a step or on the projector, the gallery on a filter, and a worksheet on its problems", async ({ app, page }) => {
  await page.goto(`${app.origin}/lessons/parity/#step-paint-the-floor`);
  await expect(page.locator("#step-paint-the-floor")).toBeInViewport();
  for (const flag of ["?projector", "#projector"]) {
    await page.goto(`${app.origin}/lessons/parity/${flag}`);
    await expect(page.locator("tile-proof").first()).toHaveAttribute("projector");
  }
  await page.goto(`${app.origin}/problems/#game=cover&difficulty=1&idea=Two+colours`);
  for (const [name, value] of [["Game", "cover"], ["Difficulty", "1"], ["Idea", "Two colours"]]) await expect(page.getByRole("combobox", { name })).toHaveValue(value);
  const fragments = ["One", "Another"].map((title) => fragmentOf({ ...MUTILATED, title: `${title} board` }).slice(1));
  await page.goto(`${app.origin}/worksheets/#${fragments.join("&")}`);
  for (const title of ["One board", "Another board"]) await expect(page.getByText(title).first()).toBeVisible();
});
