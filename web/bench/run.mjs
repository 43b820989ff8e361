// Steps per second on the real page and in the command, beside hand-written JavaScript.
// Each seek is the first of a fresh page, right after `hearsay.ready`.
// The three take turns, so that a busy machine slows them alike; each figure is a median.
import { readFileSync } from "node:fs";
import { timeCall } from "./breadth/surfaces.mjs";
import { figure, inRepo, median, openSite, printHead, printRow, timeCommand } from "./harness.mjs";

const ROUNDS = 5;
const site = await openSite();
const blank = await site.visit("blank.html");

printHead("Steps per second", "baseline.mjs", "`hearsay.seek`", "ratio", "`hearsay run`", "ratio");
for (const name of ["ring10", "ring100"]) {
  const text = readFileSync(inRepo(`web/bench/${name}.json`), "utf8");
  const { steps } = JSON.parse(text);
  const rates = { baseline: [], seek: [], run: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const baseline = await blank.evaluate(async (name) => {
      const { run, workloads } = await import("./baseline.mjs");
      return run(workloads[name]);
    }, name);
    const page = await site.visit("");
    await page.evaluate("hearsay.ready");
    await timeCall(page, "load", text);
    const seconds = await timeCall(page, "seek", steps);
    await page.close();
    rates.baseline.push(baseline.stepsPerSecond);
    rates.seek.push(steps / seconds);
    rates.run.push(steps / timeCommand(["run", "-"], { input: text }));
  }
  const [baseline, seek, run] = Object.values(rates).map(median);
  const beside = (rate) => [figure(rate), `${(rate / baseline).toFixed(2)}×`];
  printRow(name, figure(baseline), ...beside(seek), ...beside(run));
}
await site.close();
