import { type Child, fill, h, mathML, setText } from "../../ui/dom";
import { count, figure } from "../../ui/format";
import type { Gains } from "./types";

const math = (tag: string, ...children: Child[]): Element => mathML(tag, {}, ...children);

/** The formula of one gain, with its value at the current step. */
class Formula {
  readonly element: HTMLElement;
  readonly #scale = math("mn");
  readonly #offset = math("mn");
  readonly #power = math("mn");
  readonly #value = math("mn");

  constructor(name: string) {
    const bracketed = (...inside: Element[]): Element =>
      math(
        "mrow",
        ...[math("mo", "("), ...inside, math("mo", ")")].map((part) => fill(part, { stretchy: "false" }, [])),
      );
    const below = math("msup", bracketed(math("mi", "k"), math("mo", "+"), this.#offset), this.#power);
    const left = [math("mi", name), bracketed(math("mi", "k")), math("mo", "=")];
    const formula = math("math", ...left, math("mfrac", this.#scale, below), math("mo", "="), this.#value);
    this.element = h("div", { class: `gain gain-${name}` }, fill(formula, { displaystyle: "true" }, []));
  }

  show({ schedules, values }: Gains, name: "a" | "b"): void {
    const short = (value: number): string => String(Number(value.toPrecision(4)));
    setText(this.#scale, short(schedules[name].scale));
    setText(this.#offset, short(schedules[name].offset));
    setText(this.#power, short(schedules[name].power));
    setText(this.#value, figure(values[name]));
  }
}

/** The gains as formulas, and how near they are to amplifying. */
export class GainFigures {
  readonly load = h("p", { class: "hint load" });
  readonly #a = new Formula("a");
  readonly #b = new Formula("b");

  /** The figure that belongs to a setting, if any. */
  at(path: string): HTMLElement | undefined {
    return { "gains.a": this.#a.element, "gains.b": this.#b.element }[path];
  }

  show(gains: Gains): void {
    this.#a.show(gains, "a");
    this.#b.show(gains, "b");
    const amplifies = gains.load > 2;
    const verdict = amplifies ? "above 2, so a step can amplify errors" : "within 2, so no step amplifies";
    setText(this.load, `At k = ${count(gains.step)}, a‖H*H‖ + bλmax = ${figure(gains.load)}: ${verdict}.`);
    this.load.classList.toggle("bad", amplifies);
  }
}
