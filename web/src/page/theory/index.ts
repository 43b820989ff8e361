/** "Does the theorem apply?": the engine's verdict on each hypothesis, kept in step with the scenario. */
import { Engine } from "../../player/engine";
import { h } from "../../ui/dom";
import { messageOf } from "../../ui/messages";
import type { App } from "../app";
import { headline, reportView } from "./panel";
import "./theory.css";

/** Milliseconds without a change before a check starts, so that dragging a slider starts only one. */
const settle = 300;

export function mount(app: App): void {
  const { body, hint } = app.section("theory", "Does the theorem apply?", "Checking…");
  let checker: Engine | undefined;
  let timer: number | undefined;
  let stale = false;

  // A check has a Worker to itself, so it never holds up playback and a change can cut it short.
  const check = async (): Promise<void> => {
    if (app.player.status.seeking !== null) {
      stale = true; // a seek has the processor to itself, and its last frame asks again
      return;
    }
    const engine = new Engine();
    checker = engine;
    try {
      const report = await engine.call("check", {}, app.player.text);
      const opened = new Set([...body.querySelectorAll("details[open]")].map(({ id }) => id));
      hint.replaceChildren(...headline(report));
      body.replaceChildren(...reportView(report, app.player.scenario?.names ?? [], opened));
    } catch (cause) {
      if (checker !== engine) return;
      hint.textContent = "Not checked";
      body.replaceChildren(h("p", {}, messageOf(cause)));
    } finally {
      engine.dispose();
    }
    body.ariaBusy = "false";
  };

  app.player.on("scenario", () => {
    clearTimeout(timer);
    checker?.dispose();
    checker = undefined;
    stale = true;
    hint.textContent = "Checking…";
    body.ariaBusy = "true";
  });
  // The picture comes first.
  app.player.on("frame", () => {
    if (stale) timer = self.setTimeout(check, settle);
    stale = false;
  });
}
