// The main job in the system's Firefox, which Playwright cannot drive, over WebDriver BiDi.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type Page } from "puppeteer-core";
import { expect, largestGap, nativeResult, root } from "./support";
import { findProgram } from "./support/browsers.mjs";
import { openDisplay } from "./support/display";
import { dropOnStage, small } from "./support/page";
import { test as base, need } from "./support/release";

const test = base.extend<{ firefox: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const executablePath = need("FIREFOX", "firefox-esr", "firefox");
    // On Linux, Firefox has WebGL only with a display.
    const xvfb = findProgram("XVFB", ["Xvfb"]);
    const display = xvfb ? await openDisplay(xvfb) : undefined;
    const browser = await puppeteer.launch({
      ...(display && { headless: false, env: display.env }),
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1280, height: 720 },
    });
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    await browser.close();
    display?.close();
    expect(errors).toEqual([]);
  },
});

async function mainJob(page: Page, url: string): Promise<void> {
  const text = (selector: string): Promise<string> =>
    page.$$eval(selector, (all) => all.map((one) => one.textContent).join());
  await page.goto(url);
  await page.evaluate(() => hearsay.ready);
  await expect.poll(() => page.evaluate(async () => (await hearsay.result()).step)).toBeGreaterThan(0);
  await page.evaluate(dropOnStage, JSON.stringify(small));
  await expect.poll(() => text("h1")).toBe(small.title);
  const { estimates } = await page.evaluate(() => hearsay.seek(2000).then(() => hearsay.result()));
  expect(largestGap(estimates, nativeResult(small, 2000).estimates)).toBeLessThan(1e-9);
  await page.evaluate(dropOnStage, JSON.stringify({ ...small, stepz: 5 }));
  await expect.poll(() => text("[role=alert]")).toContain("stepz");

  const webGL = await page.evaluate(() => document.createElement("canvas").getContext("webgl2") !== null);
  console.log(`Firefox paints with ${webGL ? "Ebiten" : "SVG"}`);
  const painter = (): string => {
    if (document.querySelector("#stage > svg path")) return "svg";
    const frame = document.querySelector<HTMLIFrameElement>("#stage iframe");
    return frame?.contentDocument?.querySelector("canvas") ? "canvas" : "none";
  };
  await expect.poll(() => page.evaluate(painter), { timeout: 60_000 }).toBe(webGL ? "canvas" : "svg");
}

test("the site in Firefox", async ({ firefox, site }) => {
  await mainJob(firefox, site.url);
  await firefox.screenshot({ path: join(root, ".cache/firefox.png") });
});

test("the single file in Firefox", async ({ firefox }) => {
  await mainJob(firefox, pathToFileURL(join(root, "dist/hearsay.html")).href);
});
