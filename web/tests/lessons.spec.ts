import type { Page } from "@playwright/test";
import {
  axeViolations,
  dropFile,
  expect,
  largestGap,
  nativeResult,
  open,
  readRepo,
  result,
  test,
} from "./support";

const own = {
  title: "My own",
  steps: 900,
  graph: { type: "path", nodes: 3 },
  problem: { type: "kernel", domain: [0, 3], truth: "sin(2*x)", inputs: { type: "windows" } },
};

const markup = "<img src=x><b>bold</b>";
const asked = {
  question: `Question ${markup}`,
  choices: [markup, "No"],
  answer: markup,
  explanation: markup,
};
const teachers = {
  lesson: 1,
  title: `Mine ${markup}`,
  parts: [
    { scenario: { ...own, title: "First run", seed: 7 }, until: 4, name: "Earlier", setup: markup, ...asked },
    { scenario: { ...own, title: "Second run", seed: 8 }, against: ["Earlier"], ...asked },
  ],
};

const card = (page: Page) => page.locator(".lesson");
const inPhase = (page: Page, phase: string) =>
  expect(card(page)).toHaveAttribute("data-phase", phase, { timeout: 30_000 });

async function choose(page: Page, title: string): Promise<void> {
  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByRole("button", { name: title }).click();
  await inPhase(page, "predict");
}

test("a student predicts, runs and reads, then gets their own scenario back", async ({ page }) => {
  await open(page, own);
  const before = await result(page, 123);
  await choose(page, "1. One learner");
  await page.getByRole("radio", { name: "Raise a smooth bump" }).check();
  await expect(card(page)).not.toContainText("halfway");
  expect(await axeViolations(page)).toEqual([]);
  await card(page).getByRole("button", { name: "Run" }).click();
  await inPhase(page, "explain");
  await expect(card(page)).toContainText("As you predicted");
  const { step, estimates } = await result(page);
  expect(step).toBe(1);
  expect(Math.max(...estimates[0])).toBeCloseTo(0.495, 2);

  const [picture, text] = [await page.locator("#stage").boundingBox(), await card(page).boundingBox()];
  expect(text?.x).toBeGreaterThanOrEqual((picture?.x ?? Infinity) + (picture?.width ?? 0));
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole("button", { name: "Leave the lesson" }).click();
  await expect(page.locator("#title")).toHaveText("My own");
  expect(await result(page)).toEqual(before);
});

test("a clicker alone goes through a lesson, past a run that diverges, and back", async ({ page }) => {
  const { parts } = JSON.parse(readRepo("assets/lessons/5-gains.json"));
  await open(page, own);
  await choose(page, "Choosing the gains");
  for (const [index, part] of parts.entries()) {
    await expect(card(page)).toContainText(`Part ${index + 1} of`);
    await page.keyboard.press("PageDown");
    await inPhase(page, "run");
    await page.keyboard.press("PageDown");
    await inPhase(page, "explain");
    await expect(card(page)).toContainText(part.answer);
    if (index === parts.length - 1) break;
    expect(largestGap((await result(page)).estimates, nativeResult(part.scenario).estimates)).toBeLessThan(
      1e-9,
    );
    await page.keyboard.press("PageDown");
  }
  await expect(page.getByRole("alert")).toContainText("diverged");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expect(card(page)).toContainText("Part 3 of 4");
  await expect(page.locator("#stage")).toContainText("Constant");
  expect((await result(page)).step).toBe(0);
});

test("a teacher's lesson is dropped on the page, and its markup stays text", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, own);
  await dropFile(page, "bad.json", { ...teachers, parts: [{ ...teachers.parts[0], untill: 4 }] });
  await expect(page.getByRole("alert")).toContainText(/line 1.*did you mean "until"/);
  await expect(card(page)).toHaveCount(0);

  await dropFile(page, "mine.json", teachers);
  await expect(page.locator("#title")).toHaveText("First run");
  await expect(page.locator("#lesson-title")).toHaveText(teachers.title);
  // From the card: Leave, the text, the first choice, and Run.
  for (const key of ["Tab", "Tab", "Tab", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await inPhase(page, "explain");
  await expect(card(page)).toContainText("predicted");
  await expect(card(page).locator("img, b")).toHaveCount(0);
  expect((await result(page)).step).toBe(4);

  await page.keyboard.press("Enter");
  await expect(page.locator("#title")).toHaveText("Second run");
  await expect(page.locator("#stage")).toContainText("Earlier");
  await page.keyboard.press("Enter");
  await card(page).getByRole("button", { name: "Finish" }).click();
  await expect(page.locator("#title")).toHaveText("My own");
  await expect(page.locator("#stage")).not.toContainText("Earlier");
});

test("a change during a lesson can be reset, and a reload keeps the lesson and the user's scenario", async ({
  page,
}) => {
  await open(page);
  await dropFile(page, "own.json", own);
  await expect(page.locator("#title")).toHaveText("My own");
  await choose(page, "Together against alone");
  await expect(page.locator("#title")).toHaveText("Ten nodes, no links");
  await page.getByRole("button", { name: "New seed" }).click();
  await card(page).getByRole("button", { name: "Reset it" }).click();
  await expect(card(page)).not.toContainText("You have changed");
  await card(page).getByRole("radio").last().check();
  await page.reload();
  await expect(page.locator("#title")).toHaveText("Ten nodes, no links");
  await expect(card(page).getByRole("radio").last()).toBeChecked();
  await card(page)
    .getByRole("button", { name: /^Leave/ })
    .click();
  await expect(page.locator("#title")).toHaveText("My own");
  await page.reload();
  await expect(page.locator("#title")).toHaveText("My own");
  await expect(page.locator("html")).not.toHaveAttribute("data-lesson");
});

test("a lesson's own stop is not announced over the picture", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByRole("button", { name: "1. One learner" }).click();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("button", { name: "Next part" })).toBeVisible();
  await expect(page.locator(".message")).toHaveCount(0, { timeout: 1000 }); // a notice would leave by itself
});
