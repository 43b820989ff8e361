// Students reach a lecturer's computer over plain HTTP, where browsers withhold caches, locks,
// service workers and much else. A made-up name for this computer puts the page in that position.
import { expect } from "./support";
import { chromiumOptions } from "./support/browsers.mjs";
import { binariesSent, mainJob, playsByItself, test } from "./support/release";

const options = chromiumOptions();
const alias = ["--no-proxy-server", "--host-resolver-rules=MAP lectern.test 127.0.0.1"];
test.use({ launchOptions: { ...options, args: [...options.args, ...alias] } });

test("the page and its players work over plain HTTP, with one download", async ({ page, site }) => {
  const url = site.url.replace("127.0.0.1", "lectern.test");
  site.intercept = (_path, _body, response) =>
    void response.setHeader("Last-Modified", new Date().toUTCString());
  site.pages["notes.html"] =
    `<script defer src="embed.js"></script>${"<hearsay-player autoplay></hearsay-player>".repeat(2)}`;
  await page.goto(`${url}notes.html`);
  for (const player of await page.locator("hearsay-player").all()) await playsByItself(player);
  await mainJob(page, url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(binariesSent(site)).toEqual(["engine", "stage"]);
});
