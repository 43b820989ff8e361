/** Many runs of the scenario: an ensemble of seeds, or a sweep over one or two settings. */
import "./study.css";
import type { Setting } from "../../generated/study";
import { button, field, h } from "../../ui/dom";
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
      const pool = await Pool.open({ runs: runs.valueAsNumber, steps: typed ?? null, settings }, player.text);
      latest?.pool.dispose();
      latest = { pool, kind, title, workers: workers.valueAsNumber };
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

  const group = (legend: string, ...children: HTMLElement[]): HTMLElement =>
    h("fieldset", { class: "stack" }, h("legend", {}, legend), ...children);
  section.body.append(
    field("Steps", steps),
    field("Workers", workers),
    group(
      "Ensemble",
      field("Seeds", seeds),
      button("Run ensemble", () => app.attempt(start("ensemble", seeds, []))),
    ),
    group(
      "Sweep",
      ...choosers.map((chooser) => chooser.element),
      h(
        "p",
        { class: "hint" },
        "Values are a list, or from:to:count. End a range with :log for equal ratios.",
      ),
      field("Seeds each", seedsEach),
      button("Run sweep", () => app.attempt(sweep())),
    ),
    again,
  );

  const suggest = async (): Promise<void> => {
    if (!section.element.open || !player.scenario) return;
    steps.placeholder = count(player.scenario.steps);
    const suggestions = await player.call("study.suggest");
    for (const chooser of choosers) chooser.offer(suggestions);
  };
  const refresh = (): void => {
    suggested = suggest();
    app.attempt(suggested);
  };
  section.element.addEventListener("toggle", refresh);
  player.on("scenario", refresh);
}
