// The oldest supported browsers, those before them, and touch screens.
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import type { HearsayPlayerElement } from "../src/embed/types";
import { expect, open, result, root, screenshot, tempFile } from "./support";
import { openFold } from "./support/editing";
import { control, openSection, small } from "./support/page";
import { binariesSent, need, run, stepOf, test } from "./support/release";

test("the check of compatibility names what is too new, and only that", () => {
  const newer = {
    "Promise.withResolvers();": "Promise.withResolvers",
    "[1].toSorted();": "Array.toSorted",
    "AbortSignal.any([]);": "AbortSignal.any_static",
    'document.createElement("p").checkVisibility();': "Element.checkVisibility",
    "requestIdleCallback(() => {});": "Window.requestIdleCallback",
    'document.addEventListener("scrollend", () => {});': "Document.scrollend_event",
    'document.querySelector("p:has(a)");': "selectors.has",
  };
  const older = ["[1].at(-1);", "document.startViewTransition?.();", "({ toSorted: 1 }).toSorted;"];
  tempFile("src/a.ts", [...Object.keys(newer), ...older].join("\n"));
  tempFile(
    "src/a.css",
    "p { color: light-dark(red, tan); text-wrap: balance; gap: 1lh; inset: 0 }\n@starting-style {}",
  );
  const config = tempFile("tsconfig.json", { compilerOptions: { lib: ["esnext", "dom"], types: [] } });
  const check = [join(root, "web/compat/check.mjs"), dirname(config)];
  const { status, stderr } = spawnSync(process.execPath, check, { encoding: "utf8" });
  for (const name of [...Object.values(newer), "light-dark", "text-wrap", "length.lh", "starting-style"])
    expect(stderr).toContain(`${name} is not in`);
  expect(stderr).not.toMatch(/a\.ts:(8|9|10):|inset/);
  expect(status).toBe(1);
});

test("the binaries keep to WebAssembly 2.0, which the oldest browsers have", () => {
  const validate = need("WASM_VALIDATE", "wasm-validate");
  for (const name of ["engine", "stage"]) expect(run(root, validate, `.cache/site/${name}.wasm`)).toBe("");
});

function forgetNewerFeatures(): void {
  const aria = Object.getOwnPropertyNames(Element.prototype).filter((name) => /^(aria|role$)/.test(name));
  const newer: [object, string[]][] = [
    [Promise, ["withResolvers", "try"]],
    [Map, ["groupBy"]],
    [Object, ["groupBy"]],
    [Array, ["fromAsync"]],
    [Array.prototype, ["toSorted", "toReversed", "toSpliced", "with"]],
    [Set.prototype, ["union", "intersection", "difference"]],
    [
      Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
      ["map", "filter", "toArray", "some", "forEach"],
    ],
    [AbortSignal, ["any"]],
    [URL, ["canParse", "parse"]],
    [Element.prototype, [...aria, "checkVisibility"]],
    [HTMLElement.prototype, ["popover", "showPopover", "hidePopover", "togglePopover"]],
    [HTMLButtonElement.prototype, ["popoverTargetElement"]],
    [window, ["ToggleEvent", "requestIdleCallback", "VideoEncoder"]],
  ];
  for (const [owner, names] of newer) for (const name of names) Reflect.deleteProperty(owner, name);
}

test("the page and the element run without the newer features", async ({ page, site }) => {
  await page.addInitScript(forgetNewerFeatures);
  await open(page);
  await control(page, "Scenario").click();
  await expect(control(page, "Scenario")).toHaveAttribute("aria-expanded", "true");
  await page.getByRole("button", { name: /^Two villages/ }).click();
  await expect(page.getByRole("heading", { name: /^Two villages/ })).toBeVisible();
  expect((await result(page, 3000)).step).toBe(3000);
  await expect(await openSection(page, "theory")).toContainText("Each node");

  site.pages["host.html"] = `<script src="embed.js"></script><hearsay-player step="7"></hearsay-player>`;
  await page.goto("host.html");
  expect(await stepOf(page.locator("hearsay-player"))).toBe(7);
});

test("one menu shows at a time, until Escape, a click elsewhere or tabbing away", async ({ page }) => {
  await open(page, small);
  const [menus, trigger] = [page.locator(".popover:visible"), control(page, "Export")];
  await control(page, "Scenario").click();
  await trigger.click();
  await expect(menus).toHaveAccessibleName("Export");
  await page.keyboard.press("ArrowDown");
  await expect(menus.getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(trigger).toBeFocused();
  for (const leave of [
    () => page.locator(".wordmark").click(),
    () => page.keyboard.press("Shift+Tab"),
    () => trigger.click(),
  ]) {
    await expect(menus).toHaveCount(0);
    await trigger.click();
    await expect(menus).toHaveCount(1);
    await leave();
  }
  await expect(menus).toHaveCount(0);
});

for (const [missing, reason] of [
  [["WebAssembly"], "needs WebAssembly"],
  [["DecompressionStream", "structuredClone"], "needs Safari 16.4, Firefox 115, Chrome 109"],
] as const) {
  test(`without ${missing[0]}, a picture shows and a sentence says why`, async ({ page, site }) => {
    await page.addInitScript((names) => {
      for (const name of names) Reflect.deleteProperty(window, name);
      Reflect.deleteProperty(ShadowRoot.prototype, "adoptedStyleSheets");
    }, missing);
    const picture = ".poster > :is(svg, img)";
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page.locator(picture)).toBeVisible();
    await expect(page.evaluate(() => hearsay.ready)).rejects.toThrow(reason);
    await screenshot(page, `without-${missing[0]}`);

    site.pages["host.html"] =
      `<script src="embed.js"></script><hearsay-player scenario="bridge"></hearsay-player>`;
    await page.goto("host.html");
    const player = page.locator("hearsay-player");
    await expect(player.evaluate((element: HearsayPlayerElement) => element.ready)).rejects.toThrow(reason);
    await expect(player.frameLocator("iframe").getByRole("alert")).toContainText(reason);
    await expect(player.frameLocator("iframe").locator(picture)).toBeVisible();
    expect((await player.boundingBox())?.height).toBe(480);
    expect(binariesSent(site)).toEqual([]);
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 780 } });

  test("no field is small enough to make an iPhone zoom", async ({ page }) => {
    await open(page, small);
    for (const fold of ["noise", "text"]) await openFold(page, fold);
    await expect(page.locator(".sheet > textarea")).not.toHaveValue("");
    const sizes = await page
      .locator("input, select, textarea, .sheet > *")
      .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
    expect(Math.min(...sizes)).toBe(16);
    await screenshot(page, "touch-fields");
  });
});
