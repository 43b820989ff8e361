import type { Page } from "@playwright/test";
import { expect, open, result, test } from "./support";
import { painted, small } from "./support/page";

/** The colour of the first of three nodes, in the light theme. */
const firstNode = [0x28, 0x3f, 0x9d];

const canvas = (page: Page) => page.frameLocator("#stage iframe").locator("canvas");
const picture = (page: Page): Promise<Buffer> => page.locator("#stage").screenshot();

/** The RGBA bytes of a PNG file, decoded by the browser. */
async function pixels(page: Page, png: Buffer): Promise<Buffer> {
  const base64 = await page.evaluate(async (file) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }, png.toString("base64"));
  return Buffer.from(base64, "base64");
}

async function countColour(page: Page, png: Buffer, colour: number[]): Promise<number> {
  const bytes = await pixels(page, png);
  let count = 0;
  for (let i = 0; i < bytes.length; i += 4) {
    if (colour.every((value, channel) => Math.abs(bytes[i + channel] - value) < 4)) count++;
  }
  return count;
}

async function openAt(page: Page, step: number, scenario: object = small): Promise<void> {
  await open(page, scenario);
  await result(page, step);
  await expect(page.locator("#stage > svg > title")).toHaveText(new RegExp(`step ${step}$`, "i"));
  // The forecast comes later than the run, and changes the picture.
  await expect(page.locator("#section-forecast summary")).not.toContainText("Working");
}

async function loseContext(page: Page): Promise<void> {
  const lost = await page.locator("#stage iframe").elementHandle();
  await canvas(page).evaluate((element: HTMLCanvasElement) => {
    setTimeout(() => element.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
  });
  await expect.poll(() => lost?.evaluate((frame) => frame.isConnected)).toBe(false);
}

function denyWebGL(page: Page): Promise<unknown> {
  return page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
}

test("a lost context comes back with the same picture, and SVG takes over if it keeps going", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/CONTEXT_LOST_WEBGL/);
  await openAt(page, 40);
  await painted(page);
  const before = await picture(page);
  expect(await countColour(page, before, firstNode)).toBeGreaterThan(300);
  for (let i = 0; i < 2; i++) {
    await loseContext(page);
    await painted(page);
    await expect.poll(async () => (await picture(page)).equals(before)).toBe(true);
  }
  await loseContext(page);
  await expect(page.getByText(/keeps dropping the picture/)).toBeVisible();
  await expect(page.locator("#stage > svg path").first()).toBeAttached();
  expect((await result(page)).step).toBe(40);
});

test("without WebGL 2 the run plays as SVG, says so, and fetches no painter", async ({ page, site }) => {
  await denyWebGL(page);
  await openAt(page, 5);
  await expect(page.getByText(/no WebGL 2/)).toBeVisible();
  expect(await countColour(page, await picture(page), firstNode)).toBeGreaterThan(300);
  const curves = () => page.locator("#stage > svg").innerHTML();
  const before = await curves();
  await page.evaluate(() => hearsay.play());
  await expect.poll(curves).not.toBe(before);
  expect(site.sent.filter(({ path }) => /stage.*wasm/.test(path))).toEqual([]);
});

const onPlane = {
  graph: { type: "path", nodes: 3 },
  problem: {
    type: "kernel",
    domain: [
      [0, 2],
      [0, 2],
    ],
    kernel: { type: "gaussian", width: 1 },
    truth: "sin(2*x) * y",
  },
};

