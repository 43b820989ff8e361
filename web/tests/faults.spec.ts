// Things that go wrong in front of a class: none may lose the run or blank the page.
import type { Page, Worker } from "@playwright/test";
import { dropFile, expect, largestGap, nativeResult, open, readRepo, result, test } from "./support";
import { control, currentStep, openSection, painted, small } from "./support/page";

/** The names that the Worker's script has in scope. */
declare let hearsayCall: (name: string, ...rest: unknown[]) => [string, Uint8Array | null, boolean];

/** The Worker that holds the run, which is the one that has a result. */
async function engineOf(page: Page): Promise<Worker> {
  for (const worker of page.workers()) {
    const answer = worker.evaluate(() => hearsayCall("work", "{}", undefined)[0]).catch(() => "failure");
    if (!(await answer).includes("failure")) return worker;
  }
  throw new Error("no Worker holds a run");
}

/** Counts the engine's commands from now on. */
async function countCalls(page: Page): Promise<() => Promise<number>> {
  const counter = await (await engineOf(page)).evaluateHandle(() => {
    const [call, counter] = [hearsayCall, { calls: 0 }];
    hearsayCall = (...args) => {
      counter.calls++;
      return call(...args);
    };
    return counter;
  });
  return () => counter.evaluate(({ calls }) => calls);
}

const deaths: Record<string, () => void> = {
  "is ended": () => void setTimeout(() => self.close()),
  throws: () =>
    void setTimeout(() => {
      throw new Error("injected");
    }),
  // Go panics on a missing argument, outside any recover, and exits.
  "meets a Go panic": () => void setTimeout(() => hearsayCall("work")),
};

for (const [how, kill] of Object.entries(deaths)) {
  test(`a Worker that ${how} is replaced at the same scenario and step`, async ({ page, allowedErrors }) => {
    allowedErrors.push(/injected|exit code|undefined is not iterable/);
    await open(page, small);
    await result(page, 300);
    const compare = await openSection(page, "compare");
    await control(page, "Pin this run").click();
    await compare.getByLabel("Each node alone").check();
    const before = await result(page, 4000);

    await (await engineOf(page)).evaluate(kill);
    await expect(page.getByText("was restarted")).toBeVisible();
    expect(await result(page)).toEqual(before);
    await result(page, 4001);
    await expect(page.locator("#picture-in-words")).toContainText(/Step 4,001 .*alone.*Run A/i);
  });
}

test("a seek outlives its Worker", async ({ page }) => {
  const long = { ...small, steps: 3_000_000 };
  await open(page, long);
  const engine = await engineOf(page);
  await engine.evaluate(() => {
    const call = hearsayCall;
    hearsayCall = (name, ...rest) => {
      if (name === "work") self.close();
      return call(name, ...rest);
    };
  });
  const found = await result(page, long.steps);
  await expect(page.getByText("was restarted")).toBeVisible();
  expect(largestGap(found.estimates, nativeResult(long).estimates)).toBeLessThanOrEqual(1e-9);
});

test("an engine that keeps dying waits to be told to try again", async ({ page }) => {
  await open(page, small);
  const before = await result(page, 77);
  const script = (await engineOf(page)).url();
  await page.route(script, (route) => route.fulfill({ contentType: "text/javascript", body: "throw 1" }));
  await (await engineOf(page)).evaluate(deaths["is ended"]);
  await expect(page.getByRole("alert").locator(".error")).toContainText("The engine stopped");
  await page.unroute(script);
  await control(page, "Retry").click();
  expect(await result(page)).toEqual(before);
});

test("calls made while the engine's download fails are kept", async ({ page, allowedErrors }) => {
  allowedErrors.push(/Failed to load resource/);
  await page.route("**/engine*", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("A download failed")).toBeVisible();
  await expect(page.locator("#stage svg").first()).toBeAttached();
  await page.evaluate((text) => void hearsay.load(text), JSON.stringify(small));
  await page.unroute("**/engine*");
  expect((await result(page, 5)).estimates).toHaveLength(3);
});

test("the engine rests while paused or hidden, and a seek still ends", async ({ page }) => {
  await open(page, { ...small, steps: 1e9 });
  await painted(page);
  const calls = await countCalls(page);
  const rests = async (): Promise<boolean> => {
    const before = await calls();
    await page.waitForTimeout(1000);
    return (await calls()) === before;
  };
  await expect.poll(rests).toBe(true);

  await control(page, "Play").click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(2);
  // A hidden tab is one whose animation frames are held back.
  const tab = await page.evaluateHandle(() => {
    const [request, held] = [requestAnimationFrame, [] as FrameRequestCallback[]];
    window.requestAnimationFrame = (callback) => held.push(callback);
    return {
      show() {
        window.requestAnimationFrame = request;
        for (const callback of held) requestAnimationFrame(callback);
      },
    };
  });
  await expect.poll(rests).toBe(true);
  expect((await result(page, 300_000)).step).toBe(300_000);
  await page.evaluate(() => hearsay.play());
  await tab.evaluate((tab) => tab.show());
  await expect.poll(() => currentStep(page)).toBeGreaterThan(300_000);
});

test("of twenty quick drops during a seek, the last wins", async ({ page }) => {
  await open(page, { ...small, steps: 1e9 });
  const seeking = page.evaluate(() => hearsay.seek(1e9));
  const numbered = (n: number) => ({ ...small, title: `Drop ${n}`, graph: { type: "path", nodes: n } });
  for (let n = 1; n <= 20; n++) {
    // The padding makes earlier files slower to read than later ones.
    await dropFile(page, `${n}.json`, JSON.stringify(numbered(n)) + " ".repeat(20_000 * (20 - n)));
  }
  await seeking;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Drop 20");
  const found = await result(page, 30);
  expect(largestGap(found.estimates, nativeResult(numbered(20), 30).estimates)).toBeLessThanOrEqual(1e-9);
});

test("memory is flat over 100 loads", async ({ page }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  const measureAfter = async (loads: number): Promise<{ engine: number; heap: number; nodes: number }> => {
    await page.evaluate(
      async ({ text, loads }) => {
        for (let i = 0; i < loads; i++) await hearsay.load(text).then(() => hearsay.seek(2000));
      },
      { text: readRepo("assets/scenarios/ring10.json"), loads },
    );
    await painted(page);
    await expect(page.locator("#section-theory [aria-busy=false]")).toBeAttached(); // its report adds nodes
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const engine = await (await engineOf(page)).evaluate<number>("hearsayMemory.buffer.byteLength");
    return { engine, heap: usedSize, nodes };
  };
  const [warm, later] = [await measureAfter(30), await measureAfter(100)];
  expect(later.engine).toBeLessThan(1.25 * warm.engine);
  expect(later.heap).toBeLessThan(warm.heap + 2 ** 20);
  expect(later.nodes).toBeLessThan(warm.nodes + 100);
});
