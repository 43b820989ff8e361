/** One node's update in slow motion, with the rule and this step's numbers. */
import "./anatomy.css";
import type { Anatomy } from "../../player";
import { type Child, h, hint } from "../../ui/dom";
import { count, figure, subtraction } from "../../ui/format";
import type { App } from "../app";
import { nodePicker } from "../nodes";
import { math, ruleOf } from "./math";

export function mount(app: App): void {
  const { player } = app;
  const section = app.section("anatomy", "Anatomy of a step", "One node's update, in slow motion");
  const rule = h("div", { class: "stack" });
  const help = hint("The Step button, or →, shows the next part.");
  section.body.append(nodePicker(player), rule, help);

  // The section is open exactly while the view is in slow motion, whichever changes first.
  section.element.addEventListener("toggle", () => player.setView({ anatomy: section.element.open }));
  player.on("view", ({ anatomy }) => {
    section.element.open = anatomy;
  });
  app.keys.add(["a"], "Anatomy of a step", () => player.setView({ anatomy: !player.view.anatomy }));

  let shown = "";
  player.on("frame", ({ anatomy, status }) => {
    if (!player.view.anatomy) return;
    const part = anatomy && Math.max(0, Math.ceil(4 * anatomy.progress) - 1);
    const key = JSON.stringify({ ...anatomy, progress: part });
    if (key === shown) return;
    shown = key;
    const family = player.scenario?.family ?? "";
    if (anatomy) rule.replaceChildren(...explain(anatomy, family, status.step, part ?? 0));
    else rule.replaceChildren(h("p", {}, "The run has no next step here. Go back to see one."));
  });
}

function explain(anatomy: Anatomy, family: string, step: number, now: number): HTMLElement[] {
  const { a, b, sample, readings, degree, neighbours } = anatomy;
  const { symbol, innovation, words } = ruleOf(family);
  const { adapt, combine = [], words: combining } = anatomy.rule;
  const line = (tokens: string): Element => math(tokens.replace(/\bf(?=_| |$)/g, symbol));
  const size = (norm: number): Child[] => ["a change of size ", math(figure(norm))];
  const observed = sample !== null || readings > 0 || anatomy.innovation > 0 || a === 0;

  const arrival: Child[] = [];
  const residual: Child[] = [];
  if (sample) {
    const [y, expected, gap] = subtraction(sample.value, sample.predicted);
    const x = sample.x.map((value) => figure(value)).join(" , ");
    arrival.push(math(`x_i = ${sample.x.length > 1 ? `( ${x} )` : x} , y_i = ${y}`));
    const subtrahend = expected.startsWith("−") ? `( ${expected} )` : expected;
    residual.push(math(`${y} − ${subtrahend}`), " ", math(`= ${gap}`));
  } else if (readings > 0) {
    arrival.push(readings === 1 ? "1 reading" : `${count(readings)} readings`);
    residual.push(
      math("y_i − H_i f_i"),
      ` has ${readings === 1 ? "" : "RMS "}size `,
      math(figure(anatomy.residual)),
    );
  } else if (family === "approximation" && a > 0 && observed) {
    residual.push(math(`‖ b − A h ‖ = ${figure(anatomy.innovation / a)}`));
  }
  const pulls = neighbours.map(({ name, weight, distance }) =>
    h("span", { class: "pull" }, `node ${name}: weight ${figure(weight)}, distance ${figure(distance)}`),
  );
  const unlisted = degree - neighbours.length;
  if (unlisted > 0) pulls.push(h("span", { class: "pull" }, `and ${count(unlisted)} more`));
  const sum = anatomy.pulls > 0 ? `would add up to ${figure(anatomy.pulls)}, but ` : "";
  if (anatomy.cancels) pulls.push(h("span", { class: "pull" }, `Their pulls ${sum}partly cancel.`));

  const parts: [term: string, words: string, numbers: Child[]][] = [
    ["innovation", observed ? words[0] : "Nothing new is learned.", arrival],
    ["innovation", observed ? words[1] : "There is no residual.", residual],
    adapt
      ? [
          "innovation",
          observed ? words[2] : "So nothing is added.",
          [math(`a = ${figure(a)}`), ", ", ...size(anatomy.innovation)],
        ]
      : ["innovation", "The node takes no step of its own.", []],
    degree > 0
      ? ["consensus", combining, [math(`b = ${figure(b)}`), ", ", ...size(anatomy.consensus), ...pulls]]
      : anatomy.consensus > 0
        ? ["consensus", combining, size(anatomy.consensus)]
        : ["consensus", "It hears from nobody at this step.", []],
  ];
  const items = parts.map(([term, sentence, numbers], part) =>
    h(
      "li",
      { class: term, "aria-current": part === now && "step" },
      h("span", {}, sentence),
      h("span", { class: "numbers" }, ...numbers),
    ),
  );
  const alone = family === "approximation" && degree === 0 && anatomy.consensus === 0;
  const rule = h(
    "div",
    { class: "rule card" },
    h("div", {}, line(adapt), h("span", { class: "hint" }, math(`k = ${count(step)}`))),
    adapt !== "" && h("div", { class: "innovation" }, math(innovation)),
    ...(alone ? [] : combine).map((tokens) => h("div", { class: "consensus" }, line(tokens))),
  );
  return [rule, h("ol", { class: "parts bare-list" }, ...items)];
}
