import type { Locator } from "@playwright/test";
import { axeViolations, expect, native, open, readRepo, tempFile, test } from "./support";

const small = {
  steps: 5000,
  graph: { type: "ring", nodes: 3 },
  problem: { type: "kernel", domain: [0, 3], truth: "sin(2*x)", inputs: { type: "windows" } },
};

test("the forecast is drawn, says what the command says, and follows the scenario", async ({ page }) => {
  await open(page, small);
  const [section, stage, words] = ["#section-forecast", "#stage", "#forecast-words p"].map((id) =>
    page.locator(id),
  ) as [Locator, Locator, Locator];
  await expect(section.locator("summary")).toContainText("at step 5,000", { timeout: 30_000 });
  await expect(stage).toContainText("forecast");
  await expect.poll(() => page.workers().length).toBe(1);

  await section.locator("summary").click();
  await section.getByLabel("Error to reach").fill("0.05");
  const printed = native("forecast", tempFile("small.json", small), "--words", "--reach", "0.05");
  await expect(words).toHaveText(printed.trim().split("\n"), { timeout: 30_000 });
  for (const part of ["Bias and variance", "Mean estimate", "Slowest mode"])
    await section.getByLabel(part).check();
  for (const label of ["√variance", "± 2 s.d.", "The slowest mode"]) await expect(stage).toContainText(label);
  expect(await axeViolations(page)).toEqual([]);

  await page.evaluate((text) => hearsay.load(text), readRepo("assets/scenarios/random-walk.json"));
  await expect(words).toHaveText([/the inputs move/], { timeout: 30_000 });
  await expect(stage).not.toContainText("forecast");
});
