// What outlasts a closed tab or a reload.
import { expect, open, result, test } from "./support";
import { control, currentStep, openSection } from "./support/page";

const work = (title: string) => ({ title, steps: 500, problem: { type: "linear", truth: [1, -2] } });

test("the work of closed tabs is offered at the next visit, and that of open ones is not", async ({
  page,
  context,
}) => {
  const tabs = [];
  for (const title of ["First", "Second", "Still open"]) {
    const tab = await context.newPage();
    await open(tab, work(title));
    await result(tab, 77);
    tabs.push(tab);
  }
  for (const tab of tabs.slice(0, 2)) await tab.goto("about:blank").then(() => tab.close());

  await open(page);
  await expect(page.getByText("“Second” was kept")).toBeVisible();
  await control(page, "Restore it").click();
  await expect(page.locator("#title")).toHaveText("Second");
  await expect.poll(() => currentStep(page)).toBe(77);
  await control(page, "Scenario").click();
  await page.getByRole("button", { name: /^First/ }).click();
  await expect(page.locator("#title")).toHaveText("First");
});

test("the theme and a finished study outlast a reload", async ({ page }) => {
  await open(page, work("Studied"));
  await control(page, "Switch light and dark").click();
  await openSection(page, "study");
  await control(page, "Run ensemble").click();
  await expect(page.locator(".study-state")).toContainText("Finished 32", { timeout: 60_000 });
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".study-state")).toContainText("Finished 32", { timeout: 60_000 });
  await expect(page.locator(".study-plot")).toContainText("32 runs");
});
