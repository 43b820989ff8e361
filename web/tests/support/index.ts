// What every browser test imports: `test` with a served site and a watched console, and helpers.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import type { HearsayApi as Api, HearsayResult as Result } from "../../src/embed/types";
import { type Server, serve } from "./server.mjs";

export { type Api, expect, type Result, type Server, serve };

/** The repository's root. */
export const root: string = fileURLToPath(new URL("../../..", import.meta.url));

declare global {
  /** For use inside page.evaluate. */
  const hearsay: Api;
}

interface Fixtures {
  /** Serves dist/site; it is the base URL, so `page.goto("./")` opens the page. */
  site: Server;
  /** Console errors, warnings and uncaught exceptions fail a test, unless they match a pattern pushed here. */
  allowedErrors: RegExp[];
  /** Without it, pictures stay SVG until a test calls `painted`. playwright.config.ts says who has it. */
  ebiten: boolean;
}

/** Holds back the download of Ebiten, which takes a core for a second to start and software WebGL to run. */
function holdEbiten(): void {
  const released = new Promise((release) => addEventListener("release-ebiten", release));
  const request = fetch;
  self.fetch = (url, init) =>
    /stage-\w+\.wasm/.test(String(url)) ? released.then(() => request(url)) : request(url, init);
}

export const test = base.extend<Fixtures>({
  ebiten: [true, { option: true }],
  context: async ({ context, ebiten }, use) => {
    if (!ebiten) await context.addInitScript(holdEbiten);
    await use(context);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(join(root, "dist/site"));
    await use(site);
    await site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  allowedErrors: [
    async ({ context }, use) => {
      // These come from the software renderer and from Playwright, not from the page.
      const allowed = [/GL Driver Message|software WebGL/, /Service Worker registration blocked/];
      const seen: string[] = [];
      context.on("weberror", (error) => seen.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type()))
          seen.push(`${message.text()} ${message.location().url}`);
      });
      await use(allowed);
      const unexpected = seen.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, "the console is clean").toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the page and pauses it: on scenario at step 0 if one is given. */
export async function open(page: Page, scenario?: string | object, url = "./"): Promise<void> {
  await page.goto(url);
  await page.evaluate(() => hearsay.ready.then(() => hearsay.pause()));
  if (scenario) await page.evaluate((text) => hearsay.load(text), asText(scenario));
}

/** The page's result now, or after seeking to step. */
export function result(page: Page, step?: number): Promise<Result> {
  return page.evaluate(async (step) => {
    if (step !== undefined) await hearsay.seek(step);
    return hearsay.result();
  }, step);
}

/** The text of a file in the repository. */
export function readRepo(path: string): string {
  return readFileSync(join(root, path), "utf8");
}

/** Writes a file in this test's own folder and returns its path. An object is written as JSON. */
export function tempFile(name: string, content: string | object): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content instanceof Uint8Array ? content : asText(content));
  return path;
}

/** Drops a file as the desktop would, by default on the middle of the window. */
export async function dropFile(
  page: Page,
  name: string,
  content: string | object,
  at?: { x: number; y: number },
) {
  await dropPath(page, tempFile(name, content), at);
}

/** Drops an existing file or folder. */
export async function dropPath(page: Page, path: string, at?: { x: number; y: number }): Promise<void> {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, data, x: width / 2, y: height / 2, ...at });
  }
  await session.detach();
}

/** Saves a picture of the page as .cache/screenshots/NAME.png. */
export function screenshot(page: Page, name: string): Promise<Buffer> {
  return page.screenshot({ path: join(root, ".cache/screenshots", `${name}.png`) });
}

/** Runs the native command from the repository's root and returns its output. A failure throws. */
export function native(...args: string[]): string {
  const options = { cwd: root, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" } as const;
  return execFileSync(join(root, "dist/bin/hearsay"), args, options);
}

/** What `hearsay run` gives for a scenario, at its last step or at step. */
export function nativeResult(scenario: string | object, step?: number): Result {
  const flags = step === undefined ? [] : ["--steps", String(step)];
  return JSON.parse(native("run", tempFile("native.json", scenario), ...flags));
}

/** The largest absolute difference between two tables of one shape. */
export function largestGap(a: number[][], b: number[][]): number {
  expect(a.map((row) => row.length)).toEqual(b.map((row) => row.length));
  const others = b.flat();
  return a.flat().reduce((gap, value, i) => Math.max(gap, Math.abs(value - others[i])), 0);
}

/** What axe-core finds wrong with the page, one line for each element. `runOnly` names the rules to apply. */
export async function axeViolations(page: Page, runOnly?: string[]): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  // Describing every element that passes would take longer than the checks.
  const options = JSON.stringify({ iframes: false, resultTypes: ["violations"], runOnly });
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${options}).then((found) => found.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}

function asText(content: string | object): string {
  return typeof content === "string" ? content : JSON.stringify(content);
}
