// The lessons, as a pupil and a teacher use them.
import AxeBuilder from "@axe-core/playwright";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, started, test } from "./support/app.js";
import { ROOT } from "./support/server.js";

const LESSONS = readdirSync(join(ROOT, "lessons")).flatMap((file) => (file.endsWith(".md") ? [file.slice(0, -3)] : []));
const STORE = "tileproof.lessons.v1";
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const button = (parent, name) => parent.getByRole("button", { name, exact: true });
const currentStep = (page) => page.locator("section.step:visible").last();

/** Plays to win, with the solver choosing the reader's moves and the figure answering them. */
async function playToWin(board, side) {
  const { solve } = await import("/tileproof.js");
  await board.ready;
  const played = () => board.scene.moves ?? [];
  if (side === "possible") {
    for (const move of (await solve(board.scene)).solution) await board.play(move);
    return;
  }
  const [width, height] = board.scene.size;
  const cells = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
  const candidates = side === "policeman" ? cells : cells.flatMap(([column, row]) => [{ row }, { column }]);
  while (!board.parentElement.querySelector(".done")) {
    const isMyTurn = played().length % 2 === (side === "second" ? 1 : 0);
    const outcomes = [];
    for (const move of isMyTurn ? candidates : []) {
      const answer = await solve({ ...board.scene, moves: [...played(), move] }).catch(() => null);
      if (answer?.winner === side) outcomes.push({ move, turns: answer.turns ?? 0 });
    }
    const [best] = outcomes.sort((a, b) => a.turns - b.turns);
    await (best ? board.play(best.move) : new Promise(requestAnimationFrame));
  }
}

async function doTask(task) {
  const kind = await task.getAttribute("data-task");
  if (kind === "answer") return task.locator(".settles summary").first().click();
  const board = task.locator("tile-proof");
  await board.scrollIntoViewIfNeeded();
  await started(board);
  await expect(task.locator(".outcome")).not.toHaveClass(/done/);
  if (kind === "win") await board.evaluate(playToWin, await task.getAttribute("data-verdict"));
  else await button(task, "Show me one").click();
  await expect(task.locator(".outcome")).toHaveClass(/done/);
}

for (const name of LESSONS) {
  test(`every task of ${name} can be done, under a strict security policy`, async ({ app, page, server }) => {
    const path = `/lessons/${name}/index.html`;
    server.pages.set(path, { body: readFileSync(join(ROOT, "dist", path)), headers: { "content-security-policy": STRICT } });
    await page.goto(`${app.origin}/lessons/${name}/`);
    server.pages.delete(path);
    const steps = await page.locator("section.step").all();
    for (const step of steps.slice(0, -1)) {
      await expect(currentStep(page)).toHaveId(await step.getAttribute("id"));
      await started(step.locator("tile-proof"));
      for (const task of await step.locator("[data-task]").all()) await doTask(task);
      await app.press("Continue");
    }
    await page.getByRole("link", { name: "All lessons" }).click();
    await expect(page.locator(`[data-lesson="${name}"] .standing`)).toHaveText("Finished");
  });
}

for (const colorScheme of ["light", "dark"]) {
  const violations = async (page) => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  };

  for (const name of LESSONS) {
    test(`axe finds nothing in ${name} or its notes, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto(`${app.origin}/lessons/${name}/`);
      await app.press("Show all");
      await started(page.locator("tile-proof"));
      await page.locator("details").evaluateAll((all) => all.forEach((each) => Object.assign(each, { name: "", open: true })));
      expect(await violations(page)).toEqual([]);
      await page.getByRole("link", { name: "Teacher’s notes" }).click();
      await expect(page.locator(".time").first()).toHaveText(/^0–\d+ min$/);
      expect(await violations(page)).toEqual([]);
    });
  }

  test(`axe finds nothing in the index, a first step or the projector, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of ["", "parity/", "parity/?projector#step-paint-the-floor"]) {
      await page.goto(`${app.origin}/lessons/${path}`);
      await started(page.locator("tile-proof:visible"));
      expect(await violations(page)).toEqual([]);
    }
  });
}

