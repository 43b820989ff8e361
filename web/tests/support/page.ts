// Small scenarios and ways to reach the page's own controls.
import { expect, type Locator, type Page } from "@playwright/test";

/** Three nodes on a line, quick to run. */
export const small = {
  title: "Three nodes",
  steps: 100_000,
  graph: { type: "path", nodes: 3 },
  problem: {
    type: "kernel",
    domain: [0, 3],
    kernel: { type: "gaussian", width: 1 },
    truth: "sin(2*x)",
    inputs: { type: "windows" },
  },
};

/** One node with H = 1, y = 1 and a constant gain of 3. */
export const exploding = {
  graph: { nodes: 1, edges: [] },
  problem: { type: "linear", truth: [1], data: [Array(600).fill({ H: [[1]], y: [1] })] },
  gains: { a: { scale: 3, offset: 1, power: 0 } },
};

export function control(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The step that the transport shows. */
export async function currentStep(page: Page): Promise<number> {
  return Number((await page.getByLabel("Current step").inputValue()).replaceAll(",", ""));
}

/** Waits until Ebiten has taken over from the SVG picture. */
export async function painted(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event("release-ebiten")));
  await expect(page.frameLocator("#stage iframe").locator("canvas")).toBeVisible();
  await expect(page.locator("#stage > svg path, #stage .poster")).toHaveCount(0);
}

/** Opens a section of the side column and returns it. */
export async function openSection(page: Page, id: string): Promise<Locator> {
  const section = page.locator(`#section-${id}`);
  await section.locator("> summary").click();
  return section;
}

/** To be evaluated in a browser that Playwright does not drive: drops a scenario's text as a file. */
export function dropOnStage(text: string): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.json"));
  document
    .getElementById("stage")
    ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}
