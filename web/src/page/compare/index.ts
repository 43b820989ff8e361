/** Other learners on the same data, and pinned runs, with what each has sent and reached. */
import "./compare.css";
import { learners } from "../../generated/learners";
import type { Readout, Score } from "../../player";
import { methods } from "../../player/view";
import { button, type Child, checkbox, h, hint, table } from "../../ui/dom";
import { count, figure } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import { whileOpen } from "../../ui/refresh";
import type { App } from "../app";
import { Editor } from "../editing/editor";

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

  const editor = new Editor(player, (notice) => app.notice(notice));
  const edit = (op: string, path?: string): void => app.attempt(editor.apply({ op, path }));
  const keep = button("Keep this learner", () => edit("keepMethod"));
  const listed = h("ul", { class: "kept bare-list unless-empty" });
  player.on("scenario", () => {
    const item = (name: string, at: number): HTMLElement =>
      removable(name, `Remove ${name}`, keep, () => edit("remove", `comparisons.${at}`));
    listed.replaceChildren(...(player.scenario?.comparisons ?? []).map(item));
  });

  const pin = button("Pin this run", () => app.attempt(player.pin("")));
  const pins = h("ul", { class: "kept pins bare-list unless-empty" });
  player.on("pins", (pinned) => {
    const item = (name: string): HTMLElement =>
      removable(name, `Unpin ${name}`, pin, () => app.attempt(player.pin(name, false)));
    pins.replaceChildren(...pinned.map(item));
    section.hint.textContent = pinned.length > 0 ? `Pinned: ${pinned.join(", ")}` : purpose;
  });

  const scores = h("div", { class: "scores" });
  section.body.append(
    h("div", { class: "learners" }, ...boxes.map(({ element }) => element)),
    scores,
    keep,
    hint("It runs on as a comparison, with its links and gains, while you choose others in Settings."),
    listed,
    pin,
    hint("A pinned run stays on the plots as it is, while you change anything."),
    pins,
  );
  whileOpen(player, section.element, (readout) => {
    scores.replaceChildren(scoreTable(readout), ...(readout.leftOut ?? []).map((reason) => hint(reason)));
  });

  let told: string[] = [];
  player.on("frame", ({ leftOut = [] }) => {
    const news = leftOut.filter((reason) => !told.includes(reason));
    told = leftOut;
    if (news.length > 0) app.notice(news.join(" "));
  });
}

/** An entry of a list. Its button goes with it, so the focus moves to `heir`. */
function removable(name: string, label: string, heir: HTMLElement, remove: () => void): HTMLElement {
  const press = (): void => {
    heir.focus();
    remove();
  };
  return h("li", {}, name, iconButton("close", label, press));
}

function scoreTable({ scores, errorName, status }: Readout): HTMLElement {
  const amount = (sent: number): string => (sent < 1e6 ? count(sent) : figure(sent));
  const row = ({ name, step, worst, disagreement, sent, bits }: Score): Child[] => [
    h("span", {}, name, step !== status.step && h("small", { class: "hint" }, ` at step ${count(step)}`)),
    errorName && worst === null ? "–" : figure(worst ?? disagreement),
    h("span", {}, amount(sent), h("small", { class: "hint" }, ` ${amount(bits)} bits`)),
  ];
  return table(["Learner", errorName ? "Worst error" : "Disagreement", "Numbers sent"], scores.map(row));
}
