// Each learner's time for a step of ring10, against that of consensus and for each vector that it sends.
// They take turns, so that a busy machine slows them alike; each time is the least of its rounds,
// which leaves out the start of the page.
import { readFileSync } from "node:fs";
import { timeCall } from "./breadth/surfaces.mjs";
import { inRepo, openSite, printHead, printRow, timeCommand } from "./harness.mjs";

const ROUNDS = 5;
const STEPS = 300_000;
/** The vectors that a node sends in a step, or 1 for a learner that sends less. */
const vectors = {
  consensus: 1,
  alone: 1,
  fusion: 1,
  diffusion: 1,
  federated: 1,
  tracking: 2,
  "exact-diffusion": 1,
  "push-sum": 1,
  clipped: 1,
  "least-squares": 1,
};
const ring = JSON.parse(readFileSync(inRepo("web/bench/ring10.json"), "utf8"));
const site = await openSite();
const page = await site.visit("");
await page.evaluate("hearsay.ready.then(() => hearsay.pause())");

const times = Object.fromEntries(Object.keys(vectors).map((type) => [type, { page: [], command: [] }]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [type, took] of Object.entries(times)) {
    const text = JSON.stringify({ ...ring, steps: STEPS, learner: { type }, gains: {} });
    await timeCall(page, "load", text);
    took.page.push(await timeCall(page, "seek", STEPS));
    took.command.push(timeCommand(["run", "-"], { input: text }));
  }
}
await site.close();

printHead("Time against `consensus`", "Vectors", "`hearsay.seek`, per vector", "`hearsay run`, per vector");
for (const [type, took] of Object.entries(times)) {
  const ratio = (where) => Math.min(...took[where]) / Math.min(...times.consensus[where]) / vectors[type];
  printRow(`\`${type}\``, vectors[type], `${ratio("page").toFixed(1)}×`, `${ratio("command").toFixed(1)}×`);
}
