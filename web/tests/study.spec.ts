// Ensembles and sweeps, in Workers.
import { readFileSync } from "node:fs";
import type { Locator, Page, Worker } from "@playwright/test";
import {
  axeViolations,
  dropFile,
  expect,
  largestGap,
  native,
  nativeResult,
  open,
  result,
  screenshot,
  tempFile,
  test,
} from "./support";
import { saved } from "./support/downloads";
import { control, currentStep, openSection } from "./support/page";

const regression = {
  title: "Regression",
  steps: 4000,
  graph: { type: "ring", nodes: 4 },
  problem: { type: "linear", truth: [1, -2, 0.5], sensors: { type: "regressors" } },
  noise: { sigma: 0.5 },
};

async function prepare(page: Page, fields: Record<string, string>): Promise<Locator> {
  await open(page, regression);
  const section = await openSection(page, "study");
  for (const [label, value] of Object.entries(fields)) {
    await section.getByLabel(label, { exact: true }).fill(value);
  }
  return section;
}

async function finish(page: Page, name: string): Promise<Locator> {
  await control(page, name).click();
  await expect(page.locator(".study-state")).toContainText("Finished", { timeout: 60_000 });
  return page.locator(".study-plot");
}

/** The newest Worker, which a study of two starts after the one that keeps its results. */
async function helper(page: Page): Promise<Worker> {
  await expect(page.locator(".study-plot")).toContainText(/error of [1-9]/);
  return page.workers().at(-1) as Worker;
}

async function savedText(page: Page, format: string): Promise<string> {
  return (await saved(page, `Save ${format}`)).content.toString();
}

function column(csv: string, index: number): number[] {
  const [, ...rows] = csv.trim().split("\n");
  return rows.map((row) => Number(row.split(",")[index]));
}

/** The squared error of the run on screen, averaged over its nodes. */
async function meanSquare(page: Page): Promise<number> {
  await expect.poll(() => currentStep(page)).toBe(regression.steps);
  const rms = (await result(page)).errors.rms ?? [];
  return rms.reduce((sum, error) => sum + error ** 2, 0) / rms.length;
}

test("an ensemble is the same on one Worker, on three and in the command", async ({ page }) => {
  const section = await prepare(page, { Seeds: "40", Workers: "1" });
  await finish(page, "Run ensemble");
  const alone = await savedText(page, "CSV");
  await page.keyboard.press("Escape");

  let started = 0;
  page.on("worker", () => started++);
  await section.getByLabel("Workers").fill("3");
  const plot = await finish(page, "Run ensemble");
  expect(started).toBe(3);
  expect(await savedText(page, "CSV")).toBe(alone);
  const command = JSON.parse(native("run", tempFile("s.json", regression), "--runs", "40"));
  const gaps = column(alone, 1).map((value, i) => Math.abs(value / command.meanSquare[i] - 1));
  expect(gaps).toHaveLength(command.steps.length);
  expect(Math.max(...gaps)).toBeLessThan(1e-9);
  await expect(plot).toContainText(`slope −${(-command.fit.slope).toFixed(2)}`);
  expect(await savedText(page, "SVG")).toContain("middle 80% of runs");

  await plot.focus();
  for (const key of ["End", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".study-reading")).toContainText("seed 3, k = 4,000");
  await screenshot(page, "study-ensemble");
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(plot).toHaveCount(0);
  expect((await meanSquare(page)) / command.paths[2].squares.at(-1)).toBeCloseTo(1, 9);
});

test("a sweep outlines the theorem's region, and a click opens a cell's run", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const section = await prepare(page, {});
  await section.getByLabel("Second setting").selectOption({ label: "Noise" });
  await screenshot(page, "study-section");
  const plot = await finish(page, "Run sweep");
  await expect(plot).toContainText("covered by the theorem");
  const table = await savedText(page, "CSV");
  const covered = table.split("\n").filter((row) => row.includes("holds"));
  expect(new Set(covered.map((row) => row.split(",")[0]))).toEqual(
    new Set(["0.6", "0.7", "0.8", "0.9", "1"]),
  );

  const box = await plot.boundingBox();
  const position = { x: (box?.width ?? 0) / 2, y: (box?.height ?? 0) / 2 };
  await plot.hover({ position });
  const reading = page.locator(".study-reading");
  await expect(reading).toContainText(/gain b = 0.8\s+size σ of the noise = 0.5\s+RMS error/);
  const shown = Number(/RMS error (\S+)/.exec((await reading.textContent()) ?? "")?.[1]);
  await screenshot(page, "study-map");
  expect(await axeViolations(page)).toEqual([]);
  await plot.click({ position });
  expect(Math.sqrt(await meanSquare(page)) / shown).toBeCloseTo(1, 4);

  await control(page, "Show the last result").click();
  expect(await savedText(page, "CSV")).toBe(table);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Undo/ }).click();
  const original = nativeResult(regression).estimates;
  await expect
    .poll(async () => largestGap((await result(page, regression.steps)).estimates, original))
    .toBeLessThan(1e-9);
});

