import "./transport.css";
import type { Player } from "../player";
import { h, select, setText } from "./dom";
import { count, parseStep } from "./format";
import { icon, iconButton } from "./icons";
import { scrubber } from "./scrubber";

export const controlNames = ["restart", "play", "step", "timeline", "position", "speed"] as const;
export type ControlName = (typeof controlNames)[number];

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 10];

/** Pauses whatever is moving the run, or else plays. */
export function toggle(player: Player): Promise<void> {
  const { playing, seeking } = player.status;
  return playing || seeking !== null ? player.pause() : player.play();
}

/** The bar that moves a run through time. Its children are in the order of `controlNames`. */
export function transport(player: Player): HTMLElement {
  const seek = (step: number): void => player.attempt(player.seek(step));
  const makers: Record<ControlName, () => HTMLElement> = {
    restart: () => iconButton("restart", "Restart", () => player.attempt(player.restart())),
    play: () => playButton(player),
    step: () => iconButton("step", "Step", () => player.attempt(player.stepBy(1))),
    timeline: () => scrubber(player, seek),
    position: () => position(player, seek),
    speed: () => speed(player),
  };
  const made = controlNames.map((name) => makers[name]());
  return h("div", { class: "transport", role: "group", "aria-label": "Playback" }, ...made);
}

function playButton(player: Player): HTMLElement {
  const press = (): void => player.attempt(toggle(player));
  const element = iconButton("play", "Play", press, { class: "primary square play" });
  player.on("status", ({ playing, seeking }) => {
    const moving = playing || seeking !== null;
    const label = moving ? "Pause" : "Play";
    if (element.title === label) return;
    element.title = element.ariaLabel = label;
    element.replaceChildren(icon(moving ? "pause" : "play"));
  });
  return element;
}

function position(player: Player, seek: (step: number) => void): HTMLElement {
  const show = (): void => {
    input.value = count(player.status.step);
    input.ariaInvalid = null;
  };
  let typed = false;
  let refusal = "";
  const go = (): void => {
    if (!typed) return;
    const step = parseStep(input.value);
    if (step === undefined) {
      input.ariaInvalid = "true";
      refusal = `"${input.value}" is not a step; type a whole number, such as 2500 or 1e5.`;
      player.report(refusal);
    } else {
      typed = false;
      input.ariaInvalid = null;
      player.withdraw(refusal);
      seek(step);
    }
  };
  const input: HTMLInputElement = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value: 0,
    "aria-label": "Current step",
    onfocus: () => input.select(),
    oninput: () => {
      typed = true;
    },
    onchange: go,
    onblur: () => {
      typed = false;
      show();
    },
    onkeydown: ({ key }) => {
      if (key === "Enter") go();
      if (key === "Escape") {
        show();
        typed = false;
        player.withdraw(refusal);
      }
      // The next key is meant for the run.
      if (!typed && (key === "Enter" || key === "Escape")) input.blur();
    },
  });
  player.on("status", ({ playing }) => {
    // Rewriting a focused field during playback would undo the selection about to be typed over.
    if (!typed && !(playing && input.matches(":focus"))) show();
  });
  player.on("scenario", () => {
    input.style.setProperty("--digits", `${Math.max(5, count(player.scenario?.steps ?? 0).length)}`);
  });
  const name = h("span", { "aria-hidden": "true" }, h("var", {}, "k"), " =");
  const time = h("span", { class: "time unless-empty" });
  player.on("frame", (readout) => setText(time, readout.time));
  return h("div", { class: "position" }, name, input, time);
}

function speed(player: Player): HTMLElement {
  const options = speeds.map((value) => [`${value}`, `${value}×`] as const);
  const named = { "aria-label": "Speed", title: "Speed" };
  const element = select(options, (value) => player.setSpeed(Number(value)), named);
  const show = (): void => {
    element.value = `${player.speed}`;
  };
  player.on("speed", show);
  show();
  return element;
}
