// <hearsay-player> and the plain iframe, on a host page of another site.
import type { Locator } from "@playwright/test";
import type { HearsayPlayerElement as Element } from "../src/embed/types";
import {
  axeViolations,
  expect,
  largestGap,
  nativeResult,
  open,
  result,
  type Server,
  screenshot,
} from "./support";
import { control, openSection, small } from "./support/page";
import { test as base, binariesSent, blocksOf, bytesSent, playsByItself, stepOf } from "./support/release";

const test = base.extend<{ other: Server; show(body: string): Promise<Locator> }>({
  other: async ({ host, outside }, use) => use(await host(outside)),
  show: ({ page, site, other }, use) =>
    use(async (body) => {
      const head = `<html lang="en"><title>Notes</title><script defer src="${site.url}embed.js"></script>`;
      other.pages["index.html"] = `<!doctype html>${head}<main><h1>Notes</h1>${body}</main>`;
      other.pages["small.json"] = JSON.stringify(small);
      await page.goto(other.url);
      return page.locator("hearsay-player");
    }),
});

const gap = `<div style="height: 5000px"></div>`;
const ready = (player: Locator): Promise<void> => player.evaluate((element: Element) => element.ready);

test("the element runs a scenario of its host, and contacts nobody else", async ({
  page,
  show,
  site,
  other,
}) => {
  const origins = new Set<string>();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  const player = await show(`<hearsay-player src="small.json" autoplay></hearsay-player>`);
  await playsByItself(player);
  const { step, estimates } = await player.evaluate((element: Element) =>
    element.seek(500).then(() => element.result()),
  );
  expect(step).toBe(500);
  expect(largestGap(estimates, nativeResult(small, 500).estimates)).toBeLessThan(1e-9);
  await screenshot(page, "embed");
  expect(await axeViolations(page)).toEqual([]);

  await expect(player.evaluate((element: Element) => element.load(`{"problme": 1}`))).rejects.toThrow(
    /problme/,
  );
  await expect(player.frameLocator("iframe").getByRole("alert")).toContainText("problme");
  expect(await stepOf(player)).toBe(500);
  await player.evaluate((element: Element, text) => element.load(text), JSON.stringify(small));
  expect(await stepOf(player)).toBe(0);
  origins.delete("null");
  expect([...origins].sort()).toEqual([site.url, other.url].map((url) => new URL(url).origin).sort());
});

test("the manual's inline example takes its step, theme, panels and controls", async ({ page, show }) => {
  const example = blocksOf("docs/embedding.md").find(({ text }) => text.includes("application/json"));
  await page.emulateMedia({ colorScheme: "dark" });
  const player = await show(example?.text ?? "");
  const frame = player.frameLocator("iframe");
  await expect.poll(() => stepOf(player)).toBe(500);
  await expect(frame.getByText("What each node believes").last()).toBeVisible();
  await expect(frame.getByText("Error and disagreement")).toHaveCount(0);
  await expect(frame.locator("#controls button")).toHaveCount(1);
  await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");

  await player.evaluate((element) => {
    element.setAttribute("theme", "dark");
    element.setAttribute("panels", "error");
    element.setAttribute("controls", "position");
  });
  await expect(frame.getByText("Error and disagreement").last()).toBeVisible();
  await expect(frame.getByLabel("Current step")).toHaveValue("500");
  await expect(frame.locator("html")).not.toHaveCSS("background-color", "rgb(255, 255, 255)");
});

for (const [attributes, reason] of [
  [`theme="blue"`, `found "blue"`],
  [`panels="netwrok"`, `found "netwrok"`],
  [`controls="play stop"`, `found "stop"`],
  [`step="soon"`, `found "soon"`],
  [`src="missing.json"`, "answered 404"],
]) {
  test(`${attributes} is explained, and the element can still load`, async ({ show, allowedErrors }) => {
    allowedErrors.push(/missing\.json/);
    const player = await show(`<hearsay-player ${attributes}></hearsay-player>`);
    await expect(player.frameLocator("iframe").getByRole("alert")).toContainText(reason);
    await player.evaluate(
      (element: Element, text) => element.load(text).then(() => element.seek(3)),
      JSON.stringify(small),
    );
    expect(await stepOf(player)).toBe(3);
  });
}

