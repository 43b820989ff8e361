// What a host does to a player: it listens for keys, sandboxes it, adds to its address, and gives it little room.
import type { FrameLocator } from "@playwright/test";
import { expect, screenshot } from "./support";
import { test as base, binariesSent } from "./support/release";

const test = base.extend<{ show(html: string): Promise<FrameLocator> }>({
  show: async ({ page, site, host, outside }, use) => {
    const other = await host(outside);
    await use(async (html) => {
      const listener = `addEventListener("keydown", (event) => document.title += " " + event.key + event.keyCode)`;
      other.pages["index.html"] =
        `<!doctype html><title>keys:</title><script>${listener}</script>${html.replaceAll("SITE/", site.url)}`;
      await page.goto(other.url);
      return page.frameLocator("iframe");
    });
  },
});

const iframe = (query: string, attributes = ""): string =>
  `<iframe src="SITE/embed.html?${query}" width="600" height="250" ${attributes}></iframe>`;

test("the element passes on the keys that its controls do not use", async ({ page, show }) => {
  const frame = await show(`<script src="SITE/embed.js"></script><hearsay-player step="5"></hearsay-player>`);
  const step = frame.getByLabel("Current step");
  await expect(step).toHaveValue("5");
  await frame.getByRole("button", { name: "Play" }).click();
  await expect(frame.getByRole("button", { name: "Pause" })).toBeVisible();
  for (const key of ["PageDown", "Space", "ArrowRight"]) await page.keyboard.press(key);
  await expect(frame.getByRole("button", { name: "Play" })).toBeVisible();
  await step.selectText();
  await step.pressSequentially("12\n");
  await expect(step).toHaveValue("12");
  for (const key of ["PageUp", "ArrowLeft", "b"]) await frame.getByRole("slider").press(key);
  await expect(step).toHaveValue("9");
  await expect(page).toHaveTitle("keys: PageDown34 ArrowRight39 PageUp33 b66");
});

test("a low plain iframe ignores its host's parameters, and hands the keys back", async ({ page, show }) => {
  const frame = await show(iframe("scenario=ring10&utm_source=x&step=100&fbclid=1"));
  await expect(frame.getByText("What each node believes").last()).toBeVisible();
  await expect(frame.getByLabel("Current step")).toHaveValue("100");
  await expect(frame.getByText("Error and disagreement")).toHaveCount(0);
  await expect(frame.locator(".message")).toHaveCount(0);
  await screenshot(page, "embed-low");
  await frame.getByRole("button", { name: "Step", exact: true }).click();
  await expect(frame.getByLabel("Current step")).toHaveValue("101");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveTitle("keys: PageDown34");
});

test("a slip in the address gets a remark, and the player runs in the sandbox that it asks for", async ({
  show,
}) => {
  const frame = await show(iframe("step=3&thmee=dark", `sandbox="allow-scripts allow-same-origin"`));
  await expect(frame.getByRole("status")).toContainText(`Did you mean "theme"?`);
  await expect(frame.getByLabel("Current step")).toHaveValue("3");
});

test("in a tighter sandbox it says what it needs", async ({ page, show, site, allowedErrors }) => {
  allowedErrors.push(/poster-|sandboxed|serviceWorker/);
  const needs = /allow-scripts allow-same-origin/;
  await expect((await show(iframe("scenario=ring10", "sandbox"))).locator("noscript > p")).toBeVisible();
  const frame = await show(iframe("scenario=ring10", `sandbox="allow-scripts"`));
  await expect(frame.getByRole("alert")).toHaveText(needs);
  await expect(frame.locator(".poster > img")).toBeVisible();
  await screenshot(page, "embed-sandbox");

  const inner = `<script src='SITE/embed.js'></script><hearsay-player></hearsay-player>`;
  const player = (await show(`<iframe sandbox="allow-scripts" srcdoc="${inner}"></iframe>`)).locator(
    "hearsay-player",
  );
  await expect(player.evaluate((element) => Reflect.get(element, "ready"))).rejects.toThrow(needs);
  expect(binariesSent(site)).toEqual([]);
});