test("a colouring painted by keyboard is refused while wrong, and accepted once right", async ({ app, page }) => {
  await page.goto(`${app.origin}/lessons/mutilated-chessboard/#step-what-every-domino-does`);
  const step = currentStep(page);
  await started(step.locator("tile-proof"));
  await step.locator(".stage canvas").focus();
  await page.keyboard.press("Enter");
  let [[[x, y]]] = await step.locator("tile-proof").evaluate((board) => board.scene.mine.colours);
  await expect(step.locator(".judgement")).toContainText("proves nothing");
  await expect(button(page, "Skip ahead")).toBeVisible();
  // A second tap wipes it.
  await page.keyboard.press("Enter");
  for (const [toX, toY] of [[1, 0], [0, 1], [2, 1], [1, 2], [3, 2], [2, 3]]) {
    for (; y !== toY; y += Math.sign(toY - y)) await page.keyboard.press(toY > y ? "ArrowDown" : "ArrowUp");
    for (; x !== toX; x += Math.sign(toX - x)) await page.keyboard.press(toX > x ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
  }
  await expect(step.locator(".outcome")).toContainText("That colouring is a proof.");
  await expect(button(page, "Continue")).toBeVisible();
  const paint = () => step.locator("tile-proof").evaluate((board) => board.scene.mine);
  const own = await paint();
  await page.setViewportSize({ width: 320, height: 568 });
  await button(step, "Show me one").evaluate((button) => button.scrollIntoView());
  await button(step, "Show me one").click();
  await expect(step.locator(".outcome")).toContainText("one of ours");
  await expect(step.locator(".stage canvas")).toBeInViewport({ ratio: 0.99 });
  await button(step, "Clear").click();
  await expect(step.locator(".outcome")).toContainText("paint a proof");
  await button(step, "Back to mine").click();
  await expect(step.locator(".outcome")).toContainText("That colouring is a proof.");
  expect(await paint()).toEqual(own);
  await expect(button(step, "Back to mine")).toBeHidden();
});

test("losing a game for two does not finish its task", async ({ app, page }) => {
  await page.goto(`${app.origin}/lessons/positions/`);
  await page.locator("tile-proof").first().evaluate((board) => board.play({ row: 0 }));
  await expect(page.locator(".outcome").first()).toContainText("You lost");
  await expect(button(page, "Skip ahead")).toBeVisible();
});

test("the counts follow the moves, and what follows a question waits for its answer", async ({ app, page }) => {
  await page.goto(`${app.origin}/lessons/pegs/#step-watch-the-counts`);
  const step = currentStep(page);
  await step.locator("tile-proof").evaluate((board) => board.play([[1, 0], [0, 0], [-1, 0]]));
  await expect(step.locator(".count b")).toHaveText(["2", "2", "4"]);
  await step.getByText("Their total is odd").click();
  await expect(step.getByText("Not quite.").last()).toBeVisible();
  await expect(step.locator(".proof")).toBeHidden();
  await step.getByText("They are all odd, or all even").click();
  await expect(step.locator(".proof")).toBeVisible();

  await page.goto(`${app.origin}/lessons/mutilated-chessboard/#step-the-full-chessboard`);
  await step.locator("tile-proof").evaluate((board) => board.play([[0, 0], [1, 0]]));
  await expect(step.locator(".count b")).toHaveText(["31", "29"]);
});

test("the keyboard skips to the end, even where storage throws", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("barred") }));
  await page.goto(`${app.origin}/lessons/policeman/`);
  const onward = page.locator(".pace button").first();
  while (await onward.isVisible()) await onward.press("Enter");
  await expect(page.locator("#end")).toBeFocused();
  await expect(page.locator(".ahead")).toHaveCount(0);
});

test("progress survives a reload, shows in the index, and can be cleared", async ({ app, page }) => {
  await page.goto(`${app.origin}/a/b/lessons/parity/`);
  await app.press("Skip ahead");
  await page.getByText("They never can").click();
  await expect(button(page, "Continue")).toBeVisible();
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(page.locator(".standing").first()).toHaveText(/^Step 2 of/);
  await page.getByRole("link", { name: "Will they ever meet?", exact: true }).click();
  await expect(currentStep(page)).toHaveId("step-a-smaller-room");
  await expect(button(page, "Continue")).toBeVisible();
  await app.press("Show all", "Start again");
  await expect(page.locator("section.step:visible")).toHaveCount(1);
});

for (const [saved, step] of [
  ['{"parity":{"reached":"step-paint-the-floor","done":["step-a-smaller-room/0"]}}', "step-paint-the-floor"],
  ['{"parity":{"reached":"step-since-renamed","done":7}}', "step-two-restless-friends"],
  ["[not json", "step-two-restless-friends"],
]) {
  test(`saved progress opens: ${saved}`, async ({ app, page }) => {
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [STORE, saved]);
    await page.goto(`${app.origin}/lessons/parity/`);
    await expect(currentStep(page)).toHaveId(step);
  });
}

test("a lesson reads whole without scripts", async ({ browser, origin }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${origin}/lessons/mutilated-chessboard/`);
  await expect(page.locator("section.step:visible")).toHaveCount(await page.locator("section.step").count());
  await expect(page.locator("tile-proof svg:visible")).toHaveCount(6);
  await expect(page.getByText("So it cannot be covered.")).toBeVisible();
  await page.getByText("Dark", { exact: true }).click();
  await expect(page.getByText("There are 25 dark squares")).toBeVisible();
  await page.close();
});

test("the projector reveals one thing for each press of a clicker", async ({ app, page }) => {
  await page.goto(`${app.origin}/lessons/parity/#projector`);
  await expect(page.locator("tile-proof:not([projector])")).toHaveCount(0);
  const second = page.getByText("Tap a dotted tile for R");
  await expect(second).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(second).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");

  // The board keeps its arrows, and the clicker still works.
  await page.locator(".stage canvas").first().press("ArrowRight");
  await expect(currentStep(page)).toHaveId("step-two-restless-friends");
  await page.keyboard.press("PageUp");
  await expect(second).toBeHidden();
  await page.keyboard.press(".");
  await expect(page.locator("body")).toHaveCSS("opacity", "0");

  const answer = page.getByText("Then only R changes colour");
  while (!(await answer.isVisible())) await page.keyboard.press("PageDown");
  await expect(page.locator("section.step:visible")).toHaveId("step-the-proof");
  await expect(page.locator("figure[data-verdict]:visible")).toContainText("R starts on colour 0");
  await page.reload();
  await expect(page.locator(".proof p:visible")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".proof p:visible")).toHaveCount(1);
  await page.keyboard.press("End");
  await expect(page.locator("section.step:visible")).toHaveId("end");
  expect(await page.evaluate((key) => localStorage.getItem(key), STORE)).toBeNull();
});

test("nothing is wider than a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  for (const path of ["", "positions/#end", "positions/notes/"]) {
    await page.goto(`${app.origin}/lessons/${path}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(340);
  }
});
