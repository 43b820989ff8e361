import type { Player, Scenario } from "../player";
import { button, h } from "./dom";
import { count, powerOfTen } from "./format";

const notches = 1000;
/** Events nearer than this share of the track have one mark between them. */
const markWidth = 0.025;

/** A slider over all the steps of the run, on a log scale, with a mark for each event. */
export function scrubber(player: Player, seek: (step: number) => void): HTMLElement {
  const last = (): number => Math.max(1, player.scenario?.steps ?? 1);
  const shareOf = (step: number): number => Math.min(1, Math.log1p(step) / Math.log1p(last()));
  const stepAt = (share: number): number => Math.round(Math.expm1(share * Math.log1p(last())));
  const placed = (element: HTMLElement, step: number): HTMLElement => {
    element.style.left = `${100 * shareOf(step)}%`;
    return element;
  };

  let held = false;
  const slider = h("input", {
    type: "range",
    max: notches,
    value: 0,
    "aria-label": "Step, on a log scale",
    oninput: () => seek(stepAt(slider.valueAsNumber / notches)),
    onpointerdown: () => hold(true),
    onpointerup: () => hold(false),
    onpointercancel: () => hold(false),
    onkeydown: (event) => {
      // Early notches are less than a step apart, so the slider's own keys would stick there.
      const way = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
      if (way === undefined) return;
      event.preventDefault();
      const step = stepAt(shareOf(player.target) + way / 50);
      seek(Math.max(0, Math.min(last(), step === player.target ? step + way : step)));
    },
  });
  const hold = (down: boolean): void => {
    held = down;
    if (down) player.pause().catch(() => {});
  };
  const ticks = h("div", { class: "ticks", "aria-hidden": "true" });
  const marks = h("div", { class: "marks" });

  player.on("status", ({ step }) => {
    if (!held) slider.valueAsNumber = Math.round(notches * shareOf(player.target));
    slider.style.setProperty("--at", `${100 * shareOf(step)}%`);
    slider.ariaValueText = `step ${count(player.target)} of ${count(last())}`;
  });
  player.on("scenario", () => {
    ticks.replaceChildren();
    for (let power = 1; 10 ** power <= last(); power++) {
      const name = power === 1 ? "10" : powerOfTen(power);
      ticks.append(placed(h("span", {}, name), 10 ** power));
    }
    marks.replaceChildren();
    for (const { step, label } of grouped(player.scenario?.marks ?? [], shareOf)) {
      const mark = button(null, () => seek(step), { title: label, "aria-label": label });
      marks.append(placed(mark, step));
    }
  });
  return h("div", { class: "scrubber" }, ticks, slider, marks);
}

function grouped(marks: Scenario["marks"], shareOf: (step: number) => number): Scenario["marks"] {
  const groups: { step: number; lines: string[] }[] = [];
  for (const { step, label } of marks) {
    const line = `Step ${count(step)}: ${label}`;
    const group = groups.at(-1);
    if (group && shareOf(step) - shareOf(group.step) < markWidth) group.lines.push(line);
    else groups.push({ step, lines: [line] });
  }
  return groups.map(({ step, lines }) => {
    const more = lines.length > 5 ? [`and ${count(lines.length - 5)} more`] : [];
    return { step, label: [...lines.slice(0, 5), ...more].join("\n") };
  });
}
