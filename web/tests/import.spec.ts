import type { Page } from "@playwright/test";
import {
  axeViolations,
  dropFile,
  expect,
  largestGap,
  native,
  nativeResult,
  open,
  result,
  screenshot,
  tempFile,
  test,
} from "./support";
import { control, small } from "./support/page";

/** Readings of a smooth curve at three sites, with one value missing. */
const rows = Array.from({ length: 90 }, (_, i) => {
  const hour = ((i * 37) % 90) / 4;
  const level = 1000 + 30 * Math.sin(hour / 3) + ((i * 7) % 5) / 2;
  return [hour, i === 4 ? "NA" : level.toFixed(2), ["north", "<b>east</b>", "south"][i % 3], i % 7];
});
const csv = [["hour", "level", "site", "depth"], ...rows].map((row) => `${row.join(",")}\n`).join("");

/** Runs the dialog's choice, and expects what the command makes of the clean file with these flags. */
async function expectImport(page: Page, flags: string): Promise<void> {
  await control(page, "Run").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const scenario = native("import", tempFile("clean.csv", csv), ...flags.split(" "));
  const gap = largestGap((await result(page, 40)).estimates, nativeResult(scenario, 40).estimates);
  expect(gap).toBeLessThan(1e-9);
}

test("a dropped table is previewed, and runs as the command imports it", async ({ page }) => {
  await open(page);
  await dropFile(page, "levels.csv", `Tank levels\n\n${csv.replaceAll(",", ";").replaceAll(".", ",")}`);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("72 rows for 6 nodes, 17 held out to measure the error, 1 skipped");
  await expect(dialog.getByRole("cell", { name: "<b>east</b>" }).first()).toBeVisible();
  await screenshot(page, "import");
  expect(await axeViolations(page)).toEqual([]);
  await expectImport(page, "--x hour --value level");
  await expect(page.locator("#title")).toHaveText("level against hour");
  await expect(page.locator("#description")).toContainText("72 rows to learn from, 17 held out");
  await result(page, 20_000);
  await expect(page.locator("#stage")).toContainText(/held-out/i);
});

test("pasted cells become a plane whose nodes a column names", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), csv.replaceAll(",", "\t"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.getByLabel("Second input").selectOption("level");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("a different column");
  await expect(control(page, "Run")).toBeDisabled();
  await page.getByLabel("Second input").selectOption("depth");
  await page.getByLabel("Rows reach nodes").selectOption("By a column");
  await page.getByLabel("Rows are seen").selectOption("Once, in order");
  await expect(page.getByRole("dialog")).toContainText("for 3 nodes");
  await expectImport(page, "--x hour --y depth --value level --node site --once");
});

test("what is in doubt is said, and the run on screen is kept", async ({ page }) => {
  await open(page, small);
  await dropFile(page, "wide.csv", "when,mean\n1,2,3\n2,3,4\n3,5,7\n");
  await expect(page.getByRole("dialog")).toContainText("2 names (when, mean), but the rows have 3 fields");
  await control(page, "Cancel").click();

  await dropFile(page, "doubt.tsv", "x\ty\n1\t1,234\n2\t5,678\n");
  await expect(page.getByRole("dialog")).toContainText("decimals or thousands");
  await page.getByLabel("Decimal mark").selectOption("comma");
  await expect(control(page, "Run")).toBeEnabled();

  await dropFile(page, "words.csv", "name,town\nAda,London\n");
  await expect(page.locator(".messages").getByRole("alert")).toContainText(
    "words.csv was not opened: the file has no row of numbers",
  );
  await expect(page.locator("#title")).toHaveText(small.title);
});

test("a guess can be overruled, the encoding named, and Enter runs the latest choice", async ({ page }) => {
  await open(page, small);
  const file = Buffer.from("year,T (\u00b0C)\n1,10\n2,-99.9\n3,12\n4,13\n5,15\n", "latin1");
  await page
    .locator("body > input[type=file]")
    .setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: file });
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await expect(page.getByRole("columnheader", { name: "T (°C)" })).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("4 rows for 1 node.");
  await page.getByLabel("Skip 1 row with -99.9").uncheck();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("1 held out");

  await page.getByLabel("Held out").evaluate((heldOut: HTMLSelectElement) => {
    heldOut.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    heldOut.value = "0";
    heldOut.dispatchEvent(new Event("change"));
  });
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator("#description")).toContainText("5 rows to learn from.");
});

test("a column for each station is replayed once a second table places them", async ({ page }) => {
  await open(page, small);
  await dropFile(page, "wind.csv", "date,A,B,C\n2024-03-01,1,2,3\n2024-03-02,2,3,5\n");
  await page.getByLabel("Rows reach nodes").selectOption("station");
  const buffer = Buffer.from("name,lon,lat\nA,0,50\nB,1,51\nC,2,50.5\n");
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "places.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("dialog")).toContainText("from 2 stations at 2 times, 1 station held out");
  await control(page, "Run").click();
  await expect(page.locator("#title")).toHaveText("Readings at 3 stations");
});
