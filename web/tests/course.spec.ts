// The course: addresses and links, progress, challenges, and lessons on a phone.
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { axeViolations, dropFile, expect, native, readRepo, result, tempFile, test } from "./support";
import { control } from "./support/page";

const card = (page: Page) => page.locator(".lesson");
const inPhase = (page: Page, phase: string) =>
  expect(card(page)).toHaveAttribute("data-phase", phase, { timeout: 30_000 });

async function enter(page: Page, label: string, text: string): Promise<void> {
  const input = card(page).getByRole("textbox", { name: label });
  await input.fill(text);
  await input.press("Enter");
}

test("an address opens a part, a reload keeps the place, and the course remembers progress", async ({
  page,
}) => {
  await page.goto("./?lesson=0-plain-averaging&part=3");
  await expect(page.locator("#title")).toHaveText("Ten numbers in a chain", { timeout: 30_000 });
  await page.keyboard.press("PageDown");
  await inPhase(page, "run");
  await page.keyboard.press("Space");
  await expect(control(page, "Play")).toBeVisible();
  await inPhase(page, "run");
  await page.keyboard.press("PageDown");
  await inPhase(page, "explain");
  await page.evaluate(() => history.replaceState(history.state, "", "?lesson=5-gains"));
  await page.reload();
  await inPhase(page, "explain");
  await expect(page).toHaveURL(/lesson=0-plain-averaging&part=3/);
  await control(page, "Lessons").click();
  await expect(page.getByRole("button", { name: /0\. Plain.*1 of 4 parts done/ })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await control(page, "Continue").click();
  await expect(card(page)).toContainText("Part 1 of 4");
  await control(page, "Leave the lesson").click();
  await expect(page).not.toHaveURL(/lesson/);
});

test("End stops at the step that the words describe, and there is a way back to it", async ({ page }) => {
  await page.goto("./?lesson=3-cutting-the-bridge");
  await expect(page.locator("#title")).toHaveText("Two groups and a bridge", { timeout: 30_000 });
  await page.keyboard.press("End");
  await inPhase(page, "explain");
  expect((await result(page)).step).toBe(3000);
  await result(page, 5000);
  await control(page, "Show that step").click();
  await expect(control(page, "Show that step")).toHaveCount(0);
  expect((await result(page)).step).toBe(3000);
});

test("a link carries a dropped lesson, at its part", async ({ page, context }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await page.evaluate(() => hearsay.ready);
  await dropFile(page, "mine.json", {
    ...JSON.parse(readRepo("assets/lessons/0-plain-averaging.json")),
    title: "Mine",
  });
  for (const name of ["Run", "Next part"]) await control(page, name).click();
  await expect(card(page)).toContainText("Part 2 of 4");
  await control(page, "Share").click();
  const other = await context.newPage();
  await other.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(card(other)).toContainText(/Mine.*Part 2 of 4/, { timeout: 30_000 });
  await expect(card(other)).not.toContainText("You have changed");
});

test("a student meets a challenge, and the command marks the hand-in as the page did", async ({ page }) => {
  const goal = page.locator(".goal");
  await page.goto("./?lesson=challenge-gains");
  await expect(goal).toHaveAttribute("data-state", "missed", { timeout: 30_000 });
  await enter(page, "Scale of a", "50");
  await expect(card(page)).toContainText("from 0.01 to 20");
  await enter(page, "Power of a", "1");
  await enter(page, "Scale of a", "8");
  await control(page, "Hand in…").click();
  await expect(card(page)).toContainText("Give your name first");
  await enter(page, "Your name", "Student One");
  await control(page, "New seed").click();
  await expect(goal).toHaveAttribute("data-state", "breach");
  await control(page, "Put it back").click();
  await expect(goal).toHaveAttribute("data-state", "met");
  expect(await axeViolations(page)).toEqual([]);

  await page.reload();
  await expect(goal).toHaveAttribute("data-state", "met", { timeout: 30_000 });
  const found = (await goal.locator("small").last().innerText()).replace("Now: ", "");
  await control(page, "Hand in…").click();
  const folder = dirname(
    tempFile("class/link.txt", await page.getByRole("textbox", { name: "Link" }).inputValue()),
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    control(page, "Save the file").click(),
  ]);
  await download.saveAs(`${folder}/file.json`);
  const rows = native("mark", "challenge-gains", folder).trim().split("\n").slice(1);
  expect(rows).toEqual(Array(2).fill(expect.stringMatching(`Student One,1,1,met,.*${found}`)));

  await page.keyboard.press("Escape");
  await control(page, "Start again").click();
  await expect(goal).toHaveAttribute("data-state", "missed");
  await page.locator("input[type=file]").setInputFiles(`${folder}/file.json`);
  await expect(goal).toHaveAttribute("data-state", "met");
});

for (const [width, height] of [
  [360, 700],
  [740, 360],
] as const) {
  test(`at ${width}×${height}, the plot to watch is in view beside the lesson's button`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("./?lesson=3-cutting-the-bridge&part=3");
    await expect(page.locator("#title")).toHaveText("A late cut", { timeout: 30_000 });
    await expect(async () => {
      const axis = await page.locator("#stage").getByText(/^step/i).last().boundingBox();
      const bar = await page.locator("#playback").boundingBox();
      expect(axis?.y).toBeGreaterThan(150);
      expect(axis?.y).toBeLessThan(bar?.y ?? 0);
    }).toPass({ timeout: 15_000 });
    await expect(control(page, "Run")).toBeInViewport({ ratio: 1 });
  });
}
