/** The dialog in which a study runs and is read. */
import type { Engine } from "../../player/engine";
import { openDialog } from "../../ui/dialog";
import { button, h, hint, setText } from "../../ui/dom";
import { count } from "../../ui/format";
import { messageOf } from "../../ui/messages";
import type { App } from "../app";
import { FigureOptions } from "../export/options";
import { save } from "../export/save";
import { keepShown, keepStudy } from "./keep";
import { Plot } from "./plot";
import type { Study } from "./pool";

/** Milliseconds between pictures. Each takes a core from the Workers, so they come less and less often. */
const [firstRedraw, slowestRedraw] = [400, 1000];

const guides: Record<Study["kind"], string> = {
  ensemble:
    "Almost sure convergence is about each single run, and mean-square convergence about their average. " +
    "Point at a line for its numbers, and click a thin one to open its run.",
  sweep: "Every value meets the same seeds. Point at one for its numbers, and click to open its run.",
};

/** Shows a study, and goes on with it if `start` is set. Closing the dialog cancels it. */
export function showStudy(app: App, study: Study, start: boolean): void {
  const { pool, kind, title, workers, figure } = study;
  const { player } = app;
  const trouble = h("p", { class: "bad unless-empty", role: "alert" });
  const fail = (problem: unknown): void => setText(trouble, messageOf(problem));

  const open = async (job: number): Promise<void> => {
    const { value, bytes } = await (await pool.gathered()).request("study.open", { job });
    await player.revise(bytes ?? "", "study");
    dialog.close();
    app.attempt(player.seekOrDiverge(value.step));
  };
  const options = new FigureOptions(figure, () => void plot.refresh());
  const plot = new Plot(pool, { options, dark: () => player.picture.view.dark === true, open, fail });

  const bar = h("progress", { max: 1, "aria-label": "Progress" });
  const state = h("span", { class: "study-state" });
  const toggle = button("Cancel", () => {
    if (pool.running) pool.cancel();
    else run();
    update();
  });
  let drawn = -1;
  const update = (): void => {
    const done = pool.finished === pool.jobs;
    const runs = `${count(pool.finishedRuns)} of ${count(pool.runs)} runs`;
    const doing = pool.finishedRuns < pool.runs ? runs : "Working out the forecasts";
    bar.value = pool.fraction;
    setText(state, done ? `Finished ${runs}` : pool.running ? doing : `Stopped after ${runs}`);
    setText(toggle, pool.running ? "Cancel" : "Continue");
    if (done && document.activeElement === toggle) plot.element.focus();
    toggle.hidden = bar.hidden = done;
    if (drawn !== pool.finished) plot.refresh();
    drawn = pool.finished;
  };
  const run = (): void => {
    pool
      .run(workers)
      .catch(fail)
      .finally(() => {
        update();
        keepStudy(study);
      });
  };
  const updateAfter = (wait: number): number =>
    self.setTimeout(() => {
      update();
      timer = updateAfter(Math.min(1.5 * wait, slowestRedraw));
    }, wait);
  let timer = updateAfter(firstRedraw);

  const download = (label: string, ending: string, make: (engine: Engine) => Promise<BlobPart>) => {
    const store = (content: BlobPart): void => save(title, `-${kind}${ending}`, content);
    return button(`Save ${label}`, () => pool.gathered().then(make).then(store).catch(fail));
  };
  const figureFile = async (engine: Engine): Promise<string> =>
    (await engine.call("study.picture", { view: { figure } })).svg;
  const dialog = openDialog({
    title: `${kind === "sweep" ? "Sweep" : "Ensemble"}${title && `: ${title}`}`,
    wide: true,
    body: [
      options.menus,
      plot.element,
      plot.reading,
      options.words,
      plot.summary,
      hint(guides[kind]),
      trouble,
    ],
    actions: [
      h("div", { class: "study-progress" }, state, bar, toggle),
      download("SVG", ".svg", figureFile),
      download("CSV", ".csv", (engine) => engine.call("study.csv")),
      kind === "sweep" && download("curves", "-curves.csv", (engine) => engine.call("study.curves")),
    ],
    onClose(): void {
      clearTimeout(timer);
      plot.dispose();
      pool.cancel();
      keepStudy(study);
      keepShown(false);
    },
  });
  keepShown(true);
  app.attempt(player.pause());
  if (start) {
    keepStudy(study);
    run();
  }
  update();
}
