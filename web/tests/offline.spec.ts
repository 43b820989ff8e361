import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { HearsayPlayerElement } from "../src/embed/types";
import { expect, native, open, readRepo, root, screenshot } from "./support";
import { painted, small } from "./support/page";
import { mainJob, playsByItself, storedOffline, test } from "./support/release";

test.use({ serviceWorkers: "allow" });

test("after one visit the page, its scenarios and the manual work offline", async ({ page, site }) => {
  await open(page);
  await storedOffline(page);
  await site.close();
  await mainJob(page, "./");
  await page.goto("./?scenario=tomography");
  await expect(page).toHaveTitle(/tomography/i);
  await page.goto("manual/");
  await playsByItself(page.locator("hearsay-player").first());
});

test("a new release replaces the old one whole, or not at all", async ({
  page,
  host,
  outside,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  const [folder, published] = [join(outside, "scenarios"), join(outside, "site")];
  mkdirSync(folder);
  const publish = (title: string): void => {
    writeFileSync(join(folder, "only.json"), JSON.stringify({ ...small, title }));
    native("site", folder, "--from", "dist/site", "--out", published);
  };
  const server = await host(published);
  const shows = async (title: string, tab: Page = page): Promise<void> => {
    await open(tab, undefined, `${server.url}play.html?scenario=only`);
    await expect(tab.getByRole("heading", { name: title })).toBeVisible();
    await painted(tab);
  };
  const unplug = (): void => {
    server.intercept = (_path, _body, response) => Boolean(response.destroy());
  };
  const releases = () =>
    page.evaluate(async () => (await caches.keys()).filter((name) => name.includes("offline-")));

  publish("First");
  await shows("First");
  await storedOffline(page);

  // The second release shows at once, but its offline copy cannot be fetched.
  publish("Second");
  let refused = false;
  server.intercept = (path, _body, response) => {
    if (!path.includes("offline-")) return false;
    refused = true;
    return Boolean(response.writeHead(503).end());
  };
  await shows("Second");
  await expect.poll(() => refused).toBe(true);
  unplug();
  await shows("First");

  server.intercept = undefined;
  await shows("Second");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(releases).toHaveLength(2);
  await expect
    .poll(() =>
      page.evaluate(() =>
        navigator.serviceWorker.ready.then((r) => r.installing ?? r.waiting ?? r.active?.state),
      ),
    )
    .toBe("activated");
  unplug();
  await shows("Second");
});

test("a gallery works offline, has its lessons, and leaves the manual its examples", async ({
  page,
  host,
  outside,
}) => {
  const [folder, published] = [join(outside, "mine"), join(outside, "site")];
  mkdirSync(folder);
  writeFileSync(join(folder, "ring10.json"), JSON.stringify(small));
  const lesson = readRepo(`assets/lessons/${readdirSync(join(root, "assets/lessons"))[0]}`);
  writeFileSync(join(folder, "week 1.json"), lesson);
  native("site", folder, "--from", "dist/site", "--out", published);
  const server = await host(published);
  await page.goto(server.url);
  await screenshot(page, "gallery-with-lesson");
  await storedOffline(page);
  await server.close();

  await page.reload();
  await expect(page.locator(".tile img").last()).toHaveJSProperty("naturalWidth", 320);
  await page.locator(".tile").last().click();
  await expect(page.locator("html[data-lesson]")).toBeAttached();
  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page.locator(".tile")).toHaveCount(2);

  await page.goto(`${server.url}manual/`);
  const example = page.locator(`hearsay-player[src$="ring10.json"]`).first();
  const { estimates } = await example.evaluate((player: HearsayPlayerElement) => player.result());
  expect(estimates).toHaveLength(10);
});
