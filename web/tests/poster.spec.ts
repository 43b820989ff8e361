// The poster, which plays while the engine downloads.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, readRepo, root, type Server, screenshot } from "./support";
import { bytesSent, test } from "./support/release";

const mostBytes = 150_000;

/** Holds back half of the engine until the returned function is called. */
function holdEngine(site: Server): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  site.intercept = async (path, body, response) => {
    if (!path.includes("engine-")) return false;
    response.write(body.subarray(0, body.length / 2));
    await released;
    response.end(body.subarray(body.length / 2));
    return true;
  };
  return release;
}

const halfLoaded = (page: Page): Promise<void> =>
  expect
    .poll(() => page.locator("progress").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeCloseTo(0.5);

const stepOf = async (poster: Locator): Promise<number> => Number(await poster.getAttribute("data-step"));

async function embed(page: Page, site: Server, attributes: string): Promise<Locator> {
  site.pages["host.html"] =
    `<script defer src="embed.js"></script><hearsay-player ${attributes}></hearsay-player>`;
  await page.goto("host.html");
  return page.frameLocator("iframe").locator(".poster > svg");
}

test("curves move within 150 kB, on the page and in the element", async ({ page, site }) => {
  const posters = readdirSync(join(root, "dist/site/assets")).filter((name) => name.startsWith("poster-"));
  expect(posters).toHaveLength(6 * readdirSync(join(root, "assets/scenarios")).length);
  const sizes = await Promise.all(
    posters.map(async (name) => (await (await page.request.get(`assets/${name}`)).body()).length),
  );
  const visits = {
    page: () => page.goto("./?scenario=tomography").then(() => page.locator(".poster > svg")),
    element: () => embed(page, site, `src="scenarios/tomography.json" autoplay`),
  };
  for (const [where, visit] of Object.entries(visits)) {
    // Whatever is asked for while the poster is on its way competes with it.
    let others = Infinity;
    site.sent.length = 0;
    site.intercept = async (path) => {
      if (!path.includes("poster-")) return path.includes("engine-");
      await new Promise((resolve) => setTimeout(resolve, 500));
      others = bytesSent(site);
      expect(site.sent.map(({ path }) => path).join()).not.toMatch(/(page|embed)-\w+\.js|worker-/);
    };
    const poster = await visit();
    await expect.poll(() => stepOf(poster)).toBeGreaterThan(0);
    expect(await poster.locator("title").textContent()).toContain(
      JSON.parse(readRepo("assets/scenarios/tomography.json")).title,
    );
    expect(site.sent.filter(({ path }) => path.includes("poster-"))).toHaveLength(1);
    console.log(`${where}: at most ${others + Math.max(...sizes)} bytes until it moves`);
    expect(others + Math.max(...sizes)).toBeLessThanOrEqual(mostBytes);
  }
});

test("the live run carries on from the poster's step", async ({ page, site }) => {
  const release = holdEngine(site);
  await page.goto("./");
  const poster = page.locator(".poster > svg");
  const first = page.evaluate(() => hearsay.result());
  await halfLoaded(page);
  await expect.poll(() => stepOf(poster)).toBeGreaterThan(20);
  await screenshot(page, "loading");
  const shown = await poster.elementHandle();
  release();
  await expect(poster).toHaveCount(0);
  const reached = Number(await shown?.getAttribute("data-step"));
  expect((await first).step).toBeGreaterThanOrEqual(reached);
  expect((await first).step).toBeLessThan(1.5 * reached);
});

test("the poster stands still where the run will, and other work has none", async ({ page, site }) => {
  holdEngine(site);
  const restsAt = async (poster: Locator): Promise<number> => {
    await poster.waitFor();
    await page.waitForTimeout(1000);
    return stepOf(poster);
  };
  expect(await restsAt(await embed(page, site, ""))).toBe(0);
  const near = await restsAt(await embed(page, site, `step="500" autoplay`));
  expect([near > 350, near <= 500]).toEqual([true, true]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  expect(await restsAt(page.locator(".poster > svg"))).toBe(0);

  for (const address of ["./?scenario=nothing", "./#run=1.x", "embed.html#run=1.x"]) {
    await page.goto(address);
    await halfLoaded(page);
    await expect(page.locator("h1:not(:empty), .poster > svg")).toHaveCount(0);
  }
});
