// Every student and every room: keys, presenter mode, words for the picture, touch and axe-core.
import { axeViolations, dropFile, expect, open, result, test } from "./support";
import { labelAt } from "./support/editing";
import { control, currentStep, exploding, openSection, painted, small } from "./support/page";

test("a clicker drives presenter mode, in larger type", async ({ page }) => {
  await open(page, small);
  const titleSize = async (): Promise<number> =>
    page.locator("#title").evaluate((title) => Number.parseFloat(getComputedStyle(title).fontSize));
  const usual = await titleSize();
  await control(page, "Presenter mode").click();
  expect(await titleSize()).toBeGreaterThan(1.25 * usual);
  await expect(page.locator("#side")).toBeHidden();

  const presses = [
    ["PageDown", 10],
    ["PageDown", 100],
    ["ArrowRight", 101],
    ["PageUp", 100],
    ["PageUp", 10],
    ["ArrowLeft", 9],
    ["Home", 0],
  ] as const;
  for (const [key, step] of presses) {
    await page.keyboard.press(key);
    await expect.poll(() => currentStep(page), key).toBe(step);
  }
  await page.keyboard.press("b");
  await expect(control(page, "Pause")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await titleSize()).toBe(usual);
});

test("? lists the keys, and Tab passes the canvas", async ({ page }) => {
  await open(page, small);
  await painted(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
  await page.keyboard.press("Escape");

  await page.locator("#stage").getByRole("button").last().focus();
  await page.keyboard.press("Tab");
  await expect(control(page, "Restart")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space"); // presses Step, and does not also play
  await expect.poll(() => currentStep(page)).toBe(1);
  await expect(control(page, "Play")).toBeVisible();

  await control(page, "Scenario").press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ten nodes, each sees a tenth");
});

test("words and a table stand in for the picture", async ({ page }) => {
  await open(page, small);
  const { errors, estimates } = await result(page, 1234);
  const worst = Math.max(...(errors.rms ?? [])).toPrecision(3);
  await expect(page.getByRole("figure")).toHaveAccessibleDescription(new RegExp(`Step 1,234 .* ${worst} `));

  await page.keyboard.press("]");
  await page.keyboard.press("]");
  await page.keyboard.press("v");
  const cell = async (table: string, row: number, column: number): Promise<number> => {
    const cells = page.getByRole("group", { name: table }).locator("tbody tr").nth(row).locator("td");
    return Number((await cells.nth(column).innerText()).replace("−", "-"));
  };
  expect(await cell("Nodes", 2, 1)).toBeCloseTo(errors.rms?.[2] ?? 0, 5);
  expect(await cell("Estimates", 200, 1)).toBeCloseTo(estimates[1][200], 5);
});

test("pointing gives exact values, and a click chooses the node", async ({ page }) => {
  await open(page, { ...small, graph: { nodes: 1, edges: [] } });
  const { errors } = await result(page, 500);
  const section = await openSection(page, "values");
  const boxes = section.getByRole("checkbox");
  await expect(boxes.first()).toBeVisible();
  await boxes.first().check();
  for (const box of (await boxes.all()).slice(1)) await box.uncheck();
  await expect(boxes.first()).toBeDisabled();

  // Each choice brings a new scene. In the last, the network is the only panel.
  await expect(page.locator("#stage > svg text[font-weight=bold]")).toHaveText(["Network", "0"]);
  const node = await labelAt(page, "0");
  await page.mouse.click(node.x, node.y);
  await expect(page.locator("#stage")).toContainText(String(errors.rms?.[0]).slice(0, 5));
  await expect(page.getByRole("figure")).toHaveAccessibleDescription(/Chosen node: 0/);
});

test("with reduced motion, nothing moves until asked", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await painted(page);
  expect((await result(page)).step).toBe(0);
  await control(page, "Play").click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the curves show above the transport", async ({ page }) => {
    await open(page);
    await painted(page);
    await result(page, 30);
    await page.addStyleTag({ content: "#stage > :not(iframe) { visibility: hidden }" });
    const clip = { x: 0, y: 260, width: 360, height: 200 };
    // A blank strip of this size is a PNG of about 1 kB.
    await expect.poll(async () => (await page.screenshot({ clip })).length).toBeGreaterThan(8000);
  });

  test("touch works, and nothing is wider than the screen", async ({ page }) => {
    await open(page, small);
    await painted(page);
    await control(page, "Step").tap();
    await expect.poll(() => currentStep(page)).toBe(1);
    await page.getByRole("slider", { name: /Step/ }).tap();
    await expect.poll(() => currentStep(page)).toBeGreaterThan(250);

    const session = await page.context().newCDPSession(page);
    const swipe = { x: 180, y: 400, yDistance: -150, gestureSourceType: "touch" } as const;
    await session.send("Input.synthesizeScrollGesture", swipe);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);

    for (const summary of await page.locator(".section > summary").all()) {
      await summary.tap();
      await expect(control(page, "Step")).toBeInViewport();
      await expect(page.locator("#stage")).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await summary.tap();
    }
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe-core finds nothing, ${colorScheme}, with each part open`, async ({ page }) => {
    test.slow();
    // The themes differ only in colour.
    const violations = (): Promise<string[]> =>
      axeViolations(page, colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined);
    await page.emulateMedia({ colorScheme });
    await open(page);
    if (colorScheme === "light") await painted(page); // for the rules about its iframe
    await result(page, 50);
    expect(await violations(), "as it opens").toEqual([]);

    for (const summary of await page.locator(".section > summary").all()) {
      await summary.click();
      await page.waitForTimeout(500);
      const folded = page.locator(".section[open] details:not([open]) > summary:visible");
      while ((await folded.count()) > 0) await folded.first().click();
      expect(await violations(), await summary.innerText()).toEqual([]);
      await summary.click();
    }
    for (const name of ["Scenario", "Lessons", "Share", "Export", "Stop at…", "Help and keys"]) {
      await control(page, name).click();
      await expect(page.locator("dialog[open], .popover:not([hidden])")).toBeVisible();
      expect(await violations(), name).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await page.keyboard.press("v");
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await violations(), "table of values").toEqual([]);
    await page.keyboard.press("Escape");

    await control(page, "Export").click();
    await page.getByRole("button", { name: /^Figure/ }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await violations(), "figure").toEqual([]);
    await page.keyboard.press("Escape");

    await dropFile(
      page,
      "rows.csv",
      `x,y\n${Array.from({ length: 30 }, (_, x) => `${x},${x % 7}`).join("\n")}`,
    );
    await expect(page.getByRole("dialog").getByRole("table")).toBeVisible();
    expect(await violations(), "import").toEqual([]);
    await page.keyboard.press("Escape");

    await control(page, "Edit").click();
    await control(page, "Lessons").click();
    await page.getByRole("button", { name: /bridge/ }).click();
    await expect(page.locator("#card").getByRole("radio").first()).toBeVisible();
    expect(await violations(), "a lesson, and the editing tools").toEqual([]);

    await page.evaluate((text) => hearsay.load(text), JSON.stringify(exploding));
    await expect(result(page, 600)).rejects.toThrow();
    await page.keyboard.press("p");
    expect(await violations(), "presenting, with messages").toEqual([]);
  });
}

test("after a click on a control, Space plays and pauses", async ({ page }) => {
  await open(page, small);
  await control(page, "Scenario").click();
  await control(page, "Ten nodes, each sees a tenth").click();
  await expect(control(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(control(page, "Play")).toBeVisible();
  const section = await openSection(page, "anatomy");
  await page.keyboard.press("Space");
  await expect(control(page, "Pause")).toBeVisible();
  await expect(section).toHaveAttribute("open");
});
