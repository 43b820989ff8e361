import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/browsers.mjs";

/** The tests of painting and of delivery. All others check wiring, for which the SVG painter is quicker. */
const withEbiten =
  /\/(classroom|delivery|embed|firefox|manual|offline|packages|page|problems|recipes|stage)\.spec/;

export default defineConfig<{ ebiten: boolean }>({
  projects: [
    { name: "svg", testIgnore: withEbiten, use: { ebiten: false } },
    { name: "ebiten", testMatch: withEbiten },
  ],
  testDir: "tests",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // A test that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 720 },
    // Tests of offline use turn this back on.
    serviceWorkers: "block",
  },
});
