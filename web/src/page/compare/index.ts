/** Other learners on the same data, and pinned runs, with what each has sent and reached. */
import "./compare.css";
import type { Method, Readout, Score } from "../../player";
import { methods } from "../../player/view";
import { button, type Child, checkbox, h, table } from "../../ui/dom";
import { count, figure } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import { whileOpen } from "../../ui/refresh";
import type { App } from "../app";

const names: Record<Method, [name: string, hint: string]> = {
  alone: ["Each node alone", "No messages at all"],
  fusion: ["Fusion centre", "One learner receives every observation"],
  diffusion: ["Diffusion", "Adapt first, then combine"],
};

export function mount(app: App): void {
  const { player } = app;
  const purpose = "Other learners on the same data";
  const section = app.section("compare", "Compare", purpose);
  const boxes = methods.map((method) => {
    const [name, hint] = names[method];
    const label = h("span", {}, name, h("small", { class: "hint" }, hint));
    const choose = (): void => player.setView({ compare: methods.filter((_, i) => boxes[i]?.input.checked) });
    const box = checkbox(label, choose);
    player.on("view", ({ compare }) => {
      box.input.checked = compare.includes(method);
    });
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
  section.body.append(...boxes.map(({ element }) => element), scores, pin, hint, pins);
  whileOpen(player, section.element, (readout) => scores.replaceChildren(scoreTable(readout)));
}

function scoreTable({ scores, errorName, status }: Readout): HTMLElement {
  const row = ({ name, step, worst, disagreement, sent }: Score): Child[] => [
    h("span", {}, name, step !== status.step && h("small", { class: "hint" }, ` at step ${count(step)}`)),
    errorName && worst === null ? "–" : figure(worst ?? disagreement),
    sent < 1e7 ? count(sent) : figure(sent),
  ];
  return table(["Learner", errorName ? "Worst error" : "Disagreement", "Numbers sent"], scores.map(row));
}
