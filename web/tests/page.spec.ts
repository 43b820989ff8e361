// The main job, as a visitor does it.
import type { Page } from "@playwright/test";
import { dropFile, dropPath, expect, open, result, tempFile, test } from "./support";
import { control, currentStep, exploding, painted, small } from "./support/page";

const title = (page: Page) => page.getByRole("heading", { level: 1 });

test("opens under a sub-path on ring10, playing, and the canvas moves", async ({ page, site }) => {
  expect(new URL(site.url).pathname).not.toBe("/");
  await page.goto("./");
  await expect(title(page)).toHaveText("Ten nodes, each sees a tenth");
  await expect(control(page, "Pause")).toBeVisible();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(3);

  await painted(page);
  await page.addStyleTag({ content: "#stage > :not(iframe) { visibility: hidden }" });
  const canvasAt = async (step: number): Promise<Buffer> => {
    await result(page, step);
    await expect(page.locator("#picture-in-words")).toContainText(`Step ${step} `);
    return page.locator("#stage").screenshot();
  };
  const [early, late] = [await canvasAt(20), await canvasAt(900)];
  expect(early.equals(late)).toBe(false);
  // Curves and nodes make a far larger PNG than a canvas of one colour, which is under 5 kB.
  expect(late.length).toBeGreaterThan(20_000);
});

test("fits 1280×720 without scrolling", async ({ page }) => {
  await open(page);
  await painted(page);
  const overflow = await page.evaluate(() =>
    [...document.querySelectorAll("html, #figure, #side, #caption")].map(
      (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth,
    ),
  );
  expect(overflow).toEqual([0, 0, 0, 0]);
});

test("play, pause, step, restart and new seed", async ({ page }) => {
  await open(page, small);
  for (let i = 0; i < 3; i++) await control(page, "Step").click();
  const third = await result(page);
  expect(third.step).toBe(3);

  await control(page, "Play").click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(5);
  await control(page, "Pause").click();
  await control(page, "Restart").click();
  expect((await result(page)).step).toBe(0);
  expect(await result(page, 3)).toEqual(third);

  await control(page, "New seed").click();
  await expect(page.getByRole("status").filter({ hasText: "Seed 2" })).toBeVisible();
  expect((await result(page, 3)).estimates).not.toEqual(third.estimates);
});

test("playback stops at the end, and starts over from there", async ({ page }) => {
  await open(page, { ...small, steps: 2000 });
  await page.getByLabel("Speed").selectOption("10");
  await control(page, "Play").click();
  await expect.poll(() => currentStep(page)).toBe(2000);
  await page.getByLabel("Speed").selectOption("0.1");
  await control(page, "Play").click();
  await expect.poll(() => currentStep(page)).toBeLessThan(100);
});

test("the menu, the address and Open each choose a scenario", async ({ page }) => {
  await open(page);
  await control(page, "Scenario").click();
  const choices = page.getByRole("group", { name: "Scenario" }).getByRole("button");
  expect(await choices.count()).toBeGreaterThanOrEqual(4);
  const second = await choices.nth(1).innerText();
  await choices.nth(1).click();
  await expect(title(page)).toHaveText(second);

  const picking = page.waitForEvent("filechooser");
  await control(page, "Open…").click();
  await (await picking).setFiles(tempFile("small.json", small));
  await expect(title(page)).toHaveText(small.title);

  await open(page, undefined, "./?scenario=ring10");
  await expect(title(page)).toHaveText("Ten nodes, each sees a tenth");
});

test("a file dropped on the canvas or the header runs, and its words stay text", async ({ page }) => {
  await open(page);
  await painted(page);
  await dropFile(page, "small.json", small);
  await expect(title(page)).toHaveText(small.title);
  await expect.poll(() => currentStep(page)).toBeGreaterThan(0);
  expect((await result(page)).estimates).toHaveLength(3);

  const marked = { ...small, title: "<b>Ωμέγα</b> 网络", description: "<img src=x>" };
  const utf16 = Buffer.from(`\ufeff${JSON.stringify(marked)}`, "utf16le");
  await dropFile(page, "powershell.json", utf16, { x: 700, y: 20 });
  await expect(title(page)).toHaveText(marked.title);
  await expect(page.locator("#description")).toHaveText(marked.description);
});

test("a bad file is explained, and the run is kept", async ({ page }) => {
  await open(page, small);
  const before = await result(page, 40);
  const misspelt = JSON.stringify(small, null, 2).replace('"width"', '"widht"');
  const line = misspelt.split("\n").findIndex((text) => text.includes("widht")) + 1;
  const alert = page.getByRole("alert").filter({ hasText: /./ });

  await dropFile(page, "typo.json", misspelt);
  await expect(alert).toContainText(new RegExp(`typo.json.*line ${line}, column.*did you mean "width"`));
  const refusals: [path: string, reason: RegExp][] = [
    [tempFile("empty.json", ""), /empty.json is empty/],
    [tempFile("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47])), /photo.png is a picture/],
    [tempFile("disguised.json", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff])), /picture or another binary/],
    [tempFile("huge.json", Buffer.alloc(32 * 2 ** 20 + 1, " ")), /limit of 32 MB/],
    [test.info().outputDir, /is a folder/],
  ];
  for (const [path, reason] of refusals) {
    await dropPath(page, path);
    await expect(alert).toContainText(reason);
  }
  expect(await result(page)).toEqual(before);

  await dropFile(page, "good.json", { ...small, title: "Good" });
  await expect(title(page)).toHaveText("Good");
  await expect(alert).toHaveCount(0);
});

test("a refusal can be read and dismissed over a dialog", async ({ page }) => {
  await open(page, small);
  await page.keyboard.press("?");
  await dropFile(page, "empty.json", "");
  await expect(page.getByRole("alert")).toContainText("empty.json is empty");
  await control(page, "Dismiss").click();
  await page.keyboard.press("Escape");
  await dropFile(page, "broken.json", "{");
  await expect(page.getByRole("alert")).toContainText("broken.json was not opened");
});

test("a diverging run is warned of, stops with its reason, and can be rewound", async ({ page }) => {
  await open(page, exploding);
  await expect(page.locator(".message.warning")).toContainText(/amplif/);
  await page.getByLabel("Speed").selectOption("10");
  await control(page, "Play").click();
  await expect(page.getByRole("alert").locator(".error")).toContainText(/diverged/);
  await expect(control(page, "Play")).toBeVisible();
  expect((await result(page)).estimates.flat().every(Number.isFinite)).toBe(true);
  await expect(page.locator("body")).not.toContainText(/NaN|Infinity/);

  // x ← x + 3(1 − x) from 0 gives 1 − (−2)ᵏ.
  expect((await result(page, 10)).estimates).toEqual([[-1023]]);
});
