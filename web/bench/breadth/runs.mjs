// Tables of loading, stepping, rewinding and memory.
//
// Steps per second count from step 0, so on the page they include the history of errors, and in the
// command its start and output. The page's verdict counts from the first frame, and waits 300 ms.
import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { command, figure, inRepo, milliseconds, seconds, timeCommand } from "../harness.mjs";
import { groups, plain } from "./inputs.mjs";
import { checked, prepare, settle, timeCall, timeDrop } from "./surfaces.mjs";

const ring10 = readFileSync(inRepo("web/bench/ring10.json"), "utf8");

/** Seconds to load a scenario and to make all its steps, in each of the three ways. */
async function timeRun({ page, element }, scenario) {
  const text = JSON.stringify(scenario);
  const drop = await timeDrop(page, text);
  const check = await seconds(() => checked(page));
  const pageRun = await timeCall(page, "seek", scenario.steps);
  await settle(page);
  const elementLoad = await timeCall(element, "load", text);
  await settle(element);
  const elementRun = await timeCall(element, "seek", scenario.steps);
  await settle(element);
  const commandLoad = timeCommand(["run", "-", "--steps", "0"], { input: text });
  const commandRun = timeCommand(["run", "-"], { input: text });
  return {
    loads: [drop, elementLoad, commandLoad],
    runs: [pageRun, elementRun, commandRun],
    checks: [check, timeCommand(["check", "-"], { input: text })],
  };
}

const runTables = Object.entries(groups).map(([group, rows]) => ({
  titles: [
    group,
    "Steps",
    ...["Drop to frame", "Element `load`", "`run --steps 0`"].map((title) => `${title}, ms`),
    ...["Page", "Element", "Whole command"].map((title) => `${title}, steps/s`),
    ...["Page verdict", "`check`"].map((title) => `${title}, ms`),
  ],
  rows: rows.map(([name, steps, make]) => [
    name,
    async (surfaces) => {
      const { loads, runs, checks } = await timeRun(surfaces, { ...make(), steps });
      const rates = runs.map((took) => figure(steps / took));
      return [figure(steps), ...loads.map(milliseconds), ...rates, ...checks.map(milliseconds)];
    },
  ]),
}));

const shipped = {
  titles: ["Shipped scenario", "Drop to frame, ms"],
  rows: readdirSync(inRepo("assets/scenarios")).map((name) => [
    name,
    async ({ page }) => {
      const took = await timeDrop(page, readFileSync(inRepo(`assets/scenarios/${name}`), "utf8"));
      await checked(page);
      return [milliseconds(took)];
    },
  ]),
};

const scaling = {
  titles: ["Scaling: ns a step, for each node or edge", "Page", "Element", "Whole command"],
  rows: [10, 100, 1000].map((nodes) => [
    `${figure(nodes)} nodes, ${figure(2 * nodes)} edges`,
    async (surfaces) => {
      const steps = 1e7 / nodes;
      const { runs } = await timeRun(surfaces, plain(nodes, { steps }));
      return runs.map((took) => figure((1e9 * took) / steps / (3 * nodes)));
    },
  ]),
};

/** The median and the slowest of seeks to scattered steps of a finished run. */
async function timeRewinds(page, text) {
  const { steps } = JSON.parse(text);
  await timeCall(page, "load", text);
  await timeCall(page, "seek", steps);
  const times = [];
  for (let i = 1; i <= 21; i++) {
    await settle(page);
    times.push(await timeCall(page, "seek", Math.floor(steps * ((i * 0.618034) % 1))));
  }
  await settle(page);
  times.sort((a, b) => a - b);
  return [times[10], times[20]].map(milliseconds);
}

const rewinds = {
  titles: ["Rewind, ms", "Page, median", "slowest", "Element, median", "slowest"],
  rows: [
    ["ring10, a million steps", ring10],
    ["1,000 nodes, 10,000 steps", JSON.stringify(plain(1000, { steps: 10_000 }))],
  ].map(([name, text]) => [
    name,
    async ({ page, element }) => [...(await timeRewinds(page, text)), ...(await timeRewinds(element, text))],
  ]),
};

const megabytes = (bytes) => figure(bytes / 2 ** 20);

/** The engine's memory, which is the most that it has ever needed, and the page's live heap. */
async function memoryOf(page) {
  await settle(page);
  const [worker] = page.workers();
  const engine = await worker.evaluate(() => hearsayMemory.buffer.byteLength);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return [engine, usedSize].map(megabytes);
}

/** The command's resident memory shortly before it ends. */
async function residentAfter(steps) {
  const child = spawn(command, ["run", inRepo("web/bench/ring10.json"), "--steps", steps], {
    stdio: "ignore",
  });
  let most = 0;
  while (child.exitCode === null) {
    most = Math.max(most, 1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", child.pid])));
    await sleep(100);
  }
  return megabytes(most);
}

const longRing = JSON.stringify({ ...JSON.parse(ring10), steps: 1e7 });
const memory = {
  titles: ["Memory, MB", "Engine", "Page's heap", "Command"],
  rows: [
    ...[1e6, 3e6, 1e7].map((steps, row) => [
      `ring10 after ${figure(steps)} steps`,
      async ({ page }) => {
        await (row === 0 ? prepare(page, longRing, steps) : timeCall(page, "seek", steps));
        return [...(await memoryOf(page)), await residentAfter(steps)];
      },
    ]),
    ...[25, 50, 75, 100].map((loads) => [
      `After ${loads} loads`,
      async ({ page }) => {
        for (let seed = loads - 25; seed < loads; seed++) {
          await timeCall(page, "load", JSON.stringify(plain(5 + (seed % 25), { seed })));
          await timeCall(page, "seek", 2000);
        }
        await checked(page);
        return [...(await memoryOf(page)), ""];
      },
    ]),
  ],
};

export const tables = [...runTables, shipped, scaling, rewinds, memory];
