// Editing on the picture, by mouse and by touch.
import type { Page } from "@playwright/test";
import { expect, open, result, test } from "./support";
import {
  dragFinger,
  dragMouse,
  expectNativeAgrees,
  labelAt,
  midway,
  type Spot,
  saved,
} from "./support/editing";
import { control, painted, small } from "./support/page";

const positions = [
  [0.1, 0.1],
  [0.5, 0.9],
  [0.9, 0.1],
];
const triangle = { ...small, graph: { ...small.graph, names: ["A", "B", "C"], positions } };

const hands = {
  mouse: { drag: dragMouse, tap: (page: Page, { x, y }: Spot) => page.mouse.click(x, y), device: {} },
  touch: {
    drag: dragFinger,
    tap: (page: Page, { x, y }: Spot) => page.touchscreen.tap(x, y),
    device: { viewport: { width: 360, height: 1100 }, hasTouch: true, isMobile: true },
  },
};

async function start(page: Page, step: number): Promise<void> {
  await open(page, triangle);
  await painted(page);
  await result(page, step);
  await control(page, "Edit").click();
}

/** Where a node is drawn. Its name also labels its window, in the other panel. */
async function nodeAt(page: Page, name: string): Promise<Spot> {
  await page.evaluate(() => scrollTo(0, 0));
  const [first, last] = [await labelAt(page, name), await labelAt(page, name, -1)];
  const title = await labelAt(page, "Network");
  return [first, last].filter(({ y }) => y > title.y).sort((a, b) => a.x - b.x)[0];
}

for (const [name, { drag, tap, device }] of Object.entries(hands)) {
  test.describe(name, () => {
    test.use(device);

    test("cuts, links, silences and moves without a restart", async ({ page }) => {
      await start(page, 100);
      const before = await result(page);
      const [a, b, c] = [await nodeAt(page, "A"), await nodeAt(page, "B"), await nodeAt(page, "C")];
      await control(page, "Cut").click();
      await tap(page, midway(a, b));
      await tap(page, midway(b, c));
      await tap(page, midway(a, b));
      await control(page, "Silence").click();
      await tap(page, c);
      await control(page, "Add").click();
      await drag(page, a, c);
      await control(page, "Move").click();
      const middle = midway(await nodeAt(page, "A"), await nodeAt(page, "C"));
      const top = await nodeAt(page, "B");
      await drag(page, top, midway(top, middle));

      await expect.poll(async () => (await saved(page)).graph.positions[1][1]).toBeCloseTo(0.5, 1);
      expect((await saved(page)).events).toEqual([
        { step: 100, cut: [[1, 2]], silence: [2], link: [[0, 2]] },
      ]);
      expect(await result(page)).toEqual(before);
      await expectNativeAgrees(page, 2000);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    });

    test("adds a node, and removes a link and a node", async ({ page }) => {
      await start(page, 100);
      const [a, b, c] = [await nodeAt(page, "A"), await nodeAt(page, "B"), await nodeAt(page, "C")];
      await control(page, "Add").click();
      await tap(page, midway(midway(a, c), midway(midway(a, c), c)));
      await expect.poll(async () => (await result(page)).estimates.length).toBe(4);
      await control(page, "Remove").click();
      await tap(page, midway(b, c));
      await tap(page, a);
      await expect.poll(async () => (await result(page)).estimates.length).toBe(3);
      expect((await saved(page)).graph).toMatchObject({ names: ["B", "C", "3"], edges: [[1, 2]] });
      await expectNativeAgrees(page, 500);
    });

    test("draws f₀, which the nodes then learn", async ({ page }) => {
      await start(page, 0);
      await control(page, "Draw f₀").click();
      const [{ y }, { x }] = [await labelAt(page, "0.5"), await labelAt(page, "What each node believes")];
      const right = (await page.locator("#stage").boundingBox()) ?? { x: 0, width: 0 };
      await drag(page, { x, y }, { x: right.x + right.width - 1, y });
      await expect.poll(async () => (await result(page)).truth?.at(-1)).toBeCloseTo(0.5, 1);
      const { truth, estimates } = await result(page, 20_000);
      expect(truth?.[5]).toBeCloseTo(Math.sin((2 * 3 * 5) / 255), 1);
      expect(estimates[0][230]).toBeCloseTo(0.5, 1);
    });
  });
}

test("a stroke that ends a pixel short of the edge leaves no spike", async ({ page }) => {
  await start(page, 0);
  await control(page, "Draw f₀").click();
  const [{ y }, { x }] = [await labelAt(page, "0.5"), await labelAt(page, "What each node believes")];
  const end = await labelAt(page, "3(.0)?", -1);
  await dragMouse(page, { x, y }, { x: end.x - 2, y });
  await expect.poll(async () => (await result(page)).truth?.at(-1)).toBeCloseTo(0.5, 1);
});

test("with the tools put away, a mouse still moves a node, and a click chooses it", async ({ page }) => {
  await start(page, 100);
  await page.keyboard.press("Escape");
  const [a, c] = [await nodeAt(page, "A"), await nodeAt(page, "C")];
  await dragMouse(page, c, midway(a, c));
  await expect.poll(async () => (await saved(page)).graph.positions[2][0]).toBeCloseTo(0.5, 1);
  await hands.mouse.tap(page, await nodeAt(page, "B"));
  await result(page);
  await page.keyboard.press("s");
  await expect.poll(async () => (await saved(page)).events).toEqual([{ step: 100, silence: [1] }]);
});