for (const [name, scenario] of Object.entries({ curves: small, maps: onPlane })) {
  test(`Ebiten and SVG draw the same ${name}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openAt(page, 40, scenario);
    await painted(page);
    const ebiten = await pixels(page, await picture(page));
    await denyWebGL(page);
    await openAt(page, 40, scenario);
    await page.locator(".messages").evaluate((notices) => notices.remove());
    const svg = await pixels(page, await picture(page));
    const inked = svg.filter((value) => value < 200).length;
    const different = svg.filter((value, i) => Math.abs(value - ebiten[i]) > 64).length;
    expect(inked).toBeGreaterThan(20_000);
    expect(different / inked).toBeLessThan(0.02);
  });
}

test("the canvas has one pixel for each of the screen's after a resize and a zoom", async ({ page }) => {
  await openAt(page, 40);
  await painted(page);
  const session = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [1100, 700, 1],
    [1024, 576, 1.25],
    [1010, 560, 2],
    [1400, 800, 1],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const shortfall = async (): Promise<number> => {
      const box = await page.locator("#stage").evaluate((host) => host.getBoundingClientRect().toJSON());
      const size = await canvas(page).evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
      return Math.hypot(
        box.width * deviceScaleFactor - size.width,
        box.height * deviceScaleFactor - size.height,
      );
    };
    await expect.poll(shortfall).toBeLessThan(1.5);

    // The first node lies under its number only if shapes and labels agree on the scale.
    const underLabel = async (): Promise<number> => {
      const box = await page.locator("#stage > svg text[font-weight=bold]", { hasText: /^0$/ }).all();
      const boxes = await Promise.all(box.map((label) => label.boundingBox()));
      const { x = 0, y = 0 } = boxes.sort((a, b) => (a?.x ?? 0) - (b?.x ?? 0))[0] ?? {};
      const clip = { x: x - 5, y: y + 4, width: 4, height: 6, scale: 1 };
      const { data } = await session.send("Page.captureScreenshot", { clip });
      return countColour(page, Buffer.from(data, "base64"), firstNode);
    };
    await expect.poll(underLabel).toBeGreaterThan(15);
  }
});

test("nothing is drawn while the run is paused", async ({ page }) => {
  await openAt(page, 40);
  await painted(page);
  await canvas(page).evaluate((element: HTMLCanvasElement) => {
    element.dataset.draws = "0";
    const stage = window as unknown as { scenePainted(): void };
    const { scenePainted } = stage;
    stage.scenePainted = () => {
      element.dataset.draws = String(Number(element.dataset.draws) + 1);
      scenePainted();
    };
  });
  await page.waitForTimeout(700);
  await expect(canvas(page)).toHaveAttribute("data-draws", "0");
  await result(page, 41);
  await expect(canvas(page)).not.toHaveAttribute("data-draws", "0");
});

test("on a phone the canvas is whole under the sticky transport, and takes no focus or wheel", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openAt(page, 40);
  await painted(page);
  const top = (await page.locator("#stage").boundingBox())?.y ?? 0;
  await result(page, 41);
  // The first node's window, curve and disc are all in view. A clipped screenshot would hide the fault.
  await expect.poll(async () => countColour(page, await page.screenshot(), firstNode)).toBeGreaterThan(900);

  await page.mouse.click(180, top + 100);
  for (let i = 0; i < 30; i++) {
    expect(await page.evaluate(() => document.activeElement?.tagName)).not.toBe("IFRAME");
    await page.keyboard.press("Tab");
  }
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test("the canvas is whole where a sheet hides its lower end", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await open(page);
  await painted(page);
  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByRole("button", { name: "Together against alone" }).click();
  await expect(page.locator("#title")).toHaveText("Ten nodes, no links");
  await page.keyboard.press("p");
  await result(page, 100);
  await expect(page.locator("#stage > svg > title")).toHaveText(/step 100$/i);
  const blank = async (): Promise<number> => countColour(page, await page.screenshot(), [255, 255, 255]);
  const underOpaqueBars = await blank();
  await page.addStyleTag({ content: "#playback, #side { opacity: 0.996 }" });
  expect(underOpaqueBars - (await blank())).toBeLessThan(1000);
});

test("a drop that reaches the canvas itself is passed to the page", async ({ page }) => {
  await open(page);
  await painted(page);
  await canvas(page).evaluate((element, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "three.json"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(small));
  await expect(page.getByRole("heading", { name: small.title })).toBeVisible();
});
