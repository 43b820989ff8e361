// Each thing that `make dist` writes does the main job from outside the checkout.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { axeViolations, expect, nativeResult, readRepo, root, screenshot, tempFile } from "./support";
import { findProgram } from "./support/browsers.mjs";
import { small } from "./support/page";
import { mainJob, playsByItself, run, test } from "./support/release";

function take(name: string, folder: string): string {
  copyFileSync(join(root, "dist", name), join(folder, name));
  return join(folder, name);
}

function expectNotices(text: string): void {
  for (const work of ["The Go Authors", "ebiten", "Apache License", "gonum", "gjson"])
    expect(text).toContain(work);
}

test("the site archive", async ({ page, outside, host }) => {
  run(outside, "tar", "xzf", take("hearsay-site.tar.gz", outside));
  expectNotices(readFileSync(join(outside, "hearsay-site/NOTICES.txt"), "utf8"));
  await mainJob(page, `${(await host(outside)).url}hearsay-site/`);
});

test("the single file, from disk with no network", async ({ page, context, outside }) => {
  const address = pathToFileURL(take("hearsay.html", outside)).href;
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url().slice(0, 200)));
  await context.setOffline(true);
  await mainJob(page, address);
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([address]);
  expectNotices(await page.locator("#notices").innerHTML());
});

test("the npm tarball, with its types", async ({ page, outside, host }) => {
  const { name, version } = JSON.parse(readRepo("web/src/embed/npm.json"));
  writeFileSync(join(outside, "package.json"), "{}");
  run(outside, "npm", "install", "--offline", "--no-audit", take(`${name}-${version}.tgz`, outside));
  expectNotices(readFileSync(join(outside, "node_modules", name, "NOTICES.txt"), "utf8"));

  const use = `import type {} from "${name}";
    const player = document.querySelector("hearsay-player");
    const step: Promise<number> | undefined = player?.result().then((result) => result.step);
    // @ts-expect-error a step is a number
    player?.seek("far");`;
  writeFileSync(join(outside, "use.ts"), use);
  run(outside, join(root, "web/node_modules/.bin/tsc"), "--strict", "--noEmit", "use.ts");

  const server = await host(outside);
  server.pages["small.json"] = JSON.stringify(small);
  server.pages["index.html"] = `<script defer src="node_modules/${name}/embed.js"></script>
    <hearsay-player src="small.json" autoplay></hearsay-player>`;
  await page.goto(server.url);
  await playsByItself(page.locator("hearsay-player"));
});

test("the command runs a scenario and serves the site", async ({ page, outside, listening }) => {
  const command = take("hearsay", outside);
  expect(JSON.parse(run(outside, command, "run", tempFile("small.json", small)))).toEqual(
    nativeResult(small),
  );
  expectNotices(run(outside, command, "notices"));
  await mainJob(page, await listening("./hearsay serve", outside));
});

test("the command publishes a gallery, in which markup stays text", async ({ page, outside, host }) => {
  const title = `</script><img src=x onerror="alert(1)"> & 桥`;
  mkdirSync(join(outside, "mine"));
  for (const name of readdirSync(join(root, "assets/scenarios")).slice(0, 4)) {
    copyFileSync(join(root, "assets/scenarios", name), join(outside, "mine", name));
  }
  const saved = Buffer.from(`\ufeff// from PowerShell\n${JSON.stringify({ ...small, title })}`, "utf16le");
  writeFileSync(join(outside, "mine/week #1.json"), saved);
  run(outside, take("hearsay", outside), "site", "mine");

  const { url } = await host(join(outside, "hearsay-site"));
  await page.goto(url);
  await expect(page.locator(".tile")).toHaveCount(5);
  await screenshot(page, "gallery");
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("link", { name: title }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await mainJob(page, page.url());
});

test("`make serve` in a fresh clone, with only Go and make on PATH", async ({ page, outside, listening }) => {
  test.setTimeout(600_000);
  run(outside, "git", "clone", "--quiet", pathToFileURL(root).href, "clone");
  const PATH = join(outside, "bin");
  mkdirSync(PATH);
  for (const name of ["go", "make"])
    symlinkSync(findProgram(name.toUpperCase(), [name]) ?? name, join(PATH, name));
  const env = { ...process.env, PATH, QUICK_PACK: "1" }; // the site under test has had the slow packing
  await mainJob(page, await listening("make serve", join(outside, "clone"), env));
});
