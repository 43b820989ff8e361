// What drawing costs during playback, as a Markdown table. After `make site`:
//
//     node web/bench/drawing.mjs [seconds a row]
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/browsers.mjs";
import { serve } from "../tests/support/server.mjs";
import { inRepo, printHead, printRow } from "./harness.mjs";

const seconds = Number(process.argv[2] ?? 10);
const workloads = {
  ring10: "web/bench/ring10.json",
  ring100: "web/bench/ring100.json",
  tomography: "assets/scenarios/tomography.json",
};

/** Builds and serves an Ebiten game that draws nothing, with a count of its frames. */
async function serveEmptyGame() {
  const folder = inRepo(".cache/bench");
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const go = (...args) => execFileSync("go", args, { cwd: inRepo(""), env, encoding: "utf8" }).trim();
  go("build", "-o", join(folder, "empty.wasm"), "./web/bench/empty");
  copyFileSync(join(go("env", "GOROOT"), "lib/wasm/wasm_exec.js"), join(folder, "wasm_exec.js"));
  const server = await serve(folder);
  server.pages["index.html"] = `<!doctype html><body><script src="wasm_exec.js"></script><script>
    const request = requestAnimationFrame;
    var drawn = 0;
    requestAnimationFrame = (callback) => (drawn++, request(callback));
    const go = new Go();
    fetch("empty.wasm").then((response) => response.arrayBuffer())
      .then((bytes) => WebAssembly.instantiate(bytes, go.importObject)).then(({ instance }) => go.run(instance));
  </script>`;
  return server;
}

/** Counts the frames of a page, and its main thread's time, for a while. */
async function watch(page, duration) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const drawn = await page.evaluate(() => window.drawn);
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), drawn };
  };
  const before = await read();
  await page.waitForTimeout(1000 * duration);
  const after = await read();
  await session.detach();
  const frames = after.drawn - before.drawn;
  const perFrame = (name) => (1000 * (after[name] - before[name])) / frames;
  const rate = frames / (after.Timestamp - before.Timestamp);
  return { frames, rate, tasks: perFrame("TaskDuration") };
}

/** Milliseconds of JavaScript and WebAssembly a frame. Chromium's ScriptDuration would miss microtasks. */
async function profile(page, duration) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  const { frames } = await watch(page, duration);
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  await session.detach();
  const outside = nodes.filter(({ callFrame }) => ["(idle)", "(program)"].includes(callFrame.functionName));
  const inScript = timeDeltas.filter((_, i) => !outside.some(({ id }) => id === samples[i]));
  return inScript.reduce((sum, microseconds) => sum + microseconds, 0) / 1000 / frames;
}

async function play(browser, url, path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("#stage iframe + svg:not(:has(rect))"));
  await page.evaluate((text) => hearsay.load(text).then(hearsay.play), readFileSync(inRepo(path), "utf8"));
  await page.waitForTimeout(1000); // the browser compiles the hot code meanwhile
  const size = await page.evaluate(() => {
    const stage = document.querySelector("#stage iframe").contentWindow;
    const { scenePainted } = stage;
    Object.assign(window, { drawn: 0, longTasks: 0 });
    stage.scenePainted = () => {
      window.drawn++;
      scenePainted();
    };
    new PerformanceObserver((list) => {
      window.longTasks += list.getEntries().length;
    }).observe({ type: "longtask" });
    return { width: stage.innerWidth, height: stage.innerHeight };
  });
  const playing = await watch(page, seconds);
  const longTasks = await page.evaluate(() => window.longTasks);
  const script = await profile(page, seconds / 2);
  await page.evaluate(() => hearsay.pause());
  await page.waitForTimeout(1000);
  const paused = await watch(page, 1);
  await page.close();
  return { size, playing, script, longTasks, paused };
}

async function emptyRate(browser, url, viewport) {
  const page = await browser.newPage({ viewport });
  await page.goto(url);
  await page.waitForFunction(() => window.drawn > 20);
  const { rate } = await watch(page, seconds / 2);
  await page.close();
  return rate;
}

const [site, empty] = await Promise.all([serve(inRepo("dist/site")), serveEmptyGame()]);
const browser = await chromium.launch(chromiumOptions());
try {
  const times = ["Script, ms a frame", "Main thread, ms a frame", "Tasks over 50 ms"];
  printHead("Scenario", "Canvas", ...times, "Frames/s", "Empty canvas", "Ratio", "Frames while paused");
  for (const [name, path] of Object.entries(workloads)) {
    const { size, playing, script, longTasks, paused } = await play(browser, site.url, path);
    const yardstick = await emptyRate(browser, empty.url, size);
    const cost = [script.toFixed(1), playing.tasks.toFixed(1), longTasks];
    const rates = [
      playing.rate.toFixed(1),
      yardstick.toFixed(1),
      `${(playing.rate / yardstick).toFixed(2)}×`,
    ];
    printRow(name, `${size.width}×${size.height}`, ...cost, ...rates, paused.frames);
  }
} finally {
  await Promise.all([browser.close(), site.close(), empty.close()]);
}
