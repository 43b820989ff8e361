// Milliseconds from the move of a slider in Settings to the painted picture of the recomputed run.
import { readFileSync } from "node:fs";
import { figure, inRepo, median, openSite, printHead, printRow } from "./harness.mjs";

const MOVES = 11;
const cases = [
  ["ring10", 10_000, "noise.sigma"],
  ["ring10", 10_000, "gains.b.scale"],
  ["ring10", 10_000, "problem.kernel.width"],
  ["ring10", 100_000, "noise.sigma"],
  ["hundred-nodes", 10_000, "noise.sigma"],
];

/** In the page. The picture's description is rewritten once the picture is painted. */
function move([path, notch, step]) {
  const words = document.querySelector("#picture-in-words");
  const slider = document.querySelector(`[data-path="${path}"] input[type=range]`);
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!words.textContent.startsWith(`Step ${step.toLocaleString("en")} `)) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(words, { childList: true, characterData: true, subtree: true });
    const start = performance.now();
    slider.valueAsNumber = notch;
    slider.dispatchEvent(new Event("input"));
  });
}

const site = await openSite();
const page = await site.visit("");
await page.evaluate("hearsay.ready.then(() => hearsay.pause())");
await page.locator("#stage iframe").contentFrame().locator("canvas").waitFor();
await page.locator("#section-settings > summary").click();

printHead("Slider to picture, ms", "Step", "Setting", "Median", "Slowest");
for (const [name, step, path] of cases) {
  const text = readFileSync(inRepo(`assets/scenarios/${name}.json`), "utf8");
  await page.evaluate(([text, step]) => hearsay.load(text).then(() => hearsay.seek(step)), [text, step]);
  await page.locator(`[data-path="${path}"] input[type=range]`).evaluate((slider) => {
    slider.valueAsNumber = 35; // so that the first timed move changes something
    slider.dispatchEvent(new Event("input"));
  });
  await page.evaluate("hearsay.result()");
  await page.waitForTimeout(1000);
  const times = [];
  for (let i = 0; i < MOVES; i++) {
    await page.waitForTimeout(100);
    times.push(await page.evaluate(move, [path, i % 2 ? 35 : 55, step]));
  }
  const milliseconds = [median(times), Math.max(...times)].map((time) => figure(Math.round(time)));
  printRow(name, figure(step), `\`${path}\``, ...milliseconds);
}
await site.close();