test("far off screen it costs under 10 kB; it plays only on screen", async ({ page, show, site }) => {
  const player = await show(
    `${gap}<hearsay-player src="${site.url}scenarios/ring10.json" autoplay></hearsay-player>`,
  );
  await page.waitForLoadState("networkidle");
  console.log(`off-screen embed: ${bytesSent(site)} bytes`);
  expect(bytesSent(site)).toBeLessThan(10_000);

  await player.scrollIntoViewIfNeeded();
  await ready(player);
  const frame = player.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "Pause" })).toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(frame.getByRole("button", { name: "Play" })).toBeAttached();
  const paused = await stepOf(player);
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(paused);
});

test("a player far off screen gives back its engine and canvas, and resumes", async ({ page, show }) => {
  const player = await show(`<hearsay-player src="small.json" autoplay></hearsay-player>${gap}`);
  const frame = player.frameLocator("iframe");
  await playsByItself(player);
  const resultOf = () => player.evaluate((element: Element) => element.result());
  await player.evaluate((element: Element) => element.seek(700));
  const before = await resultOf();
  const released = () => expect.poll(() => page.workers()).toHaveLength(0);

  await page.evaluate(() => scrollTo(0, 4000));
  await released();
  await expect(frame.locator("#stage > iframe")).toHaveCount(0);
  await expect(frame.locator("#stage > svg path").first()).toBeAttached();
  expect(await resultOf()).toEqual(before);
  await player.evaluate((element: Element) => element.play());
  await released();

  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => stepOf(player)).toBeGreaterThan(700);
  await playsByItself(player);
  await expect(frame.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
});

test("a method starts a player that is off screen, and a long seek ends there", async ({ show }) => {
  const player = await show(`${gap}<hearsay-player src="small.json" autoplay></hearsay-player>`);
  await player.evaluate((element: Element) => element.seek(100_000));
  expect(await stepOf(player)).toBe(100_000);
});

test("it takes neither the focus nor the wheel", async ({ page, show }) => {
  const player = await show(
    `<input autofocus><hearsay-player src="small.json" autoplay></hearsay-player>${gap}`,
  );
  await playsByItself(player);
  await page.keyboard.type("notes");
  await expect(page.locator("input")).toHaveValue("notes");
  await page.mouse.move(700, 300);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("ten players download the binaries once", async ({ page, show, site }) => {
  test.slow();
  site.intercept = (_path, _body, response) => void response.setHeader("Cache-Control", "no-store");
  const tile = `<hearsay-player src="small.json" step="7" style="float: left; width: 19%; height: 280px"></hearsay-player>`;
  const players = await (await show(tile.repeat(10))).all();
  for (const player of players) {
    await expect(player.frameLocator("iframe").frameLocator("iframe").locator("canvas")).toBeVisible({
      timeout: 120_000,
    });
    expect(await stepOf(player)).toBe(7);
  }
  expect(players).toHaveLength(10);
  expect(binariesSent(site)).toEqual(["engine", "stage"]);
  await page.close();
});

test("removing it frees its frames and Worker, and it runs again when put back", async ({ page, show }) => {
  const player = await show(`<hearsay-player src="small.json" autoplay></hearsay-player>`);
  await playsByItself(player);
  expect(page.workers()).toHaveLength(1);
  const element = await player.evaluateHandle((element: Element) => element);
  const unanswered = element.evaluate((element) => {
    const seek = element.seek(100_000);
    element.remove();
    return seek;
  });
  await expect(unanswered).rejects.toThrow("removed");
  await expect.poll(() => [page.frames().length, page.workers().length]).toEqual([1, 0]);
  await element.evaluate((element) => document.body.append(element));
  await playsByItself(player);
});

test("element and frame ignore the messages of other windows", async ({ page, show, site, other }) => {
  other.pages["sibling.html"] = "<!doctype html><title>Sibling</title>";
  const frames = `<iframe src="${site.url}embed.html?element"></iframe><iframe name="sibling" src="sibling.html"></iframe>`;
  const player = await show(`${frames}<hearsay-player src="small.json" step="7"></hearsay-player>`);
  await ready(player);
  await page.frame("sibling")?.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => parent.document.body.setAttribute("data-answered", "");
    parent.frames[0].postMessage("hearsay-player", "*", [port2]);
    parent.postMessage({ height: 5000 }, "*");
  });
  // The frame still answers its parent, so it had dismissed the earlier greeting.
  await page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    window.frames[0].postMessage("hearsay-player", "*", [port2]);
    await new Promise((answered) => {
      port1.onmessage = answered;
    });
  });
  await expect(page.locator("body")).not.toHaveAttribute("data-answered");
  expect((await player.boundingBox())?.height).toBeLessThan(1000);
});

