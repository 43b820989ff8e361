// The main job in WebKitGTK, which has Safari's engine.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HearsayPlayerElement } from "../src/embed/types";
import { expect, largestGap, nativeResult, root } from "./support";
import { openDisplay } from "./support/display";
import { dropOnStage, small } from "./support/page";
import { test as base, need } from "./support/release";
import { WebKit } from "./support/webkit";

const test = base.extend<{ webkit: WebKit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const driver = need("WEBKIT", "WebKitWebDriver");
    const display = await openDisplay(need("XVFB", "Xvfb"));
    try {
      const webkit = await WebKit.launch(driver, display.env);
      await use(webkit);
      await webkit.close();
    } finally {
      display.close();
    }
  },
});

test("the site and the element in WebKit", async ({ webkit, site, host, outside }) => {
  test.slow();
  const text = (selector: string): Promise<string> =>
    webkit.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join(),
      selector,
    );
  const gapFrom = async (scenario: object): Promise<number> => {
    const { estimates } = await webkit.evaluate(() => hearsay.seek(2000).then(() => hearsay.result()));
    return largestGap(estimates, nativeResult(scenario, 2000).estimates);
  };

  await test.step("it opens, learns and paints", async () => {
    await webkit.goto(site.url);
    await expect.poll(() => webkit.evaluate(async () => (await hearsay.result()).step)).toBeGreaterThan(0);
    await webkit.evaluate(() => hearsay.pause());
    const painted = (): boolean => document.querySelector("#stage iframe + svg:not(:has(path))") !== null;
    await expect.poll(() => webkit.evaluate(painted), { timeout: 60_000 }).toBe(true);
    writeFileSync(join(root, ".cache/webkit.png"), await webkit.screenshot());
  });

  await test.step("a drag selects no labels", async () => {
    const { x, y, width, height } = await webkit.evaluate(() =>
      document.getElementById("stage")?.getBoundingClientRect().toJSON(),
    );
    const selected = async (): Promise<string> => {
      await webkit.drag({ x: x + 30, y: y + 20 }, { x: x + width - 30, y: y + height - 20 });
      return webkit.evaluate(() => String(getSelection()));
    };
    expect(await selected()).toBe("");
    await webkit.evaluate(() =>
      document.getElementById("stage")?.style.setProperty("-webkit-user-select", "text"),
    );
    expect(await selected(), "it is the rule that prevents it").not.toBe("");
  });

  await test.step("a menu opens another scenario", async () => {
    await webkit.click(`//button[.="Scenario"]`);
    await webkit.click(`//button[starts-with(., "Two villages")]`);
    await expect.poll(() => text("h1")).toContain("Two villages");
  });

  await test.step("a dropped file and a changed setting run as they do natively", async () => {
    await webkit.evaluate(dropOnStage, JSON.stringify(small));
    await expect.poll(() => text("h1")).toBe(small.title);
    expect(await gapFrom(small)).toBeLessThan(1e-9);
    const sigma = `//*[@data-knob="noise.sigma"]//input[@type="text"]`;
    const [end, backspace, enter] = ["\uE010", "\uE003", "\uE007"];
    await webkit.type(sigma, `${end}${backspace}4${enter}`);
    await expect.poll(() => gapFrom({ ...small, noise: { sigma: 0.4 } })).toBeLessThan(1e-9);
    await webkit.evaluate(dropOnStage, JSON.stringify({ ...small, stepz: 5 }));
    await expect.poll(() => text("[role=alert]")).toContain("stepz");
  });

  await test.step("the element runs on another site", async () => {
    const other = await host(outside);
    other.pages["small.json"] = JSON.stringify(small);
    other.pages["index.html"] =
      `<!doctype html><script src="${site.url}embed.js"></script><hearsay-player src="small.json"></hearsay-player>`;
    await webkit.goto(other.url);
    const hasPlayer = (): boolean => document.querySelector("hearsay-player:defined") !== null;
    await expect.poll(() => webkit.evaluate(hasPlayer).catch(() => false)).toBe(true);
    const { estimates } = await webkit.evaluate(() => {
      const player = document.querySelector("hearsay-player") as HearsayPlayerElement;
      return player.seek(500).then(() => player.result());
    });
    expect(largestGap(estimates, nativeResult(small, 500).estimates)).toBeLessThan(1e-9);
  });
});
