// How the site reaches a browser: its size, poor networks, odd servers and a strict policy.
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, open, result, root, screenshot } from "./support";
import { saved } from "./support/downloads";
import { control, painted } from "./support/page";
import {
  binariesSent,
  blocksOf,
  bytesSent,
  mainJob,
  playsByItself,
  storedOffline,
  test,
} from "./support/release";

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a first visit is live after 2.3 MB and ends by 4 MB; a second gets no binary", async ({
    page,
    site,
  }) => {
    test.skip(Boolean(process.env.QUICK_PACK) && !process.env.CI, "QUICK_PACK leaves the binaries large");
    const gates = new EventEmitter();
    const live = once(gates, "live");
    site.intercept = async (path, _body, response) => {
      response.setHeader("Cache-Control", "no-store"); // the worst server: the HTTP cache keeps nothing
      if (/stage-\w+\.wasm|sw\.js/.test(path)) await live; // the run must not need these
    };
    await page.goto("./");
    await page.evaluate(() => hearsay.ready);
    await expect.poll(async () => (await result(page)).step).toBeGreaterThan(0);
    await page.evaluate(() => hearsay.pause());
    console.log(`live run: ${bytesSent(site)} bytes`);
    expect(bytesSent(site)).toBeLessThanOrEqual(2_300_000);

    gates.emit("live");
    await painted(page);
    await storedOffline(page);
    console.log(`first visit: ${bytesSent(site)} bytes`);
    expect(binariesSent(site)).toEqual(["engine", "stage"]);
    expect(bytesSent(site)).toBeLessThanOrEqual(4_000_000);

    site.sent.length = 0;
    await open(page);
    await painted(page);
    expect(binariesSent(site)).toEqual([]);
  });

  test("a server may call the gzipped files Content-Encoding: gzip", async ({ page, site }) => {
    site.intercept = (path, _body, response) => {
      if (path.endsWith(".gz")) response.setHeader("Content-Encoding", "gzip");
    };
    await open(page);
    await painted(page);
    await storedOffline(page);
    expect(binariesSent(site)).toEqual(["engine", "stage"]);
  });

  test("the page and the manual work under the manual's Content-Security-Policy", async ({ page, site }) => {
    const header = blocksOf("docs/publishing.md").find(({ language }) => language === "http")?.text ?? "";
    const [name, policy] = header.trim().split(/: (.*)/);
    expect(policy).toContain("default-src 'none'");
    site.intercept = (_path, _body, response) => void response.setHeader(name, policy);
    await mainJob(page, "./");
    await storedOffline(page);
    await page.getByRole("button", { name: "Dismiss" }).click();
    for (const summary of await page.locator("#sections > * > summary").all()) await summary.click();
    await control(page, "Share").click();
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    await page.keyboard.press("Escape");
    await control(page, "Export").click();
    await page.getByRole("button", { name: /^Figure/ }).click();
    expect((await saved(page, "Save PNG")).content.toString("latin1", 1, 4)).toBe("PNG");
    await page.goto("manual/");
    await playsByItself(page.locator("hearsay-player").first());
  });
});

test("failed, cut-off and damaged downloads are tried again", async ({ page, site, allowedErrors }) => {
  allowedErrors.push(/Failed to load resource/);
  const tries = new Map<string, number>();
  site.intercept = (path, body, response) => {
    if (!path.includes(".wasm")) return false;
    const attempt = tries.get(path) ?? 0;
    tries.set(path, attempt + 1);
    const half = body.subarray(0, body.length / 2);
    const faults = [
      () => response.writeHead(503).end(),
      () => response.writeHead(200, { "Content-Length": body.length }).write(half, () => response.destroy()),
      () => response.end(half),
      () => response.end(Buffer.from(body).fill(7, 5000, 6000)),
    ];
    faults[attempt]?.();
    return attempt < faults.length;
  };
  await open(page);
  await expect.poll(() => [...tries.values()], { timeout: 60_000 }).toEqual([5, 5]);
  await painted(page);
  await expect(page.getByText("A download failed")).toHaveCount(0);
});

test("a download that keeps failing is reported over the picture", async ({ page, site, allowedErrors }) => {
  allowedErrors.push(/Failed to load resource/);
  site.intercept = (path, _body, response) =>
    path.includes(".wasm") && Boolean(response.writeHead(500).end());
  await page.goto("./");
  const alert = page.getByRole("alert").filter({ hasText: "A download failed: the server answered 500" });
  await expect(alert).toBeVisible();
  await expect(page.locator(".poster svg")).toBeVisible();
  await screenshot(page, "download-failed");
  site.intercept = undefined;
  await expect(alert).toHaveCount(0, { timeout: 40_000 });
  expect((await result(page, 10)).step).toBe(10);
});

test("if the page's script never comes, the picture stays and offers to reload", async ({
  page,
  site,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  site.intercept = (path, _body, response) =>
    /page-\w+\.js/.test(path) && Boolean(response.writeHead(503).end());
  await page.goto("./");
  await expect(page.locator(".poster svg")).toBeVisible();
  site.intercept = undefined;
  await page.getByRole("link", { name: "Reload" }).click();
  await painted(page);
});

test("the site opened from disk says that it needs a server", async ({ page, allowedErrors }) => {
  allowedErrors.push(/file:/);
  await page.goto(pathToFileURL(join(root, "dist/site/index.html")).href);
  await expect(page.getByRole("alert").filter({ hasText: "needs a web server" })).toBeVisible();
});

test("the page runs where caches and locks are denied", async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => Promise.reject(new DOMException("denied", "SecurityError"));
    CacheStorage.prototype.open = LockManager.prototype.query = LockManager.prototype.request = deny;
  });
  await open(page);
  await painted(page);
  expect((await result(page, 10)).step).toBe(10);
});

test("the page runs where the cache is full", async ({ page }) => {
  await page.addInitScript(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
  });
  await open(page);
  await painted(page);
  expect((await result(page, 10)).step).toBe(10);
});
