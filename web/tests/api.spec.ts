// window.hearsay, and its numbers against the reference cases and the native command.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, largestGap, nativeResult, open, readRepo, result, root, test } from "./support";
import { exploding, small } from "./support/page";

const text = JSON.stringify(small);
const endless = JSON.stringify({ ...small, steps: 1e9 });

test("every reference case matches", async ({ page }) => {
  await open(page);
  const files = ["cases", "learners"]
    .flatMap((folder) => readdirSync(join(root, "core/testdata", folder)).map((name) => `${folder}/${name}`))
    .filter((name) => name.includes(".expected"));
  expect(files.length).toBeGreaterThanOrEqual(27);
  for (const file of files) {
    const expected = JSON.parse(readRepo(`core/testdata/${file}`));
    const scenario = readRepo(`core/testdata/${file.replace(".expected", "")}`);
    await page.evaluate((text) => hearsay.load(text), scenario);
    const found = await result(page, 1e9);
    expect(largestGap(found.estimates, expected.estimates), file).toBeLessThanOrEqual(expected.tolerance);
    if (!expected.norm) continue;
    const normGap = largestGap([found.errors.norm ?? []], [expected.norm]);
    expect(normGap, file).toBeLessThanOrEqual(10 * expected.tolerance);
  }
});

test("every shipped scenario agrees with the native command to 1e-9", async ({ page }) => {
  await open(page);
  for (const file of readdirSync(join(root, "assets/scenarios"))) {
    const scenario = readRepo(`assets/scenarios/${file}`);
    const { steps = 100_000, events = [] } = JSON.parse(scenario);
    // Far enough to pass every event, but not the whole of a long run.
    const step = Math.min(steps, 500 + Math.max(0, ...events.map(({ step }: { step: number }) => step)));
    await page.evaluate((text) => hearsay.load(text), scenario);
    const [browser, native] = [await result(page, step), nativeResult(scenario, step)];
    expect(Object.keys(browser), file).toEqual(Object.keys(native));
    expect(browser.step, file).toBe(step);
    expect(largestGap(browser.estimates, native.estimates), file).toBeLessThanOrEqual(1e-9);
  }
});

test("calls made before it is ready, and not awaited, take effect in order", async ({ page }) => {
  await page.goto("./");
  const other = JSON.stringify({ ...small, seed: 7 });
  const [first, second] = await page.evaluate(
    ([text, other]) => {
      const run = (text: string, step: number) => {
        void hearsay.load(text);
        void hearsay.seek(step);
        return hearsay.result();
      };
      return Promise.all([run(text, 90_000), run(other, 50)]);
    },
    [text, other],
  );
  expect(largestGap(first.estimates, nativeResult(text, 90_000).estimates)).toBeLessThanOrEqual(1e-9);
  expect(largestGap(second.estimates, nativeResult(other, 50).estimates)).toBeLessThanOrEqual(1e-9);
  await page.evaluate(() => hearsay.ready);
  expect(await result(page)).toEqual(second);
});

test("a later seek, pause or load cuts a long seek short", async ({ page }) => {
  await open(page, endless);
  const steps = await page.evaluate(async (text) => {
    const after = async (interrupt: () => Promise<void>): Promise<number> => {
      await Promise.all([hearsay.seek(1e9), interrupt()]);
      return (await hearsay.result()).step;
    };
    return [
      await after(() => hearsay.seek(25)),
      await after(() => hearsay.pause()),
      await after(() => hearsay.load(text)),
    ];
  }, text);
  expect(steps[0]).toBe(25);
  expect(steps[1]).toBeGreaterThan(25);
  expect(steps[1]).toBeLessThan(1e9);
  expect(steps[2]).toBe(0);
});

test("bad arguments reject with their reason and leave the run alone", async ({ page }) => {
  await open(page, small);
  const before = await result(page, 12);
  const reasons = await page.evaluate(() => {
    const calls = [
      hearsay.load("{"),
      hearsay.load({} as string),
      hearsay.load(" ".repeat(32 * 2 ** 20 + 1)),
      ...[-1, 1.5, Number.NaN, "7" as unknown as number, 2e9].map((step) => hearsay.seek(step)),
    ];
    return Promise.all(calls.map((call) => call.then(String, (error: Error) => error.message)));
  });
  const whole = /expected a whole number/;
  const expected = [/line 1/, /text of a scenario/, /32 MB/, whole, whole, whole, whole, /limit/];
  expect(reasons).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(await result(page)).toEqual(before);
});

test("a seek past a divergence rejects, and stays at the last good step", async ({ page }) => {
  await open(page, exploding);
  await expect(result(page, 600)).rejects.toThrow(/diverged/);
  const { step, estimates } = await result(page);
  expect(step).toBe(498); // 2⁴⁹⁸ < 1e150 < 2⁴⁹⁹
  expect(estimates[0][0] / -(2 ** 498)).toBeCloseTo(1, 9);
});
