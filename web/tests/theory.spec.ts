import { axeViolations, expect, native, open, readRepo, tempFile, test } from "./support";

const gap = {
  graph: { type: "path", nodes: 2 },
  problem: {
    type: "kernel",
    domain: [0, 4],
    kernel: { type: "laplace", width: 1 },
    truth: "x",
    inputs: {
      type: "regions",
      regions: [
        [0, 1],
        [2.5, 4],
      ],
    },
  },
};

test("the panel says what the command says, and follows the scenario", async ({ page }) => {
  await open(page, gap);
  const panel = page.locator("#section-theory");
  await expect(panel.locator("summary").first()).toContainText("Not covered", { timeout: 30_000 });
  await page.getByText("Does the theorem apply?").click();
  const { conditions } = JSON.parse(native("check", tempFile("gap.json", gap), "--json"));
  await expect(panel.locator("[data-condition]")).toHaveCount(conditions.length);
  for (const { id, status, reason } of conditions) {
    const line = panel.locator(`[data-condition="${id}"]`);
    await expect(line).toHaveAttribute("data-status", status);
    await expect(line).toContainText(reason);
  }
  for (const summary of await panel.locator(".theory-more > summary").all()) await summary.click();
  await expect(panel.locator("#theory-unseen li")).toHaveText(["[1, 2.5]"]);
  await expect(panel.locator(".bar")).toHaveCount(12);
  await expect(panel.locator(".bar").first()).toHaveAttribute("style", "width: 100%;");
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page)).toEqual([]);
  }

  const texts = ["random-walk", "biased-sensor", "periodic-sweep"].map((name) =>
    readRepo(`assets/scenarios/${name}.json`),
  );
  for (const text of texts) await page.evaluate((text) => hearsay.load(text), text);
  await expect(panel.locator("summary").first()).toContainText("all 8 conditions hold", { timeout: 30_000 });
  await expect(panel.locator('[data-condition="excitation"]')).toContainText("h = 20");
  await expect.poll(() => page.workers().length).toBe(1);
});
