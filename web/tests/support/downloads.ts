// Files that the page hands to the visitor.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** Presses the button whose name starts so, and returns the file that the page then saves. */
export async function saved(page: Page, button: string): Promise<{ name: string; content: Buffer }> {
  const started = page.waitForEvent("download");
  await page
    .getByRole("button", { name: new RegExp(`^${button}`) })
    .last()
    .click();
  const download = await started;
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}
