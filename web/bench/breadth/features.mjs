// Tables of studies, import, share and export. A cell is empty where there is no such way.
import { milliseconds, seconds, timeCommand } from "../harness.mjs";
import { plain, table } from "./inputs.mjs";
import { button, checked, hold, prepare, settle, shown, timeCall, timePress } from "./surfaces.mjs";

/** Seconds for a study in the page, with these fields filled in. */
async function timeStudy(page, kind, fields) {
  const section = page.locator("#section-study");
  await section.evaluate((details) => details.setAttribute("open", ""));
  await section.getByLabel(/^Setting/).selectOption("other");
  for (const [label, value] of Object.entries(fields)) {
    await section.getByLabel(label, { exact: true }).first().fill(String(value));
  }
  const took = await timePress(page, `Run ${kind}`, () => shown(page, ".study-state", "Finished"));
  await page.keyboard.press("Escape");
  await section.evaluate((details) => details.removeAttribute("open"));
  return took;
}

const ensemble = (runs) => ["ensemble", { Seeds: runs }, ["run", "--runs", runs]];
const sweep = (Path, Values) => ["sweep", { Path, Values }, ["sweep", "--set", `${Path}=${Values}`]];

const studies = {
  titles: ["Study, ms", "Page, 1 Worker", "2 Workers", "ratio", "Command, 1 core", "2 cores", "ratio"],
  rows: [
    ["Ensemble of 200, 7 nodes, 1,000 steps", 7, 1000, ensemble(200)],
    ["Ensemble of 32, 10 nodes, 200,000 steps", 10, 200_000, ensemble(32)],
    ["Ensemble of 8, 500 nodes, 5,000 steps", 500, 5000, ensemble(8)],
    ["Sweep of 60 widths, 7 nodes, 5,000 steps", 7, 5000, sweep("problem.kernel.width", "0.2:1:60")],
    ["Sweep of 8 noises, 500 nodes, 5,000 steps", 500, 5000, sweep("noise.sigma", "0.1:0.8:8")],
  ].map(([name, nodes, steps, [kind, fields, args]]) => [
    name,
    async ({ page }) => {
      const scenario = plain(nodes, { steps });
      const input = JSON.stringify({
        ...scenario,
        problem: { ...scenario.problem, kernel: { type: "gaussian" } },
      });
      await prepare(page, input);
      const inPage = [];
      for (const Workers of [1, 2]) inPage.push(await timeStudy(page, kind, { ...fields, Workers }));
      const native = [1, 2].map((cores) => timeCommand([...args, "-"], { input, cores }));
      return [inPage, native].flatMap(([one, two]) => [
        ...[one, two].map(milliseconds),
        `${(one / two).toFixed(2)}×`,
      ]);
    },
  ]),
};

const imports = {
  titles: ["Import, ms", "Drop to preview", "Run", "Command"],
  rows: [150, 5000, 400_000].map((rows) => [
    `${rows.toLocaleString("en")} rows`,
    async ({ page }) => {
      const input = table(rows);
      await hold(page, `${rows}.csv`, input);
      const preview = await seconds(() => page.evaluate("drop()").then(() => shown(page, ".import-outcome")));
      const run = await timePress(page, /^Run$/, () => shown(page, "#description", `${rows}.csv`));
      await timeCall(page, "seek", 0);
      await checked(page);
      return [preview, run, timeCommand(["import", "-"], { input })].map(milliseconds);
    },
  ]),
};

const saved = (page) => () => page.waitForEvent("download").then((download) => download.path());

async function timeMenu(page, item, done = saved(page)) {
  await button(page, /^Export$/).click();
  return timePress(page, item, done);
}

const figureAs = (format) => async (page) => {
  const preview = await timeMenu(page, /^Figure/, () => shown(page, ".export-preview img"));
  return preview + (await timePress(page, `Save ${format}`, saved(page)));
};

/** From the end of a second's recording to its file. */
async function timeVideo(page) {
  await timeMenu(page, /^Record from this step/, () => page.waitForTimeout(1000));
  return timePress(page, "Stop recording", saved(page));
}

const STEP = 1000;
const outputs = [
  ["Result", (page) => timeCall(page, "result"), ["run", "--steps", STEP]],
  ["Share link", (page) => timePress(page, /^Share$/, () => shown(page, "dialog[open]"))],
  ["Scenario", (page) => timeMenu(page, /^Scenario ?JSON/)],
  ["Estimates CSV", (page) => timeMenu(page, /^Estimates/)],
  ["Error history CSV", (page) => timeMenu(page, /^Error history/)],
  ["Figure, previewed and saved as SVG", figureAs("SVG"), ["figure", "--at", STEP]],
  ["Figure, previewed and saved as PNG", figureAs("PNG")],
  ["Video, from stop to file", timeVideo],
];

const exports = [7, 2000].map((nodes) => {
  const input = JSON.stringify(plain(nodes));
  let loadedIn;
  return {
    titles: [`Export of ${nodes.toLocaleString("en")} nodes, ms`, "Page", "Element", "Command, with its run"],
    rows: outputs.map(([name, inPage, args]) => [
      name,
      async ({ page, element }) => {
        if (loadedIn !== page) await prepare(page, input, STEP);
        loadedIn = page;
        const times = [await inPage(page), undefined, args && timeCommand([...args, "-"], { input })];
        await page.keyboard.press("Escape");
        await settle(page);
        if (name === "Result") {
          await timeCall(element, "load", input);
          await timeCall(element, "seek", STEP);
          await settle(element);
          times[1] = await inPage(element);
        }
        return times.map((took) => (took === undefined ? "" : milliseconds(took)));
      },
    ]),
  };
});

export const tables = [studies, imports, ...exports];
