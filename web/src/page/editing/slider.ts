import { h } from "../../ui/dom";
import { newGesture } from "./editor";
import type { Slider } from "./types";

const notches = 100;
/** Key presses closer than this, in milliseconds, are one gesture. */
const keyGap = 800;

/** A range input over a linear or logarithmic scale, which gives round values. */
export class SliderInput {
  readonly element: HTMLInputElement;
  #scale: Slider = { min: 0, max: 1 };
  #value = 0;
  #gesture = newGesture();
  #held = false;
  #movedAt = -Infinity;
  #unanswered = 0;

  constructor(label: string, move: (value: number, gesture: string) => Promise<unknown>) {
    const moved = (): void => {
      if (!this.#held && performance.now() - this.#movedAt > keyGap) this.#gesture = newGesture();
      this.#movedAt = performance.now();
      const value = this.#valueAt(this.element.valueAsNumber);
      this.element.ariaValueText = String(value);
      this.#unanswered++;
      void move(value, this.#gesture).finally(() => this.#unanswered--);
    };
    const hold = (held: boolean) => (): void => {
      this.#held = held;
      if (held) this.#gesture = newGesture();
      else this.#movedAt = -Infinity;
    };
    const listeners = { onpointerdown: hold(true), onpointerup: hold(false), onpointercancel: hold(false) };
    this.element = h("input", {
      type: "range",
      "aria-label": `${label} slider`,
      oninput: moved,
      ...listeners,
    });
  }

  /** Whether the user is ahead of the engine, so that its values are stale. */
  get busy(): boolean {
    return this.#held || this.#unanswered > 0;
  }

  /** A value that the engine picks is NaN. */
  show(scale: Slider, value: number): void {
    if (this.busy) return;
    const kept = JSON.stringify(scale) === JSON.stringify(this.#scale) && this.element.max !== "";
    this.#scale = scale;
    this.#value = value;
    this.element.max = String(this.#notches);
    this.element.ariaValueText = Number.isNaN(value) ? "automatic" : String(value);
    // Neighbouring notches may round to one value; the thumb must be able to cross them.
    if (!kept || this.#valueAt(this.element.valueAsNumber) !== value)
      this.element.valueAsNumber = this.#notch();
  }

  get #notches(): number {
    const { min, max, step, log } = this.#scale;
    return step && !log ? (max - min) / step : notches;
  }

  #notch(): number {
    const { min, max, log } = this.#scale;
    if (Number.isNaN(this.#value)) return Math.round(this.#notches / 2);
    const value = Math.min(Math.max(this.#value, min), max);
    const share = log ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
    return Math.round(share * this.#notches);
  }

  #valueAt(notch: number): number {
    const { min, max, log, step } = this.#scale;
    const share = notch / this.#notches;
    const value = log ? min * (max / min) ** share : min + (max - min) * share;
    const round = log ? Number(value.toPrecision(2)) : Number(value.toFixed(this.#decimals));
    return step ? step * Math.round(round / step) : round;
  }

  get #decimals(): number {
    const { min, max } = this.#scale;
    return Math.min(Math.max(Math.ceil(-Math.log10((max - min) / notches) - 1e-9), 0), 100);
  }
}
