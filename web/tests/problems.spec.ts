// Linear, operator and approximation problems give one run in the browser and natively.
import { expect, largestGap, nativeResult, open, readRepo, result, screenshot, test } from "./support";

const shipped = {
  "power-grid": 3000,
  "two-components": 20_000,
  deblurring: 5000,
  masks: 300,
  tomography: 60,
  "kouritzin-converges": 100_000,
  "kouritzin-oscillates": 100_000,
};

const written = [
  {
    type: "linear",
    truth: [1, -2],
    window: 3,
    sensors: { type: "regressors", distribution: "student", correlation: 0.7 },
  },
  {
    type: "operator",
    truth: "step(x - 0.5)",
    operator: { type: "integral", kernel: "step(x - t) * cos(w * t)", widths: [1, 9] },
  },
  { type: "operator", truth: "x", operator: { type: "integration" }, coverage: { type: "whole" } },
  {
    type: "operator",
    truth: "x * y",
    operator: { type: "radon" },
    domain: [
      [0, 4],
      [0, 3],
    ],
    grid: 20,
  },
  {
    type: "approximation",
    A: [
      [2, "1/k"],
      ["1/k", 1],
    ],
    b: ["(-1)^k", "sin(log(k))"],
  },
];

test("generated problems agree with the command", async ({ page }) => {
  await open(page);
  const agree = async (text: string, step: number): Promise<void> => {
    await page.evaluate((text) => hearsay.load(text), text);
    const { estimates } = await result(page, step);
    expect(largestGap(estimates, nativeResult(text, step).estimates), text.slice(0, 120)).toBeLessThan(1e-9);
  };
  for (const [name, step] of Object.entries(shipped)) {
    await agree(readRepo(`assets/scenarios/${name}.json`), step);
    await screenshot(page, name);
  }
  for (const problem of written) await agree(JSON.stringify({ problem }), 500);
});