test("a frame runs no binary of its host's making", async ({ page, show, site }) => {
  await show(`<iframe src="${site.url}embed.html?element"></iframe>`);
  await page.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ ports }) => ports[0]?.postMessage(new Blob(["\0asm\x01\0\0\0"]));
    window.frames[0].postMessage("hearsay-player", "*", [port2]);
    port1.postMessage({ id: 1, method: "open", args: [{}] });
  });
  await expect.poll(() => binariesSent(site)).toEqual(["engine", "stage"]);
});

test("when the player that is downloading is removed, the next takes over", async ({ show, site }) => {
  let asked = false;
  site.intercept = (path) => {
    if (asked || !path.includes("engine-")) return false;
    asked = true;
    return true; // and never answered
  };
  const players = await show(`<hearsay-player src="small.json" autoplay></hearsay-player>`);
  await expect.poll(() => asked).toBe(true);
  await players.evaluate((first) => first.before(first.cloneNode()));
  await expect(players.first().frameLocator("iframe").getByRole("button", { name: "Play" })).toBeVisible();
  await players.last().evaluate((first) => first.remove());
  await playsByItself(players);
});

test("a frame or a scenario that fails to load is loaded again", async ({
  show,
  site,
  other,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource|postMessage/);
  for (const server of [site, other]) {
    server.intercept = (path, _body, response) => {
      if (!["embed.html", "small.json"].includes(path)) return false;
      server.intercept = undefined;
      return Boolean(response.writeHead(503).end());
    };
  }
  await playsByItself(await show(`<hearsay-player src="small.json" autoplay></hearsay-player>`));
});

test("on a phone it grows to fit its panels", async ({ page, show }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  const player = await show(`<hearsay-player step="100"></hearsay-player>`);
  await expect.poll(async () => (await player.boundingBox())?.height).toBeGreaterThan(600);
  await screenshot(page, "embed-phone");
});

test("the manual's plain iframe plays", async ({ page, show, site }) => {
  const example = blocksOf("docs/embedding.md").find(({ text }) => text.startsWith("<iframe"));
  await show(example?.text.replace("https://example.org/hearsay/", site.url) ?? "");
  await expect(page.frameLocator("iframe").getByLabel("Current step")).toHaveValue(/^[1-9]/);
});

test("copied embed code, and a share link in a plain iframe, show the same run", async ({
  page,
  show,
  site,
}) => {
  const scenario = { ...small, title: "</script><!-- <b>bold</b>" };
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, scenario);
  const { estimates } = await result(page, 321);
  await (await openSection(page, "compare")).getByLabel("Diffusion", { exact: true }).click();
  await page.keyboard.press("]");
  await page.keyboard.press("]");
  await control(page, "Share").click();
  const { hash } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  await control(page, "Copy embed code").click();
  const code = await page.evaluate(() => navigator.clipboard.readText());

  const player = await show(`${code}<iframe id="plain" src="${site.url}embed.html${hash}"></iframe>`);
  expect((await player.evaluate((element: Element) => element.result())).estimates).toEqual(estimates);
  await expect(page.frameLocator("#plain").getByLabel("Current step")).toHaveValue("321");
  await expect(player.frameLocator("iframe").getByRole("main", { name: scenario.title })).toBeVisible();
  for (const frame of [player.frameLocator("iframe"), page.frameLocator("#plain")]) {
    for (const key of ["diffusion", "node 1"])
      await expect(frame.getByText(key, { exact: true }).first()).toBeVisible();
  }
  await player.evaluate((element) => element.setAttribute("node", "3"));
  await expect(player.frameLocator("iframe").getByRole("alert")).toContainText("node: expected 0 to 2");
});
