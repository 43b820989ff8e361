/** Many runs of the scenario: an ensemble of seeds, or a sweep over one or two settings. */
import "./study.css";
import type { Measure } from "../../generated/frame";
import type { Setting } from "../../generated/study";
import { button, checkbox, field, group, h, hint, select } from "../../ui/dom";
import { count, parseStep } from "../../ui/format";
import { returned } from "../../ui/storage";
import type { App } from "../app";
import { keptStudy } from "./keep";
import { Pool, type Study } from "./pool";
import { showStudy } from "./results";
import { SettingChooser } from "./setting";

/** Each Worker holds an engine of its own, so more would cost memory for little gain. */
const mostWorkers = 16;

export function mount(app: App): void {
  const { player } = app;
  const section = app.section("study", "Many runs", "Mean square over seeds, and sweeps");
  const number = (value: number, max: number): HTMLInputElement =>
    h("input", { type: "number", required: true, min: 1, max, value });
  const seeds = number(32, 10_000);
  const seedsEach = number(1, 10_000);
  const workers = number(Math.min(navigator.hardwareConcurrency || 2, 8), mostWorkers);
  const steps = h("input", {
    type: "text",
    inputmode: "numeric",
    oninput: () => steps.setCustomValidity(""),
  });
  const error = select([], () => {});
  const errorField = field("Error", error);
  const forecast = checkbox("With forecasts", () => {});
  forecast.input.checked = true;
  const choosers = [new SettingChooser("Setting", false), new SettingChooser("Second setting", true)];

  let latest: Study | undefined;
  let starting = false;
  const kept = keptStudy();
  const showLast = async (): Promise<void> => {
    if (starting) return;
    starting = true;
    try {
      latest ??= await kept?.open();
      if (latest) showStudy(app, latest, false);
    } finally {
      starting = false;
    }
  };
  const again = button("Show the last result", () => app.attempt(showLast()), { hidden: !kept });
  if (kept?.shown && returned()) app.attempt(player.ready.then(showLast, () => {}));

  const start = async (kind: Study["kind"], runs: HTMLInputElement, settings: Setting[]): Promise<void> => {
    const typed = steps.value.trim() === "" ? null : parseStep(steps.value);
    if (typed === undefined) steps.setCustomValidity("Type a whole number of steps, such as 20000 or 1e5.");
    if (starting || ![runs, steps, workers].every((input) => input.reportValidity())) return;
    starting = true;
    try {
      const title = player.scenario?.title ?? "";
      const plan = {
        runs: runs.valueAsNumber,
        steps: typed ?? null,
        settings,
        error: error.value as Measure,
        compare: kind === "ensemble" ? player.view.compare : [],
        forecast: forecast.input.checked,
      };
      const pool = await Pool.open(plan, player.text);
      app.messages.clearAlert();
      latest?.pool.dispose();
      latest = { pool, kind, title, workers: workers.valueAsNumber, figure: {} };
      again.hidden = false;
      showStudy(app, latest, true);
    } finally {
      starting = false;
    }
  };
  let suggested = Promise.resolve();
  const sweep = async (): Promise<void> => {
    await suggested; // until then the choosers may be empty
    const settings = choosers.flatMap((chooser) => chooser.setting ?? []);
    await start("sweep", seedsEach, settings);
  };

  section.body.append(
    field("Steps", steps),
    errorField,
    field("Workers", workers),
    forecast.element,
    group(
      "Ensemble",
      field("Seeds", seeds),
      hint("It also runs the learners under Compare."),
      button("Run ensemble", () => app.attempt(start("ensemble", seeds, []))),
    ),
    group(
      "Sweep",
      ...choosers.map((chooser) => chooser.element),
      hint("Values are a list, or from:to:count. End a range with :log for equal ratios."),
      field("Seeds each", seedsEach),
      button("Run sweep", () => app.attempt(sweep())),
    ),
    again,
  );

  let isAnother = true; // than the scenario that the fields were filled in for
  const suggest = async (): Promise<void> => {
    if (!section.element.open || !player.scenario) return;
    steps.placeholder = count(player.scenario.steps);
    const { settings, errors } = await player.call("study.suggest");
    for (const chooser of choosers) chooser.offer(settings, isAnother);
    const kept = isAnother ? undefined : error.value;
    error.replaceChildren(
      ...errors.map(({ label, value }) => new Option(label, value, false, value === kept)),
    );
    errorField.hidden = errors.length < 2;
    isAnother = false;
  };
  const refresh = (): void => {
    suggested = suggest();
    app.attempt(suggested);
  };
  section.element.addEventListener("toggle", refresh);
  player.on("scenario", ({ cause, source }) => {
    if (cause === "load") {
      isAnother = true;
      steps.value = "";
      steps.setCustomValidity("");
    }
    if (source !== "study") refresh(); // opening one of its runs leaves the sweep as it was
  });
}
