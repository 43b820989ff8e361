/** "Forecast": the expected error before the run, what to draw of it, and its answers in words. */
import "./forecast.css";
import { forecastParts } from "../../player/view";
import { checkbox, field, h, setText } from "../../ui/dom";
import { count } from "../../ui/format";
import type { App } from "../app";
import { Follower, type Report } from "./follower";

const labels: Record<(typeof forecastParts)[number], [name: string, hint: string]> = {
  error: ["Expected error", "RMS over all nodes and all seeds"],
  split: ["Bias and variance", "The two parts of its square"],
  band: ["Mean estimate ± 2 s.d.", "Of the chosen node; not on a plane"],
  mode: ["Slowest mode", "As a function, and on the network"],
};

export function mount(app: App): void {
  const { player } = app;
  const { element, body, hint } = app.section("forecast", "Forecast", "Working…");
  const boxes = forecastParts.map((part) => {
    const [name, note] = labels[part];
    const choose = (): void =>
      player.setView({ forecast: forecastParts.filter((_, i) => boxes[i]?.input.checked) });
    const box = checkbox(h("span", {}, name, h("small", { class: "hint" }, note)), choose);
    const update = (): void => {
      box.input.checked = player.view.forecast.includes(part);
    };
    player.on("view", update);
    update();
    return box;
  });
  const target = h("input", {
    type: "number",
    min: 0,
    step: "any",
    oninput: () => follower.aim(target.valueAsNumber || 0),
  });
  const words = h("div", { class: "stack", id: "forecast-words" });
  const controls = h(
    "div",
    {},
    h("div", { class: "stack" }, field("Error to reach", target), ...boxes.map((box) => box.element)),
  );
  body.append(words, controls);

  const say = (headline: string, ...sentences: string[]): void => {
    hint.textContent = headline;
    words.replaceChildren(...sentences.map((sentence) => h("p", {}, sentence)));
  };
  const show = (report: Report): void => {
    if (report.state === "off") {
      setText(hint, "Off");
      return;
    }
    body.ariaBusy = `${report.state === "working"}`;
    if (report.state === "working") {
      hint.textContent = report.step > 0 ? `Working… step ${count(report.step)}` : "Working…";
      return;
    }
    controls.hidden = report.state === "none";
    if (report.state === "none") say("None for this scenario", report.reason);
    else {
      target.placeholder = `${report.answers.target}`;
      say(report.answers.headline, ...report.answers.sentences);
    }
  };
  const follower = new Follower(player, show);
  element.addEventListener("toggle", () => follower.listen(element.open));
}
