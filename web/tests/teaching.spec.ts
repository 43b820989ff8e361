// The timeline, the anatomy of a step and comparisons, driven by mouse and keyboard.
import type { Locator, Page } from "@playwright/test";
import { expect, nativeResult, open, type Result, readRepo, result, test } from "./support";
import { control, currentStep, openSection, small } from "./support/page";

const worst = ({ errors }: Result): number => Math.max(...(errors.rms ?? []));

/** The numbers in an element's text. */
async function numbersIn(element: Locator): Promise<number[]> {
  const text = ((await element.textContent()) ?? "").replaceAll("−", "-").replace(/,(?=\d{3}\b)/g, "");
  return (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
}

async function stopAt(page: Page, field: string, value: string): Promise<void> {
  await control(page, "Stop at…").click();
  await page.getByRole("form", { name: "Stop at" }).getByLabel(field).fill(value);
  await page.keyboard.press("Enter");
}

test("the scrubber is logarithmic and replays exactly", async ({ page }) => {
  await open(page, { ...small, steps: 1_000_000 });
  await result(page, 200_000);
  const slider = page.getByRole("slider", { name: /Step/ });
  await slider.click();
  await expect.poll(() => currentStep(page)).toBeLessThan(1100);
  const middle = await result(page);
  expect(middle.step).toBeGreaterThan(900);
  await page.evaluate((text) => hearsay.load(text), JSON.stringify(small));
  expect(await result(page, middle.step)).toEqual(middle);

  await result(page, 0);
  await slider.press("ArrowRight");
  await expect.poll(() => currentStep(page)).toBe(1);
  await slider.press("End");
  await expect.poll(() => currentStep(page)).toBe(small.steps);
});

test("a step can be typed, and an event's mark goes to it", async ({ page }) => {
  await open(page, { ...small, events: [{ step: 700, label: "Cut <0–1>", cut: [[0, 1]] }] });
  const field = page.getByLabel("Current step");
  for (const [typed, step] of Object.entries({ "12,480": 12_480, "1e3": 1000, " 7": 7 })) {
    await field.fill(typed);
    await field.press("Enter");
    expect((await result(page)).step).toBe(step);
  }
  await field.fill("1,5");
  await field.press("Enter");
  await expect(page.getByRole("alert").locator(".error")).toContainText('"1,5" is not a step');
  expect((await result(page)).step).toBe(7);

  await control(page, "Step 700: Cut <0–1>").click();
  expect((await result(page)).step).toBe(700);
});

test("playback stops at a chosen step, and at a chosen error", async ({ page }) => {
  await open(page, small);
  await page.getByLabel("Speed").selectOption("4");
  await stopAt(page, "Step", "37");
  await expect(page.getByText("Stopped at step 37.")).toBeVisible();
  expect((await result(page)).step).toBe(37);

  await stopAt(page, "Worst error below", "0.1");
  await expect(page.getByText("where the worst error is below 0.1")).toBeVisible();
  const stopped = await result(page);
  expect(worst(stopped)).toBeLessThan(0.1);
  expect(worst(await result(page, Math.floor(stopped.step * 0.8)))).toBeGreaterThan(0.1);
  expect((await result(page, 50_000)).step).toBe(50_000);
});

test("the anatomy shows this step's numbers, one part at a time", async ({ page }) => {
  const gain = (scale: number) => ({ scale, offset: 1, power: 0 });
  const data = [[[0.5, 2]], [[1, -1]]].map(([row]) => [row, row, row]);
  const problem = { type: "kernel", domain: [0, 2], kernel: { type: "gaussian", width: 1 }, data };
  await open(page, { graph: { nodes: 2, edges: [[0, 1]] }, problem, gains: { a: gain(0.5), b: gain(0.25) } });
  await result(page, 1);
  const section = await openSection(page, "anatomy");
  const parts = section.getByRole("listitem");
  await expect(parts).toHaveCount(4);

  // After one step f₀ = K(0.5, ·) and f₁ = −½K(1, ·), whose distance is √(1.25 + e^−¼).
  const distance = Math.sqrt(1.25 + Math.exp(-0.25));
  const rounded = (value: number): number => Number(value.toPrecision(3));
  expect(await numbersIn(parts.nth(0))).toEqual([0.5, 2]);
  await expect(parts.nth(1)).toContainText("2.00−1.00 =1.00");
  expect(await numbersIn(parts.nth(2))).toEqual([0.5, 0.5]);
  expect(await numbersIn(parts.nth(3))).toEqual([0.25, rounded(distance / 4), 1, 1, rounded(distance)]);

  for (const part of [1, 2, 3, 0]) {
    await control(page, "Step").click();
    await expect(parts.nth(part)).toHaveAttribute("aria-current", "step");
  }
  expect(await currentStep(page)).toBe(2);

  await section.getByLabel("Node").selectOption("1");
  await expect.poll(() => numbersIn(parts.nth(0))).toEqual([1, -1]);
  await control(page, "Play").click();
  await expect(parts.nth(2)).toHaveAttribute("aria-current", "step");
  expect(await currentStep(page)).toBe(2);
});

test("each family has its own rule, in the colours of the drawing", async ({ page }) => {
  await open(page);
  const rules = {
    "kernel-gaussian": /K\(xi,·\)/,
    "linear-network": /Hi\*\(yi−Hifi\)/,
    approximation: /bk\+1−Ak\+1hi/,
  };
  for (const [name, rule] of Object.entries(rules)) {
    await page.evaluate((text) => hearsay.load(text), readRepo(`core/testdata/cases/${name}.json`));
    await result(page, 3);
    await page.keyboard.press("a");
    const innovation = page.locator(".rule .innovation math");
    await expect(innovation).toHaveText(rule);
    await expect(innovation).toHaveCSS("color", "rgb(184, 67, 10)");
  }
});

test("comparisons give the error reached beside the numbers sent", async ({ page }) => {
  await open(page, small);
  const together = await result(page, 2000);
  const section = await openSection(page, "compare");
  for (const name of ["Each node alone", "Fusion centre", "Diffusion"])
    await section.getByLabel(name, { exact: true }).check();
  const rows = section.locator("tbody tr");
  await expect(rows).toHaveCount(4);
  await expect(section.locator("tbody")).not.toContainText("at step");
  expect(await result(page)).toEqual(together);

  const [run, alone, fusion, diffusion] = await Promise.all(
    [0, 1, 2, 3].map(async (row) => (await rows.nth(row).locator("td").allInnerTexts()).map(parse)),
  );
  const edgeless = nativeResult({ ...small, graph: { nodes: 3, edges: [] } }, 2000);
  expect(run[0] / worst(together)).toBeCloseTo(1, 2);
  expect(alone[0] / worst(edgeless)).toBeCloseTo(1, 2);
  expect(alone[1]).toBe(0);
  expect(fusion[0]).toBeLessThan(alone[0] / 3);
  expect(diffusion[0]).toBeLessThan(alone[0] / 3);
  expect(diffusion[1]).toBe(run[1]);
  expect(run[1] % (2000 * 4)).toBe(0); // one estimate each way along two links, each step
  await expect(rows.nth(1)).toContainText("0 bits");
});

test("a learner is kept as a comparison, and one that cannot run says why", async ({ page }) => {
  await open(page, { ...small, links: { delay: 2 } });
  const section = await openSection(page, "compare");
  await control(page, "Keep this learner").click();
  await expect(section.getByRole("row", { name: /consensus, delay 2/i })).toBeVisible();
  await control(page, "Remove consensus, delay 2").click();
  await expect(section.locator("tbody tr")).toHaveCount(1);

  await section.getByLabel("Gradient tracking").check();
  await expect(page.locator("#messages")).toContainText(/left out.*"delay"/);
  await expect(section).toContainText("left out");
});

test("a pinned run outlasts a change of scenario", async ({ page }) => {
  await open(page, small);
  const earlier = await result(page, 500);
  const section = await openSection(page, "compare");
  await control(page, "Pin this run").click();
  await page.evaluate((text) => hearsay.load(text), readRepo("assets/scenarios/ring10.json"));
  const row = section.getByRole("row", { name: /Run A at step 500/ });
  expect(parse(await row.locator("td").first().innerText()) / worst(earlier)).toBeCloseTo(1, 2);
  await control(page, "Unpin Run A").click();
  await expect(row).toHaveCount(0);
});

function parse(text: string): number {
  return Number.parseFloat(text.replaceAll(",", ""));
}
