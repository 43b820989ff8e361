// The Settings panel, the text view, undo, and a graph dropped alone.
import { axeViolations, dropFile, expect, open, readRepo, result, test } from "./support";
import { dragMouse, enter, expectNativeAgrees, openFold, saved, savedText } from "./support/editing";
import { control, small } from "./support/page";

test("a change shows the same step of another run, and undo works from its field", async ({ page }) => {
  await open(page, small);
  const before = await result(page, 200);
  await openFold(page, "noise");
  await enter(page, "noise.sigma", "0.4");
  const after = await result(page);
  expect([after.step, (await saved(page)).events]).toEqual([200, undefined]);
  expect(after.estimates).not.toEqual(before.estimates);

  const field = page.getByLabel("Size σ", { exact: true });
  await field.press("Control+z");
  await expect(field).toHaveValue("0.1");
  expect(await result(page)).toEqual(before);
});

test("a divergence has a button that cures the run", async ({ page }) => {
  await open(page, small);
  await result(page, 2000);
  await openFold(page, "gains");
  await enter(page, "gains.b.scale", "200");
  await expect(page.getByRole("alert")).toContainText("diverged");
  await expect(page.getByRole("alert")).not.toContainText("{");
  await page.getByRole("alert").getByRole("button", { name: "Use gains that learn" }).click();
  await expect(page.getByRole("alert")).toBeEmpty();
  const { step, errors } = await result(page);
  expect(step).toBe(2000);
  expect(Math.max(...(errors.rms ?? [1]))).toBeLessThan(0.1);
});

test("a graph finds the sites of a table by name, or asks", async ({ page }) => {
  const problem = { type: "kernel", domain: [0, 1], data: [[[0, 1]], [[0, 2]]] };
  await open(page, { graph: { type: "path", nodes: 2, names: ["West", "East"] }, problem });
  await dropFile(page, "sites.json", { nodes: [{ id: "East" }, { id: "Oest" }], links: [] });
  await expect(page.getByRole("alert")).toContainText("lacks West");
  await page.getByRole("button", { name: "Match the rest in order" }).click();
  await expect.poll(async () => (await saved(page)).problem.data).toEqual(problem.data.toReversed());
});

test("from this step on, gains and noise change and the past stays", async ({ page }) => {
  await open(page, small);
  const unedited = await result(page, 400);
  const past = await result(page, 200);
  const gains = await openFold(page, "gains");
  await gains.getByLabel("From this step on").check();
  await enter(page, "gains.a.scale", "2");
  await enter(page, "gains.a.power", "0.5");
  await expect(gains.locator(".gain-a mn").last()).toHaveText((2 / Math.sqrt(300)).toFixed(3));
  const noise = await openFold(page, "noise");
  await noise.getByRole("combobox", { name: "Type" }).selectOption("Student t");
  await enter(page, "noise.sigma", "0.4");

  expect(await result(page)).toEqual(past);
  expect((await saved(page)).events).toEqual([
    { step: 200, gains: { a: { scale: 2, power: 0.5 } }, noise: { type: "student", sigma: 0.4 } },
  ]);
  expect((await result(page, 400)).estimates).not.toEqual(unedited.estimates);
  await expectNativeAgrees(page, 400);
  await result(page, 199);
  await expect(noise.getByLabel("Size σ", { exact: true })).toHaveValue("0.1");

  const events = await openFold(page, "events");
  await events.getByRole("button", { name: "Remove the event at step 200" }).click();
  expect(await result(page, 400)).toEqual(unedited);
});

