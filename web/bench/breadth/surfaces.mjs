// The page and the element, driven as a visitor or a script would. Times are in seconds.
import { seconds } from "../harness.mjs";

/** The full page, paused, with Ebiten painting. */
export async function openPage(site) {
  const page = await site.visit("");
  await page.waitForFunction(() => document.querySelector("#stage iframe + svg:not(:has(rect))"));
  await page.evaluate(() => hearsay.pause());
  await checked(page);
  return page;
}

/** A page with one player, which is its `hearsay`. */
export async function openElement(site) {
  site.server.pages["element.html"] =
    '<!doctype html><title>Element</title><script src="embed.js"></script><hearsay-player id="hearsay"></hearsay-player>';
  const page = await site.visit("element.html");
  await page.evaluate(() => hearsay.ready);
  await page.waitForTimeout(2000); // for the painter
  return page;
}

/** Waits for the verdict of the theorems, which follows each new scenario. */
export const checked = (page) => shown(page, "#section-theory [aria-busy=false]");

/** Puts a file in the page, to be dropped by `drop()` there. */
export const hold = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      window.drop = () => document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, text],
  );

/** From the drop of a scenario to its first painted frame. It ends paused at step 0. */
export async function timeDrop(page, text) {
  await hold(page, "scenario.json", text);
  return page.evaluate(async () => {
    const stage = document.querySelector("#stage iframe").contentWindow;
    const { scenePainted } = stage;
    const start = performance.now();
    await new Promise((resolve, reject) => {
      new MutationObserver(resolve).observe(document.querySelector("title"), { childList: true });
      setTimeout(reject, 120_000, new Error("the dropped scenario did not open"));
      drop();
    });
    await new Promise((resolve) => {
      stage.scenePainted = () => resolve(scenePainted());
    });
    const took = (performance.now() - start) / 1000;
    stage.scenePainted = scenePainted;
    await hearsay.seek(0);
    return took;
  });
}

/** Calls a method of the page or the element. */
export const timeCall = (page, method, argument) =>
  page.evaluate(
    async ([method, argument]) => {
      const start = performance.now();
      await hearsay[method](argument);
      return (performance.now() - start) / 1000;
    },
    [method, argument],
  );

/** Waits until the engine has answered what was asked, and the picture has followed. */
export async function settle(page) {
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => hearsay.pause()));
  }
}

/** Loads a scenario, and waits until all is quiet. */
export async function prepare(page, text, step = 0) {
  await timeCall(page, "load", text);
  await timeCall(page, "seek", step);
  await checked(page);
}

export const button = (page, name) => page.getByRole("button", { name }).last();

/** From a press on a button until `done` is over. */
export async function timePress(page, name, done) {
  const target = await button(page, name).elementHandle();
  return seconds(() => Promise.all([done(), target.evaluate((element) => element.click())]));
}

/** Waits for an element with this text. Playwright's own waits look too seldom, and polling costs a core. */
export const shown = (page, selector, text = "") =>
  page.evaluate(
    ([selector, text]) =>
      new Promise((resolve, reject) => {
        const look = () => {
          if (!document.querySelector(selector)?.textContent.includes(text)) return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
        setTimeout(reject, 120_000, new Error(`${selector} did not show "${text}"`));
        look();
      }),
    [selector, text],
  );
