// What the benchmarks share: the built site in Chromium, the command, and a Markdown table.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/browsers.mjs";
import { serve } from "../tests/support/server.mjs";

/** @param {string} path From the repository's root. */
export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const command = inRepo("dist/bin/hearsay");

/** Serves the site and opens Chromium. */
export async function openSite() {
  const server = await serve(inRepo("dist/site"));
  server.pages["blank.html"] = "<!doctype html><title>Blank</title>";
  server.pages["baseline.mjs"] = readFileSync(inRepo("web/bench/baseline.mjs"), "utf8");
  const browser = await chromium.launch(chromiumOptions());
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  return {
    server,
    /** @param {string} path */
    async visit(path) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      page.setDefaultTimeout(120_000);
      await page.goto(server.url + path);
      return page;
    },
    close: () => browser.close().then(server.close),
  };
}

/**
 * Seconds that the command takes, start-up and output included.
 * @param {string[]} args
 * @param {{ input?: string, cores?: number }} [options]
 */
export function timeCommand(args, { input = "", cores = 1 } = {}) {
  const start = performance.now();
  const env = { ...process.env, GOMAXPROCS: String(cores) };
  execFileSync(command, args, { input, env, stdio: "pipe", maxBuffer: 2 ** 30 });
  return (performance.now() - start) / 1000;
}

/** @param {() => Promise<unknown>} work */
export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} seconds */
export const milliseconds = (seconds) => figure(Math.round(1000 * seconds));

/** @param {string[]} cells */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
export function printHead(...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}