test("a slider dragged during playback makes one event and one step of undo", async ({ page }) => {
  await open(page, small);
  const slider = (await openFold(page, "noise")).getByRole("slider", { name: "Size σ" });
  await page.locator('[data-fold="noise"]').getByLabel("From this step on").check();
  await slider.scrollIntoViewIfNeeded();
  const box = (await slider.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await result(page, 500);
  await page.evaluate(() => hearsay.play());
  const y = box.y + box.height / 2;
  await dragMouse(page, { x: box.x + 10, y }, { x: box.x + box.width + 20, y });
  await expect(page.getByLabel("Size σ", { exact: true })).toHaveValue("2");
  await page.evaluate(() => hearsay.pause());
  await expect.poll(async () => (await saved(page)).events).toMatchObject([{ noise: { sigma: 2 } }]);
  await expectNativeAgrees(page, 20_000);

  await page.keyboard.press("Control+z");
  await expect.poll(() => saved(page)).toEqual(small);
  await page.keyboard.press("Control+Shift+z");
  await expect.poll(async () => (await saved(page)).events?.length).toBe(1);
});

test("a refused value is explained at its control, and changes nothing", async ({ page }) => {
  await open(page, small);
  const before = await result(page, 50);
  const truth = await openFold(page, "truth");
  await enter(page, "problem.truth", "2x");
  const field = truth.getByRole("textbox");
  await expect(field).toHaveAccessibleDescription(/2\s?\*\s?x/);
  await expect(field).toHaveValue("2x");
  expect(await result(page)).toEqual(before);

  await field.fill("2*x");
  await page.keyboard.press("Tab");
  const { step, truth: values } = await result(page);
  expect([step, values?.at(-1)]).toEqual([50, 6]);
  await control(page, "Undo").click();
  await expect.poll(() => result(page)).toEqual(before);
  await expect(field).toHaveValue("sin(2*x)");
});

test("every family can be chosen and changed, and runs the same natively", async ({ page }) => {
  await open(page, { ...small, steps: 300 });
  const family = (await openFold(page, "problem")).getByRole("combobox", { name: "Type" });
  for (const [name, fold, path, text, size] of [
    ["Inverse problem", "problem", "problem.grid", "20", 20],
    ["Linear estimation", "truth", "problem.truth", "1, 2, 3, 4", 4],
    ["Kouritzin: filter", "series", "problem.filter.taps", "5", 5],
    ["Kernel learning", "problem", "problem.grid", "9", 9],
  ] as const) {
    await family.selectOption(name);
    await result(page);
    await openFold(page, fold);
    await enter(page, path, text);
    expect((await result(page)).estimates[0]).toHaveLength(size);
    await expectNativeAgrees(page, 300);
  }
  await page.getByRole("combobox", { name: "Domain" }).selectOption("Plane");
  expect((await result(page)).estimates[0]).toHaveLength(64 * 64);
});

test("nodes and links are edited by keyboard alone", async ({ page }) => {
  await open(page, small);
  await result(page, 30);
  const members = await openFold(page, "members");
  const press = async (name: string, key = "Enter"): Promise<void> => {
    await members.getByRole(key === "Enter" ? "button" : "slider", { name }).press(key);
    await result(page);
  };
  await members.getByLabel("Node", { exact: true }).press("ArrowDown");
  await expect(members.getByLabel("Link to")).toContainText("2 (linked)");
  await press("Cut link");
  await press("Silence sensor");
  await press("Across", "End");
  await expect(members.getByRole("button", { name: "Restore link" })).toBeVisible();
  const edited = await saved(page);
  expect(edited.events).toEqual([{ step: 30, cut: [[0, 1]], silence: [1] }]);
  expect([edited.graph.positions[1][0], (await result(page)).step]).toEqual([1, 30]);

  await press("Add a node");
  expect((await result(page)).estimates).toHaveLength(4);
  await press("Remove node");
  expect((await result(page)).estimates).toHaveLength(3);
  expect((await saved(page)).events).toBeUndefined();
});

test("the text follows the controls, points at errors and keeps what was typed", async ({ page }) => {
  const text = `{\n  // mine\n  "title": "𝑓", "seed": 1,\n  "problem": ${JSON.stringify(small.problem)}\n}`;
  await open(page, text);
  const view = await openFold(page, "text");
  const area = view.getByRole("textbox");
  await openFold(page, "run");
  await enter(page, "seed", "5");
  await expect(area).toHaveValue(text.replace('"seed": 1', '"seed": 5'));

  const typo = text.replace('"seed"', '"sead"');
  await area.fill(typo);
  await expect(view.locator(".refusal")).toContainText(/line 3, column 17.*did you mean "seed"/);
  await view.getByRole("button", { name: "Go to the error" }).click();
  await expect(view.locator("mark")).toHaveText('"sead"');
  await page.keyboard.type('"steps"');
  await expect(page.locator('[data-fold="run"] .gist')).toHaveText("1 step, seed 1");

  await area.fill(typo);
  await enter(page, "seed", "6");
  await expect(view).toContainText("Your text is kept");
  await page.reload();
  await openFold(page, "text");
  await expect(area).toHaveValue(typo);
  await view.getByRole("button", { name: "Discard my text" }).click();
  await expect(area).not.toHaveValue(typo);
});

test("a dropped graph rescales b and learns, and undo crosses a load", async ({ page }) => {
  const opening = readRepo("assets/scenarios/ring10.json");
  await open(page, opening);
  const nodes = Array.from({ length: 12 }, (_, id) => ({ id }));
  await dropFile(page, "star.json", {
    nodes,
    links: nodes.map(({ id }) => ({ source: 0, target: id, value: 5 })),
  });
  await expect(page.getByText("λmax = 60,")).toBeVisible();
  const learned = await result(page, 50_000);
  expect(learned.estimates).toHaveLength(12);
  expect(Math.max(...(learned.errors.rms ?? [1]))).toBeLessThan(0.03);

  await page.evaluate((text) => hearsay.load(text), JSON.stringify(small));
  await control(page, "Undo").click();
  await expect.poll(() => result(page)).toEqual(learned);
  await control(page, "Undo").click();
  await expect.poll(() => savedText(page)).toBe(opening);
});

test("large recorded data is summarised, and never rendered", async ({ page }) => {
  const data = [Array.from({ length: 30_000 }, (_, k) => [k / 30_000, k % 7])];
  await open(page, { problem: { type: "kernel", domain: [0, 1], data } });
  await expect(await openFold(page, "data")).toContainText("30,000 entries, at 1 node");
  await expect(await openFold(page, "text")).toContainText("too many to edit here");
  expect((await page.locator("#section-settings").innerHTML()).length).toBeLessThan(60_000);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the open panel, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, { ...small, noise: { nodes: [{ node: 1 }] }, events: [{ step: 5, cut: [[0, 1]] }] });
    await control(page, "Edit").click();
    await (await openFold(page, "text")).getByRole("textbox").fill("{ oops }");
    await page.locator(".fold").evaluateAll((folds) => {
      for (const fold of folds) fold.setAttribute("open", "");
    });
    await enter(page, "graph.nodes", "0");
    await expect(page.locator(".refusal:not(:empty)")).toHaveCount(2);
    expect(await axeViolations(page)).toEqual([]);
  });
}
