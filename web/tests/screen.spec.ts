// The first screen: knobs, the gallery, enlarged panels, and keys that reach the run.
import type { Page } from "@playwright/test";
import { subtraction } from "../src/ui/format";
import { axeViolations, expect, open, result, test } from "./support";
import { saved } from "./support/editing";
import { control, currentStep } from "./support/page";

const knob = (page: Page, path: string) => page.locator(`[data-knob="${path}"]`);

test("six knobs and every section are in sight, and a knob changes the run at the same step", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page);
  await expect(page.locator("[data-knob]")).toHaveCount(6);
  for (const part of await page.locator("[data-knob], .section").all())
    await expect(part).toBeInViewport({ ratio: 1 });
  const before = await result(page, 50);
  await knob(page, "graph.nodes").getByRole("slider").fill("30");
  await expect.poll(async () => (await result(page)).estimates.length).toBe(5);
  await knob(page, "graph").getByRole("combobox").selectOption("Star");
  expect((await result(page)).step).toBe(before.step);
  expect((await saved(page)).graph).toMatchObject({ type: "star", nodes: 5 });
});

test("a phone shows one knob at a time, under the picture", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await page.getByRole("combobox", { name: "Knob" }).selectOption("noise.sigma");
  await expect(page.locator("[data-knob]:visible")).toHaveCount(1);
  await expect(knob(page, "noise.sigma")).toBeInViewport({ ratio: 1 });
  expect(await axeViolations(page)).toEqual([]);
});

test("the gallery loads its pictures only once open, and arrows move through its rows", async ({
  page,
  site,
}) => {
  const pictures = (): number => site.sent.filter(({ path }) => path.includes("thumbnail")).length;
  await open(page);
  expect(pictures()).toBe(0);
  await control(page, "Scenario").press("Enter");
  await expect.poll(pictures).toBeGreaterThan(5);
  expect(await axeViolations(page)).toEqual([]);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#title")).toHaveText("One sensor reads too high");
});

test("a panel is enlarged and restored", async ({ page }) => {
  await open(page);
  const title = (text: string) => page.locator("#stage text", { hasText: text });
  await control(page, "Enlarge “Network”").click();
  await expect(title("Error and disagreement")).toHaveCount(0);
  await expect(control(page, "Show all panels")).toBeFocused();
  await page.keyboard.press("f");
  await expect(title("Network")).toHaveCount(0);
  await expect(title("What each node believes")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(title("Error and disagreement")).toHaveCount(1);
});

test("keys reach the run after a step, a list or presenter mode, and a mended error goes", async ({
  page,
}) => {
  await open(page);
  const step = page.getByLabel("Current step");
  await step.fill("soon");
  await step.press("Enter");
  await expect(page.getByRole("alert")).toContainText("is not a step");
  await step.fill("20");
  await step.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => currentStep(page)).toBe(21);

  const speed = page.getByRole("combobox", { name: "Speed" });
  await speed.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => currentStep(page)).toBe(22);
  await expect(speed).toHaveValue("0.5");

  await page.keyboard.press("p");
  await expect(page.locator("html")).toHaveClass(/presenting/);
  for (const key of ["Escape", "Space"]) await page.keyboard.press(key);
  await expect(control(page, "Pause")).toBeVisible();
  await expect(page.locator("html")).not.toHaveClass(/presenting/);
});

test("a stop that is past is gone back to", async ({ page }) => {
  await open(page);
  await result(page, 2000);
  await control(page, "Stop at…").click();
  await page.getByRole("textbox", { name: "Step", exact: true }).fill("500");
  await control(page, "Play until then").click();
  await expect.poll(() => currentStep(page)).toBe(500);
  await expect(control(page, "Play")).toBeVisible();
});

test("a player shows knobs, and recovers once an attribute is mended", async ({ page, site }) => {
  site.pages["host.html"] = `<!doctype html><script src="embed.js"></script>
    <hearsay-player theme="drak" step="30" knobs="noise.sigma graph.nodes"></hearsay-player>`;
  await page.goto("host.html");
  const [player, frame] = [page.locator("hearsay-player"), page.frameLocator("hearsay-player iframe")];
  const set = (name: string, value: string) =>
    player.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
  await expect(frame.getByRole("alert")).toContainText('found "drak"');
  await set("theme", "dark");
  await expect(frame.locator("[data-knob]")).toHaveCount(2);
  await expect(frame.getByLabel("Current step")).toHaveValue("30");
  await expect(frame.getByRole("alert")).toHaveText("");
  for (const [name, wrong, right, reason] of [
    ["knobs", "noise.sigam", "", 'did you mean "sigma"'],
    ["node", "99", "3", "expected 0 to 9"],
    ["controls", "paly", "play", 'found "paly"'],
  ]) {
    await set(name, wrong);
    await expect(frame.getByRole("alert")).toContainText(reason);
    await set(name, right);
    await expect(frame.getByRole("alert")).toHaveText("");
  }
  await expect(frame.locator("[data-knob]")).toHaveCount(6);
});

test("a residual adds up as written", () => {
  expect(subtraction(0.98234567, 0.98229923)).toEqual(["0.9823457", "0.9822992", "4.65×10⁻⁵"]);
  expect(subtraction(19.16341, 19.23003)).toEqual(["19.1634", "19.2300", "−0.0666"]);
  expect(subtraction(-0.5124, 0.0001)).toEqual(["−0.512", "0", "−0.512"]);
  expect(subtraction(0, 0)).toEqual(["0", "0", "0"]);
});