test("cancel keeps what is done and ends the other Workers", async ({ page }) => {
  await prepare(page, { Seeds: "10000", Workers: "2", Steps: "1e5" });
  await control(page, "Run ensemble").click();
  await expect(page.locator(".study-plot")).toContainText(/error of [1-9]/);
  expect(await page.getByRole("progressbar", { name: "Progress" }).getAttribute("value")).not.toBe("0");
  const ended = (await helper(page)).waitForEvent("close");
  await control(page, "Cancel").click();
  const state = page.locator(".study-state");
  await expect(state).toContainText("Stopped after");
  await ended;
  const finished = async (): Promise<number> => Number(/\d+/.exec(await state.innerText())?.[0]);
  const stopped = await finished();
  expect((await savedText(page, "CSV")).match(/seed/g)).toHaveLength(stopped);
  await control(page, "Continue").click();
  await expect.poll(finished).toBeGreaterThan(stopped);
});

test("the jobs of a Worker that dies are done by the others", async ({ page }) => {
  await prepare(page, { Seeds: "12", Workers: "2", Steps: "3e5" });
  await control(page, "Run ensemble").click();
  await (await helper(page)).evaluate(() => self.close());
  await expect(page.locator(".study-state")).toHaveText("Finished 12 of 12 runs", { timeout: 60_000 });
});

test("a misspelt key is explained before any run", async ({ page }) => {
  const section = await prepare(page, {});
  const first = section.locator(".study-setting").first();
  await first.getByRole("combobox").selectOption({ label: "Another key…" });
  await first.getByLabel("Path").fill("noise.sigmma");
  await first.getByLabel("Values").fill("0.1, 0.2");
  await control(page, "Run sweep").click();
  await expect(page.getByRole("alert")).toContainText('did you mean "sigma"');
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await first.getByLabel("Path").fill("noise.sigma");
  await finish(page, "Run sweep");
  await expect(page.getByText("did you mean")).toHaveCount(0);
});

test("another scenario gets values that suit it", async ({ page }) => {
  const section = await prepare(page, { Steps: "77" });
  const first = section.locator(".study-setting").first();
  await first.getByRole("combobox").selectOption({ label: "Noise" });
  await first.getByLabel("Values").fill("1, 2");
  await dropFile(page, "quiet.json", { ...regression, title: "Quiet", noise: { sigma: 0.001 } });
  await expect(first.getByLabel("Values")).toHaveValue("0.4:1.2:9");
  await expect(section.getByLabel("Steps", { exact: true })).toHaveValue("");
  await first.getByRole("combobox").selectOption({ label: "Noise" });
  await expect(first.getByLabel("Values")).toHaveValue("0.0001:0.01:7:log");
});

test("a study is saved with the axes and words that were chosen, as the command draws it", async ({
  page,
}) => {
  const compared = {
    ...regression,
    comparisons: [{ learner: { type: "diffusion" } }, { learner: { type: "alone" } }],
  };
  await open(page, compared);
  const section = await openSection(page, "study");
  await section.getByLabel("Seeds", { exact: true }).fill("6");
  await section.getByLabel("Error").selectOption("norm");
  const plot = await finish(page, "Run ensemble");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Scale").selectOption("db");
  await dialog.getByText("Title and labels").click();
  await dialog.getByLabel("Title", { exact: true }).fill("Three <learners>");
  await expect(plot).toContainText(/Three <learners>.*diffusion.*forecast.*Hilbert-norm error \(dB\)/s);
  await screenshot(page, "study-compared");
  const drawn = tempFile("drawn.svg", "");
  const flags = [
    "--runs",
    "6",
    "--error",
    "norm",
    "--y",
    "db",
    "--title",
    "Three <learners>",
    "--svg",
    drawn,
  ];
  native("run", tempFile("s.json", compared), ...flags);
  expect(await savedText(page, "SVG")).toBe(readFileSync(drawn, "utf8"));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test("one tap reads a curve and a second opens the run", async ({ page }) => {
    await prepare(page, {});
    const plot = await finish(page, "Run sweep");
    await plot.tap();
    await expect(page.locator(".study-reading")).toContainText("RMS error");
    const shown = Number(/RMS error (\S+)/.exec(await page.locator(".study-reading").innerText())?.[1]);
    await screenshot(page, "study-phone");
    await plot.tap();
    expect(Math.sqrt(await meanSquare(page)) / shown).toBeCloseTo(1, 4);
  });
});
