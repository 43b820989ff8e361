import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { axeViolations, expect, largestGap, open, readRepo, result, screenshot, test } from "./support";
import { saved } from "./support/downloads";
import { control, small } from "./support/page";

const frozen = readRepo("core/author/share/testdata/frozen.link").trim();
const linkTo = (content: string): string => `#run=1.${deflateSync(content).toString("base64url")}`;

async function expectTitle(page: Page, title: string | RegExp): Promise<void> {
  await expect(page.locator("#title")).toHaveText(title);
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.evaluate(() => hearsay.ready);
}

test("a link brings back the scenario, the step and the view", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, small);
  const before = await result(page, 1234);
  await page.keyboard.press("]");
  await control(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await screenshot(page, "share");
  expect(await axeViolations(page)).toEqual([]);
  await control(page, "Copy embed code").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('<hearsay-player step="1234" node="0">');
  await control(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await context.newPage();
  await other.goto(link);
  await other.evaluate(() => hearsay.ready);
  expect(await result(other)).toEqual(before);
  await control(other, "Share").click();
  await expect(other.getByLabel("Link", { exact: true })).toHaveValue(link);
  await other.getByRole("img", { name: "QR code of the link" }).click();
  await screenshot(other, "share-code");
  expect((await other.getByRole("img", { name: "QR code of the link" }).boundingBox())?.height).toBe(
    other.viewportSize()?.height,
  );
});

test("the frozen link gives its recorded result", async ({ page }) => {
  const expected = JSON.parse(readRepo("core/author/share/testdata/frozen.expected.json"));
  await page.goto(`./${frozen}`);
  await page.evaluate(() => hearsay.ready);
  await expect.poll(async () => (await result(page)).step).toBe(expected.step);
  expect(largestGap((await result(page)).estimates, expected.estimates)).toBeLessThan(1e-6);
  await expect(page.locator("#stage")).toContainText(/alone/i);
});

test("a scenario too large for a link is offered as a file", async ({ page }) => {
  const text = `// ${randomBytes(20_000).toString("hex")}\n${JSON.stringify(small)}`;
  await open(page, text);
  await control(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  expect(String((await saved(page, "Save the file")).content)).toBe(text);
});

test("a link that fails says why, and loses no work", async ({ page }) => {
  await open(page, small);
  for (const [fragment, reason] of [
    [frozen.slice(0, -20), "cut off or damaged"],
    [linkTo(" ".repeat(200 << 20)), "limit of 32 MB"],
    [linkTo('{}\n{"steps": 2e9}'), "line 1"],
    [linkTo(`{"view": {"chosen": "x"}}\n${JSON.stringify({ ...small, title: "Other" })}`), "view.chosen"],
  ]) {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expectTitle(page, small.title);
  }
  await page.goto("about:blank");
  await page.goto(`./${frozen.slice(0, -20)}`);
  await expectTitle(page, small.title);
  await expect(page.getByRole("alert")).toContainText("cut off or damaged");
});

test("Back from a link returns to the work, and an edit of a link outlasts a reload", async ({ page }) => {
  await open(page, small);
  await page.goto(`./${frozen}`);
  await expectTitle(page, /^A frozen link/);
  await page.goBack();
  await expectTitle(page, small.title);
  await page.goForward();
  await expectTitle(page, /^A frozen link/);
  await page.keyboard.press("n");
  await expect(page).not.toHaveURL(/#/);
  const edited = await result(page, 100);
  await reload(page);
  expect(await result(page, 100)).toEqual(edited);
});

const faults: Record<string, () => void> = {
  working: () => {},
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  denied: () => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["sessionStorage", "localStorage"]) Object.defineProperty(window, name, { get });
  },
};

for (const [state, fault] of Object.entries(faults)) {
  test(`with storage ${state}, a reload keeps each tab's last edit and step`, async ({ page, context }) => {
    await context.addInitScript(fault);
    await open(page, { ...small, title: "First draft" }, "./?scenario=ring10");
    const other = await context.newPage();
    await open(other);
    await expect(other.locator("#title")).not.toHaveText("First draft");
    await other.evaluate((text) => hearsay.load(text), JSON.stringify({ ...small, title: "Other tab" }));
    await other.close();
    await page.evaluate(async (scenario) => {
      for (let seed = 1; seed <= 5; seed++) await hearsay.load(JSON.stringify({ ...scenario, seed }));
    }, small);
    const before = await result(page, 777);
    await reload(page);
    await expectTitle(page, small.title);
    expect(await result(page)).toEqual(before);
  });
}

test("a scenario beyond the storage quota outlasts a reload", async ({ page }) => {
  await open(page, `/* ${"x".repeat(12 << 20)} */ ${JSON.stringify(small)}`);
  await reload(page);
  await expectTitle(page, small.title);
});
