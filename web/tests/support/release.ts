// What the tests of packages, hosts and the manual share.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { HearsayPlayerElement } from "../../src/embed/types";
import { findProgram } from "./browsers.mjs";
import type { Server } from "./index";
import { test as base, dropFile, expect, largestGap, nativeResult, readRepo, result, serve } from "./index";
import { painted, small } from "./page";

interface Fixtures {
  /** An empty folder outside the checkout. */
  outside: string;
  /** Serves a folder until the test ends, as another site than the `site` fixture. */
  host(folder: string): Promise<Server>;
  /** Starts a shell command that prints a local address, and stops it when the test ends. */
  listening(command: string, cwd: string, env?: NodeJS.ProcessEnv): Promise<string>;
}

// biome-ignore-start lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
export const test = base.extend<Fixtures>({
  outside: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hearsay-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  host: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (folder) => {
      const server = await serve(folder);
      server.url = server.url.replace("127.0.0.1", "localhost");
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.close()));
  },
  listening: async ({}, use) => {
    const stops: (() => void)[] = [];
    await use((command, cwd, env) => {
      const child = spawn(command, { cwd, env, shell: true, detached: true });
      stops.push(() => child.pid && child.exitCode === null && process.kill(-child.pid));
      let said = "";
      return new Promise((resolve, reject) => {
        const hear = (chunk: Buffer): void => {
          said += chunk;
          const address = said.match(/http:\/\/127\.0\.0\.1:\d+\//);
          if (address) resolve(address[0]);
        };
        child.stdout.on("data", hear);
        child.stderr.on("data", hear);
        child.on("close", () => reject(new Error(`${command} ended: ${said}`)));
      });
    });
    for (const stop of stops) stop();
  },
});
// biome-ignore-end lint/correctness/noEmptyPattern: the fixtures end here.

/** Runs a program in a folder and returns its output. A failure throws. */
export function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** Finds a program. Without it the test is skipped, except in CI, where it fails. */
export function need(setting: string, ...names: string[]): string {
  const program = findProgram(setting, names);
  test.skip(!program && !process.env.CI, `${names[0]} is not installed`);
  if (!program) throw new Error(`${names[0]} is not installed`);
  return program;
}

/** The page plays by itself, Ebiten paints it, a dropped file runs as it does natively, and a bad one is explained. */
export async function mainJob(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.evaluate(() => hearsay.ready);
  await expect.poll(async () => (await result(page)).step).toBeGreaterThan(0);
  await page.evaluate(() => hearsay.pause());
  await painted(page);
  await dropFile(page, "small.json", small);
  await expect(page.getByRole("heading", { name: small.title })).toBeVisible();
  const { estimates } = await result(page, 2000);
  expect(largestGap(estimates, nativeResult(small, 2000).estimates)).toBeLessThan(1e-9);
  await dropFile(page, "bad.json", { ...small, stepz: 5 });
  await expect(page.getByRole("alert").filter({ hasText: "stepz" })).toBeVisible();
}

/** The step that an element's run is at. */
export function stepOf(player: Locator): Promise<number> {
  return player.evaluate(async (element: HearsayPlayerElement) => (await element.result()).step);
}

/** An element starts to play by itself, and Ebiten paints it. It is left paused. */
export async function playsByItself(player: Locator): Promise<void> {
  await player.scrollIntoViewIfNeeded();
  await player.evaluate((element: HearsayPlayerElement) => element.ready);
  await expect.poll(() => stepOf(player)).toBeGreaterThan(0);
  await player.evaluate((element: HearsayPlayerElement) => element.pause());
  await expect(player.frameLocator("iframe").frameLocator("iframe").locator("canvas")).toBeVisible();
}

/** The binaries that a server has sent, by name. */
export function binariesSent(server: Server): string[] {
  return server.sent.flatMap(({ path }) => path.match(/(\w+)-\w+\.wasm/)?.[1] ?? []);
}

export function bytesSent(server: Server): number {
  return server.sent.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Waits until the service worker has stored the site and taken the page over. */
export async function storedOffline(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

export interface Block {
  language: string;
  /** The name after the language, under which the block is to be saved. */
  file: string | undefined;
  text: string;
}

/** The fenced blocks of a Markdown file in the repository. */
export function blocksOf(path: string): Block[] {
  const fences = readRepo(path).matchAll(/^ *```(\w*)(?: +(\S+))?\n(.*?)^ *```$/gms);
  return [...fences].map(([, language, file, text]) => ({ language, file, text }));
}
