/** The transport, with a new seed, a place to stop, and their keys. */
import type { Player, Stop } from "../../player";
import { button, field, h, required } from "../../ui/dom";
import { count, figure, parseStep } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import { closePopover, popover } from "../../ui/popover";
import { speeds, toggle, transport } from "../../ui/transport";
import type { App } from "../app";

export function mount(app: App): void {
  const { player } = app;
  const reseed = async (): Promise<void> => {
    const { scenario, notices = [] } = await player.edit("reseed", {}, undefined, "seed");
    app.notice([`Seed ${scenario.seed}: the same scenario with other random draws.`, ...notices].join(" "));
  };
  const bar = transport(player);
  const seed = iconButton("seed", "New seed", () => app.attempt(reseed()));
  bar.append(seed, stopControl(player));
  required("#playback").append(bar);

  const last = (): number => player.scenario?.steps ?? 0;
  const changeSpeed = async (way: number): Promise<void> =>
    player.setSpeed(speeds[speeds.indexOf(player.speed) + way] ?? player.speed);
  // A clicker has only these two keys, so they go through the run by powers of ten.
  const onward = (): number => Math.min(last(), 10 ** String(player.target).length);
  const back = (): number => (player.target <= 10 ? 0 : 10 ** (String(player.target - 1).length - 1));
  const shortcuts: [keys: string[], label: string, run: () => Promise<unknown>][] = [
    [["Space", "b", "."], "Play or pause", () => toggle(player)],
    [["ArrowRight"], "One step on", () => player.stepBy(1)],
    [["ArrowLeft"], "One step back", () => player.stepBy(-1)],
    [["PageDown"], "On to the next power of ten", () => leap(player, 1, onward())],
    [["PageUp"], "Back to the last power of ten", () => leap(player, -1, back())],
    [["Home", "r"], "Restart", () => player.restart()],
    [["End"], "Go to the last step", () => player.seek(last())],
    [["+", "="], "Faster", () => changeSpeed(1)],
    [["-"], "Slower", () => changeSpeed(-1)],
    [["n"], "New seed", reseed],
  ];
  for (const [keys, label, run] of shortcuts) app.keys.add(keys, label, () => app.attempt(run()));
}

/** In slow motion the clicker moves through the parts of a step instead. */
function leap(player: Player, way: number, step: number): Promise<void> {
  return player.view.anatomy ? player.stepBy(way) : player.seek(step);
}

function stopControl(player: Player): HTMLElement {
  const step = h("input", { type: "text", inputmode: "numeric", placeholder: "such as 5000" });
  const error = h("input", { type: "text", placeholder: "such as 0.05" });
  const trigger = iconButton("stop", "Stop at…", () => {}, { "aria-pressed": "false" });
  const show = (stop: Stop): void => {
    const parts = [
      stop.step !== undefined && `step ${count(stop.step)}`,
      stop.error !== undefined && `an error of ${figure(stop.error)}`,
    ].filter(Boolean);
    trigger.ariaPressed = String(parts.length > 0);
    trigger.title = parts.length > 0 ? `Stops at ${parts.join(" or ")}` : "Stop at…";
  };
  const set = (stop: Stop, play: boolean): void => {
    closePopover();
    const { step = Infinity } = stop;
    player.attempt(player.stopAt(stop));
    const isBehind = step <= player.target && stop.error === undefined;
    if (play) player.attempt(isBehind ? player.seek(step) : player.play());
  };
  const read = (input: HTMLInputElement, parse: (text: string) => number | undefined, expected: string) => {
    const value = input.value.trim() === "" ? undefined : parse(input.value);
    if (input.value.trim() !== "" && value === undefined) input.setCustomValidity(expected);
    return value;
  };
  const positive = (text: string): number | undefined =>
    Number.isFinite(Number(text)) && Number(text) > 0 ? Number(text) : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    const stop = {
      step: read(step, parseStep, "Type a whole number, such as 5000 or 1e5."),
      error: read(error, positive, "Type a number above 0, such as 0.05 or 1e-3."),
    };
    if (form.reportValidity()) set(stop, true);
  };
  const forgive = (): void => {
    for (const input of [step, error]) input.setCustomValidity("");
  };
  const form: HTMLFormElement = h(
    "form",
    { "aria-label": "Stop at", onsubmit: submit, oninput: forgive, onreset: forgive },
    h(
      "div",
      { class: "stack" },
      h("h2", { class: "popover-title" }, "Stop playing at"),
      field("Step", step),
      field("Worst error below", error),
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, "Play until then"),
        button("Clear", () => set({}, false)),
      ),
    ),
  );
  player.on("stop", (stop) => {
    show(stop);
    step.value = `${stop.step ?? ""}`;
    error.value = `${stop.error ?? ""}`;
    forgive();
  });
  return popover(trigger, form);
}
