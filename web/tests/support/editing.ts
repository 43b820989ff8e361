// Ways to reach the Settings panel and the tools on the picture.
import { expect, type Locator, type Page } from "@playwright/test";
import { largestGap, nativeResult, result } from ".";

export interface Spot {
  x: number;
  y: number;
}

/** Opens a part of the Settings panel, unless it is open, and returns it. */
export async function openFold(page: Page, id: string): Promise<Locator> {
  for (const selector of ["#section-settings", `[data-fold="${id}"]`]) {
    const details = page.locator(selector);
    if ((await details.getAttribute("open")) === null) await details.locator("> summary").click();
  }
  return page.locator(`[data-fold="${id}"]`);
}

/** Types a value into the field of a setting, and waits for the engine's answer. */
export async function enter(page: Page, path: string, text: string): Promise<void> {
  const field = page.locator(`[data-path="${path}"] > .line`).getByRole("textbox");
  await field.fill(text);
  await field.press("Control+Enter");
  await result(page);
}

/** The scenario as the text view has it. The view is closed again, so that the picture is as it was. */
export async function savedText(page: Page): Promise<string> {
  await result(page);
  const view = await openFold(page, "text");
  await expect(view.getByRole("textbox")).not.toHaveValue("");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const text = await view.getByRole("textbox").inputValue();
  await view.locator("> summary").click();
  return text;
}

/** The scenario, which must have no comments. */
export async function saved(page: Page) {
  return JSON.parse(await savedText(page));
}

/** The saved scenario must give the page's result in `hearsay run`. */
export async function expectNativeAgrees(page: Page, step: number): Promise<void> {
  const live = await result(page, step);
  const fresh = nativeResult(await savedText(page), step);
  expect(largestGap(live.estimates, fresh.estimates)).toBeLessThan(1e-9);
}

/** The middle of a label in the picture, once the picture has stopped moving. */
export async function labelAt(page: Page, text: string, nth = 0): Promise<Spot> {
  const label = page.locator("#stage text", { hasText: new RegExp(`^${text}$`) });
  const spots = (): Promise<Spot[]> =>
    label.evaluateAll((all) =>
      all
        .map((element) => element.getBoundingClientRect())
        .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
    );
  let last: Spot[] = [];
  await expect(async () => {
    const before = last;
    last = await spots();
    expect(last.length).toBeGreaterThan(0);
    expect(last).toEqual(before);
  }).toPass({ intervals: [250] });
  return last.at(nth) as Spot;
}

export function midway(a: Spot, b: Spot): Spot {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export async function dragMouse(page: Page, from: Spot, to: Spot): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

export async function dragFinger(page: Page, from: Spot, to: Spot): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const spot of [midway(from, to), to]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [spot] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}
