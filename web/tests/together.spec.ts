// Where features meet: lessons, undo, pins, reloads, dialogs and messages.
import type { Locator, Page } from "@playwright/test";
import { axeViolations, dropFile, expect, open, result, test } from "./support";
import { control, exploding, openSection, small } from "./support/page";

test.use({ reducedMotion: "reduce" });

const pair = { nodes: [{}, {}], links: [{ source: 0, target: 1 }] };

async function startLesson(page: Page, title: string): Promise<void> {
  await control(page, "Lessons").click();
  await page.getByRole("button", { name: title }).click();
  await expect(page.locator(".lesson")).toBeVisible();
}

async function extent(element: Locator): Promise<{ top: number; bottom: number }> {
  return element.evaluate((shown) => shown.getBoundingClientRect().toJSON());
}

test("a lesson has its own undo and pins, and gives the user's back", async ({ page }) => {
  await open(page, small);
  const first = await result(page, 50);
  await openSection(page, "compare");
  await control(page, "Pin this run").click();
  await control(page, "New seed").click();
  await startLesson(page, "Together against alone");
  await expect(page.locator("#title")).toHaveText("Ten nodes, no links");
  await expect(page.locator("#stage")).not.toContainText("Run A");
  await expect(control(page, "Undo")).toBeDisabled();
  await control(page, "New seed").click();
  await expect(page.locator(".lesson")).toContainText("You have changed");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".lesson")).not.toContainText("You have changed");
  await expect(page.locator("#title")).toHaveText("Ten nodes, no links");

  await control(page, "Leave the lesson").click();
  await expect(page.locator("#stage")).toContainText("Run A");
  await control(page, "Undo").click();
  await expect.poll(() => result(page)).toEqual(first);
});

test("a pinned run outlasts a reload, on the opening scenario too", async ({ page }) => {
  await open(page);
  await result(page, 300);
  await openSection(page, "compare");
  await control(page, "Pin this run").click();
  const row = page.getByRole("row", { name: "Run A" });
  await result(page, 400);
  await expect(row).toContainText("at step 300");
  const numbers = await row.textContent();
  await page.reload();
  await openSection(page, "compare");
  await expect(row).toHaveText(numbers ?? "");
  await control(page, "Unpin Run A").click();
  await expect(row).toHaveCount(0);
  await page.reload();
  await result(page);
  await expect(page.locator("#section-compare")).not.toContainText("Run A");
});

test("a diverged run still says so after a reload", async ({ page }) => {
  await open(page, exploding);
  await page.keyboard.press("End");
  await expect(page.getByRole("alert")).toContainText("diverged");
  const before = await result(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("diverged");
  expect(await result(page)).toEqual(before);
});

test("a dropped graph ends the dialog, caption and remarks of the scenario before", async ({ page }) => {
  await open(page);
  await control(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await dropFile(page, "bad.json", { ...pair, links: [{ source: 0, target: 9 }] });
  await expect(page.getByRole("dialog")).toContainText("bad.json was not opened");
  await dropFile(page, "pair.json", pair);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator("#title")).toHaveText("2 nodes learning a function");
  await expect(page.getByRole("status")).toContainText("with 2 nodes");
  await control(page, "Undo").click();
  await expect(page.locator("#title")).toHaveText("Ten nodes, each sees a tenth");
  expect(await page.getByRole("status").textContent()).toBe("");
});

test("the embed code has the panels that were chosen", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, small);
  await (await openSection(page, "values")).getByRole("checkbox", { name: "Network" }).click();
  await control(page, "Share").click();
  await control(page, "Copy embed code").click();
  await expect(page.getByRole("dialog")).toContainText("is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('panels="estimates error"');
});

test("an error hides neither caption nor picture, and a notice moves nothing", async ({ page }) => {
  await open(page, exploding);
  await page.keyboard.press("End");
  await expect(page.getByRole("alert")).toContainText("diverged");
  const [caption, stage] = [page.locator("#caption"), page.locator("#stage")];
  const alert = await extent(page.locator(".message.error"));
  expect(alert.top).toBeGreaterThanOrEqual((await extent(caption)).bottom);
  expect(alert.bottom).toBeLessThanOrEqual((await extent(stage)).top);

  await page.evaluate((text) => hearsay.load(text), JSON.stringify(small));
  const before = await extent(stage);
  await control(page, "New seed").click();
  await expect
    .poll(async () => (await extent(page.locator(".message.notice"))).bottom)
    .toBeLessThanOrEqual(before.top);
  expect(await extent(stage)).toEqual(before);
});

test("the page says when a rough kernel on a plane is blurred, and by how much", async ({ page }) => {
  const side = [0, 1];
  const kernel = { type: "matern32", width: 0.02 };
  const problem = { type: "kernel", domain: [side, side], grid: 4, kernel, truth: "x*y" };
  await open(page, { graph: { type: "ring", nodes: 1000 }, problem });
  const { accuracy } = (await result(page)) as { accuracy?: number };
  await expect(page.getByRole("alert")).toContainText(
    `error in K of up to ${Number(accuracy?.toPrecision(2))}`,
  );
});

test("the anatomy of a linear step gives its residual", async ({ page }) => {
  const data = [[{ H: [[1, 0]], y: [3] }]];
  await open(page, { problem: { type: "linear", data } });
  await expect(await openSection(page, "anatomy")).toContainText("has size 3.00");
});

test("axe finds nothing in the results of an ensemble or a sweep", async ({ page }) => {
  await open(page, { ...small, steps: 200 });
  await openSection(page, "study");
  for (const [name, colorScheme] of [
    ["Run ensemble", "light"],
    ["Run sweep", "dark"],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await control(page, name).click();
    await expect(page.getByRole("dialog")).toContainText("Finished");
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("a lesson presented on a small screen keeps the network and the estimates in sight", async ({
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await open(page, small);
  await startLesson(page, "Together against alone");
  await page.keyboard.press("p");
  await expect(page.locator("#title")).toHaveText("Ten nodes, no links");
  await expect(async () => {
    const bar = await extent(page.locator("#playback"));
    for (const name of ["Network", "What each node believes", "sees"]) {
      const label = await extent(page.locator("#stage").getByText(name, { exact: true }));
      expect(label.top).toBeGreaterThan(0);
      expect(label.bottom).toBeLessThan(bar.top);
    }
  }).toPass({ timeout: 20_000 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true });

  test("a lesson shows its picture, its heading and its button together", async ({ page }) => {
    await open(page, small);
    await startLesson(page, "Cutting the bridge");
    for (const name of ["Run", "Next part"]) {
      await expect(control(page, name)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#lesson-title")).toBeInViewport({ ratio: 1 });
      expect((await extent(page.locator("#stage"))).top).toBeCloseTo(0, -1);
      await control(page, name).tap();
    }
  });
});

test("on a phone, a message comes into sight and covers none of the picture", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, exploding);
  for (const [key, text] of [
    ["End", "diverged"],
    ["n", "Seed 2"],
  ]) {
    await page.locator("#section-values").scrollIntoViewIfNeeded();
    await page.keyboard.press(key);
    const message = page.locator(".message", { hasText: text });
    await expect(message).toBeInViewport({ ratio: 0.95 });
    const gap = (element: Element): number =>
      Number(document.getElementById("stage")?.getBoundingClientRect().top) -
      element.getBoundingClientRect().bottom;
    await expect.poll(() => message.evaluate(gap)).toBeGreaterThanOrEqual(0);
  }
});
