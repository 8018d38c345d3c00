// Clause learning is a download of its own, which only a hard board needs.
import { expect, test } from "./support/app.js";
import { MUTILATED, TEES } from "./support/scenes.js";

test("the long prover is fetched for a hard board and not for an easy one", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith("prover-cover-long_bg.wasm") && fetched.push(request.url()));
  await app.open(MUTILATED);
  await app.press("Impossible");
  await expect(app.verdict).toContainText("108 places");
  expect(fetched).toEqual([]);

  await app.open(TEES);
  await app.press("Impossible");
  await expect(app.verdict).toContainText("That is only one example. A complete search shows");
  expect(fetched).toHaveLength(1);
});
