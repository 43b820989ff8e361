import type { Page } from "@playwright/test";
import { axeViolations, dropFile, expect, open, result, screenshot, test } from "./support";
import { control, openSection, small } from "./support/page";

/** Sixty days of a daily cycle, replayed hour by hour. */
const record = {
  clock: { unit: "hour", origin: "2024-03-01" },
  gains: { a: { scale: 0.8, power: 0 } },
  problem: {
    type: "kernel",
    domain: [0, 60],
    labels: { x: "Date" },
    time: { x: { unit: "day", origin: "2024-03-01" } },
    kernel: { type: "gaussian", width: 0.2 },
    data: [Array.from({ length: 1440 }, (_, hour) => [hour / 24, Math.sin((Math.PI * hour) / 12)])],
  },
};

const tick = (page: Page, text: string) => page.locator("#stage").getByText(text, { exact: true });

async function centreOf(page: Page, text: string): Promise<{ x: number; y: number }> {
  // Each picture replaces its labels, so one that was found may be gone before it is measured.
  let box = await tick(page, text).boundingBox();
  while (!box) box = await tick(page, text).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a record shows its time, and zooms by mouse, keys and buttons", async ({ page }) => {
  await open(page, record);
  await result(page, 1430);
  await expect(page.locator(".position")).toContainText("29 Apr 2024, 13:00");
  const [from, to] = [await centreOf(page, "1 Apr"), await centreOf(page, "8 Apr")];
  await page.mouse.move(from.x + 4, from.y - 60);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y - 60, { steps: 3 });
  await page.mouse.up();
  await expect(tick(page, "4 Apr")).toBeVisible();
  await screenshot(page, "zoom");
  expect(await axeViolations(page)).toEqual([]);

  await control(page, "Show all").click();
  await expect(tick(page, "1 Mar")).toBeVisible();
  await expect(control(page, "Show all")).toBeHidden();
  await page.keyboard.press("z");
  await expect(tick(page, "1 Mar")).toBeHidden();
  await page.keyboard.press("<");
  await expect(tick(page, "1 Mar")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("two fingers zoom the plot and not the page", async ({ page }) => {
    await open(page, record);
    await result(page, 1430);
    const { x, y } = await centreOf(page, "1 Apr");
    const session = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [-apart, apart].map((by, id) => ({ x: x + by, y: y - 80, id }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(10) });
    for (const apart of [40, 80, 120]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(tick(page, "31 Mar")).toBeVisible();
    await screenshot(page, "zoom-phone");
    expect(await page.evaluate(() => [visualViewport?.scale, document.body.scrollWidth])).toEqual([1, 390]);
  });
});

test("dropped graph files become the network, and doubtful columns are asked about", async ({ page }) => {
  const nodes = async (): Promise<number> => (await result(page)).estimates.length;
  await open(page, small);
  await dropFile(
    page,
    "pair.gml",
    'graph [ node [ id 0 label "Ash" ] node [ id 1 ] edge [ source 0 target 1 ] ]',
  );
  await expect.poll(nodes).toBe(2);

  await dropFile(page, "cycle.txt", "digraph { a -> b }");
  await expect(page.getByRole("alert")).toContainText("nx.nx_pydot.read_dot");

  const columns = Array.from({ length: 11 }, (_, i) => `${i},${i + 1}\n`).join("");
  await dropFile(page, "columns.csv", columns);
  await screenshot(page, "graph-or-table");
  await control(page, "Measurements").click();
  await expect(page.getByRole("dialog", { name: "Learn from columns.csv" })).toBeVisible();
  await page.keyboard.press("Escape");
  await dropFile(page, "columns.csv", columns);
  await control(page, "Links of a network").click();
  await expect.poll(nodes).toBe(12);

  await (await openSection(page, "values")).getByLabel("Colour nodes by the Fiedler vector").check();
  await expect(page.locator("#stage").getByText("Fiedler vector").first()).toBeVisible();
  await screenshot(page, "fiedler");
});

test("an embedded player takes a zoom and the Fiedler colours", async ({ page }) => {
  await page.goto("./embed.html?scenario=ring10&zoom=1.21,1.29&fiedler");
  await expect(tick(page, "1.24")).toBeVisible();
  await expect(page.locator("#stage").getByText("Fiedler vector").first()).toBeVisible();
  await control(page, "Show all").press("Enter");
  await expect(tick(page, "1.24")).toBeHidden();
});
