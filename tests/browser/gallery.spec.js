// The gallery of problems.
import AxeBuilder from "@axe-core/playwright";
import { readFile } from "node:fs/promises";
import { expect, sceneIn, test } from "./support/app.js";
import { ROOT } from "./support/server.js";
import { fixSeeds } from "./support/seeds.js";

const MUTILATED = "The mutilated chessboard";
const cardOf = (page, name) => page.locator(".card", { has: page.getByRole("link", { name, exact: true }) });

test.beforeEach(({ page }) => fixSeeds(page));

test("it reads without scripts, and tells no answer", async ({ browser, origin }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${origin}/problems/`);
  expect(await page.locator(".card:visible .board svg").count()).toBeGreaterThanOrEqual(50);
  await expect(page.getByRole("button")).toHaveCount(0);
  expect(await page.content()).not.toMatch(/possible|verdict|(policeman|robber|angel|devil|player) wins/i);
  const scenes = (await page.locator(".card a").evaluateAll((links) => links.map(({ href }) => href))).map(sceneIn);
  expect(scenes.filter(({ moves, overlay, mine }) => moves || overlay || mine)).toEqual([]);
  await page.close();
});

test("filters combine, and the address keeps them", async ({ app, page }) => {
  await page.goto(`${app.origin}/problems/`);
  await page.getByLabel("Game", { exact: true }).selectOption("Cover");
  await page.getByLabel("Idea", { exact: true }).selectOption("Three colours");
  await page.getByLabel("Difficulty", { exact: true }).selectOption("Stretch");
  await page.reload();
  const expected = await page.locator(".tags", { hasText: "Cover · Three colours · Stretch" }).count();
  expect(expected).toBeGreaterThan(1);
  await expect(page.locator(".card:visible .tags")).toHaveText(Array(expected).fill("Cover · Three colours · Stretch"));
  await expect(page.getByRole("status")).toHaveText(`${expected} problems`);
  await page.getByLabel("Game", { exact: true }).selectOption("Angel");
  await expect(page.getByRole("status")).toHaveText("No problems");
});

for (const game of ["meet", "cover", "pegs", "chase", "crossout", "angel"]) {
  test(`a problem of ${game} opens in the app, from any folder`, async ({ app, page }) => {
    await page.goto(`${app.origin}/a/b/problems/#game=${game}`);
    const card = page.locator(".card:visible").first();
    const question = await card.locator(".question").textContent();
    await card.click();
    await expect(app.canvas).toBeVisible();
    expect(page.url()).toContain(`${app.origin}/a/b/#s=`);
    expect(question).toContain(await page.getByRole("heading", { level: 1 }).textContent());
  });
}

test("another like this is fresh and decided, under a strict policy", async ({ app, page, server }) => {
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  server.pages.set("/problems/strict.html", { body: await readFile(`${ROOT}dist/problems/index.html`), headers });
  await page.goto(`${app.origin}/problems/strict.html`);
  const [classic, fresh] = [cardOf(page, MUTILATED), cardOf(page, `Like “${MUTILATED}”`)];
  const worker = page.waitForEvent("worker");
  await classic.getByRole("button", { name: "Another like this" }).click();
  await worker;
  await expect(fresh.getByRole("link")).toBeFocused();
  const first = await fresh.getByRole("link").getAttribute("href");
  expect(first).not.toBe(await classic.getByRole("link").getAttribute("href"));
  await fresh.getByRole("button", { name: "Another like this" }).click();
  await expect(fresh.getByRole("link")).not.toHaveAttribute("href", first);
  const link = await fresh.getByRole("link").getAttribute("href");
  expect(sceneIn(link).pieces).toEqual([[[0, 0], [1, 0]]]);
  const { verdict } = await page.evaluate(async (link) => (await import("../tileproof.js")).solve(link), link);
  expect(["possible", "impossible"]).toContain(verdict);
});

test("a prover that cannot load is reported on the card", async ({ app, page }) => {
  await page.goto(`${app.origin}/no-wasm/problems/`);
  await cardOf(page, MUTILATED).getByRole("button", { name: "Another like this" }).click();
  await expect(cardOf(page, MUTILATED).getByRole("alert")).toContainText("could not start");
  expect(app.faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
});

for (const storage of ["works", "throws"]) {
  test(`picks reach the worksheet when storage ${storage}`, async ({ app, page }) => {
    if (storage === "throws") await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new Error("barred"); } }));
    await page.goto(`${app.origin}/problems/`);
    for (const name of [MUTILATED, "Nine pegs", "The fool", "Nine pegs"]) await cardOf(page, name).getByRole("button", { name: "Worksheet" }).click();
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(2);
    await page.getByRole("link", { name: "Your worksheet (2)" }).click();
    await expect(page.locator(".problem h2")).toHaveText([`1. ${MUTILATED}`, "2. The fool"]);
    await page.reload();
    await expect(page.locator(".problem h2")).toHaveCount(2);
    await expect(page.getByText("cannot keep the worksheet")).toBeVisible({ visible: storage === "throws" });
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} gallery, which fits a phone`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${app.origin}/problems/`);
    await cardOf(page, MUTILATED).getByRole("button", { name: "Another like this" }).click();
    await page.locator(".fresh").getByRole("button", { name: "Worksheet" }).click();
    await page.evaluate(() => scrollTo(0, 0));
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
