import type { Page } from "@playwright/test";
import { axeViolations, expect, native, open, result, screenshot, tempFile, test } from "./support";
import { saved } from "./support/downloads";
import { control, small } from "./support/page";

const named = { ...small, graph: { ...small.graph, names: ["=1+1", "<b>b</b>", "c"] } };

async function exported(page: Page, item: string): Promise<{ name: string; content: Buffer }> {
  await control(page, "Export").click();
  return saved(page, item);
}

function cells({ content }: { content: Buffer }): string[][] {
  return String(content)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
}

test("the scenario and its numbers are saved exactly, and text stays text", async ({ page }) => {
  await open(page, named);
  const run = await result(page, 300);
  const scenario = await exported(page, "Scenario ?JSON");
  expect([scenario.name, JSON.parse(String(scenario.content))]).toEqual(["three-nodes.json", named]);

  const [header, ...rows] = cells(await exported(page, "Estimates"));
  expect(header).toEqual(["x", "truth", "'=1+1", "<b>b</b>", "c"]);
  const columns = header.map((_, column) => rows.map((row) => Number(row[column]) + 0));
  expect(columns).toEqual([run.grid, run.truth, ...run.estimates]);

  const last = cells(await exported(page, "Error history")).at(-1) ?? [];
  expect(last.slice(0, 2)).toEqual(["network", "300"]);
  expect(Number(last[4])).toBeCloseTo(Math.max(...(run.errors.rms ?? [])), 9);
});

test("a panel is saved as the SVG that the command draws, and as PNG", async ({ page }) => {
  await open(page, named);
  await result(page, 300);
  await control(page, "Export").click();
  await page.getByRole("button", { name: /^Figure/ }).click();
  await expect(page.getByAltText("The figure as it will be saved")).toBeVisible();
  await screenshot(page, "export-figure");
  expect(await axeViolations(page)).toEqual([]);
  for (const panel of ["network", "error", "estimates"]) {
    await page.getByRole("dialog").getByLabel("Panel").selectOption(panel);
    const { name, content } = await saved(page, "Save SVG");
    expect(name).toBe(`three-nodes-${panel}-300.svg`);
    expect(String(content)).toBe(
      native("figure", tempFile("named.json", named), "--at", "300", "--panels", panel),
    );
    expect(String(content)).not.toContain("<b>");
  }
  const width = await page
    .getByAltText("The figure")
    .evaluate((image: HTMLImageElement) => image.naturalWidth);
  const { content: png } = await saved(page, "Save PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 3 * width]);
  expect(png.length, "it is not blank").toBeGreaterThan(50_000);
});

test("an animation is the command's, plays in an image, and leaves the run where it was", async ({
  page,
}) => {
  await open(page, named);
  await result(page, 300);
  const { name, content } = await exported(page, "Animation");
  expect([name, (await result(page)).step]).toEqual(["three-nodes-animation-300.svg", 300]);
  const steps = (svg: unknown) => String(svg).match(/k = \d+/g);
  expect(steps(content)).toEqual(
    steps(native("figure", tempFile("named.json", named), "--animate", "--at", "300")),
  );

  await page.goto("about:blank");
  await page.setContent(`<img src="data:image/svg+xml;base64,${content.toString("base64")}">`);
  const first = await page.locator("img").screenshot();
  await expect.poll(async () => first.equals(await page.locator("img").screenshot())).toBe(false);
});

test("a video records the run to its end, with its labels, and can be sought", async ({ page, context }) => {
  await open(page, { ...small, steps: 8 });
  const { name, content } = await exported(page, "Record from the start");
  expect(name).toBe("three-nodes.webm");
  expect((await result(page)).step).toBe(8);

  const viewer = await context.newPage();
  await viewer.setContent(`<video muted src="data:video/webm;base64,${content.toString("base64")}"></video>`);
  const ink = await viewer.locator("video").evaluate(async (video: HTMLVideoElement) => {
    if (video.readyState === 0) await new Promise((resolve) => (video.onloadedmetadata = resolve));
    video.currentTime = 2.2;
    await new Promise((resolve) => (video.onseeked = resolve));
    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d", {
      willReadFrequently: true,
    });
    canvas?.drawImage(video, 0, 0);
    const dark = (top: number, rows: number): number | undefined =>
      canvas?.getImageData(0, top, 1280, rows).data.filter((value, i) => i % 4 === 1 && value < 140).length;
    return { caption: dark(0, 48), titles: dark(48, 40), picture: dark(88, 632) };
  });
  // Step 8 comes after 2·ln(1 + 8/6) s, in frame 43 of 40 ms. With frame 0 and the last look, that makes 59.
  await expect(viewer.locator("video")).toHaveJSProperty("duration", 2.36);
  await screenshot(viewer, "export-video");
  expect(ink.caption, "the caption is on paper").toBeLessThan(5000);
  for (const [part, pixels] of Object.entries(ink)) expect(pixels, part).toBeGreaterThan(200);
});

test("a recording can be stopped early, and needs no WebCodecs", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "VideoEncoder"));
  await open(page, small);
  await control(page, "Export").click();
  await page.getByRole("button", { name: /^Record from this step/ }).click();
  await expect.poll(async () => (await result(page)).step).toBeGreaterThan(1);
  await screenshot(page, "export-recording");
  expect((await saved(page, "Stop recording")).content.length).toBeGreaterThan(10_000);
  await expect(control(page, "Stop recording")).toBeHidden();
});
