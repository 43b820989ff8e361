/** Other learners on the same data, and pinned runs, with what each has sent and reached. */
import "./compare.css";
import { learners } from "../../generated/learners";
import type { Readout, Score } from "../../player";
import { methods } from "../../player/view";
import { button, type Child, checkbox, h, table } from "../../ui/dom";
import { count, figure } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import { whileOpen } from "../../ui/refresh";
import type { App } from "../app";

export function mount(app: App): void {
  const { player } = app;
  const purpose = "Other learners on the same data";
  const section = app.section("compare", "Compare", purpose);
  const boxes = learners.map(({ type, title, help }) => {
    const label = h("span", { title: help }, title);
    const choose = (): void => player.setView({ compare: methods.filter((_, i) => boxes[i]?.input.checked) });
    const box = checkbox(label, choose);
    const show = (): void => {
      box.input.checked = player.view.compare.includes(type);
      box.element.hidden = type === player.scenario?.learner && !box.input.checked;
    };
    player.on("view", show);
    player.on("scenario", show);
    return box;
  });

  const pins = h("ul", { class: "pins" });
  player.on("pins", (pinned) => {
    const item = (name: string): HTMLElement => {
      const unpin = (): void => {
        pin.focus();
        app.attempt(player.pin(name, false));
      };
      return h("li", {}, name, iconButton("close", `Unpin ${name}`, unpin));
    };
    pins.replaceChildren(...pinned.map(item));
    section.hint.textContent = pinned.length > 0 ? `Pinned: ${pinned.join(", ")}` : purpose;
  });
  const pin = button("Pin this run", () => app.attempt(player.pin("")));
  const hint = h("p", { class: "hint" }, "A pinned run stays on the plots while you change the scenario.");
  const scores = h("div", { class: "scores" });
  const choices = h("div", { class: "learners" }, ...boxes.map(({ element }) => element));
  section.body.append(choices, scores, pin, hint, pins);
  whileOpen(player, section.element, (readout) => {
    const reasons = (readout.leftOut ?? []).map((reason) => h("p", { class: "hint" }, reason));
    scores.replaceChildren(scoreTable(readout), ...reasons);
  });
}

function scoreTable({ scores, errorName, status }: Readout): HTMLElement {
  const row = ({ name, step, worst, disagreement, sent }: Score): Child[] => [
    h("span", {}, name, step !== status.step && h("small", { class: "hint" }, ` at step ${count(step)}`)),
    errorName && worst === null ? "–" : figure(worst ?? disagreement),
    sent < 1e7 ? count(sent) : figure(sent),
  ];
  return table(["Learner", errorName ? "Worst error" : "Disagreement", "Numbers sent"], scores.map(row));
}
