import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/browsers.mjs";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 720 },
    // Tests of offline use turn this back on.
    serviceWorkers: "block",
  },
});
