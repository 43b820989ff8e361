/** The Export menu: the scenario, its numbers, figures and video. */
import "./export.css";
import type { Player } from "../../player";
import { button } from "../../ui/dom";
import { type MenuItem, menu } from "../../ui/menu";
import type { App } from "../app";
import { openFigure } from "./figure";
import { save, saveScenario } from "./save";
import { recordVideo } from "./video";

export function mount(app: App): void {
  const { player } = app;
  let recording: AbortController | undefined;
  const stop = button("Stop recording", () => recording?.abort(), { class: "export-stop", hidden: true });

  const record = async (fromStart: boolean): Promise<void> => {
    recording = new AbortController();
    stop.hidden = false;
    await recordVideo(player, fromStart, recording.signal).finally(() => {
      recording = undefined;
      stop.hidden = true;
    });
  };
  const item = (label: string, hint: string, run: () => Promise<void>): MenuItem => ({
    label,
    hint,
    run: () => app.attempt(run()),
  });
  const videos = [
    "Video",
    item("Record from the start", "Until the run ends, or you stop it", () => record(true)),
    item("Record from this step", "With whatever you change meanwhile", () => record(false)),
  ];
  const items = (): MenuItem[] => [
    item("Scenario", "JSON, with your edits", async () => saveScenario(player)),
    item("Estimates", "CSV of every node at this step", () => saveTable(player, "curves")),
    item("Error history", "CSV, up to this step", () => saveTable(player, "history")),
    item("Figure…", "Any panel as SVG or PNG", () => openFigure(player)),
    item("Animation", "SVG that plays up to this step, for a README", () => saveAnimation(player)),
    ...(recording ? [] : videos),
  ];
  app.header("export", menu("Export", items), stop);
}

async function saveTable(player: Player, what: "curves" | "history"): Promise<void> {
  const { step, text } = await player.call(`export.${what}`, player.picture);
  save(player.scenario?.title, `-${what}-${step}.csv`, text);
}

async function saveAnimation(player: Player): Promise<void> {
  const { chosen, panels, zoom, fiedler } = player.view;
  const view = { chosen, panels, zoom, fiedler, dark: player.picture.view.dark };
  const { step, text } = await player.call("export.animation", { view, anatomy: false, forecast: [] });
  save(player.scenario?.title, `-animation-${step}.svg`, text);
}
