import "../editing/settings.css";
import "./knobs.css";
import type { Player } from "../../player";
import { h } from "../../ui/dom";
import { Editor } from "../editing/editor";
import { type Part, Parts, Row, rowKey } from "../editing/rows";
import type { Knob } from "../editing/types";
import { setOptions } from "../editing/widgets";

/** The few settings that stay in sight. The engine chooses them; where room is short, one shows at a time. */
export class Knobs {
  readonly element: HTMLElement;
  readonly #player: Player;
  readonly #picker = h("select", {
    class: "knob-picker",
    "aria-label": "Knob",
    onchange: () => this.#pick(this.#picker.value),
  });
  readonly #rows: Parts<Knob>;
  #paths: string[] | undefined;
  #picked = "";
  #refusal: unknown;
  /** The values in force change where this does: at each event. */
  #era = 0;
  #stale = false;

  constructor(player: Player, tell: (notice: string) => void, cramped: MediaQueryList) {
    this.#player = player;
    const editor = new Editor(player, tell);
    const make = ({ control, symbol }: Knob): Part<Knob> => {
      const row = new Row(control, { editor }, symbol);
      row.element.dataset.knob = control.path;
      return { element: row.element, show: (knob) => row.show(knob.control) };
    };
    this.#rows = new Parts(h("div", { class: "knob-rows" }), ({ control }) => rowKey(control), make);
    const named = { class: "knobs", role: "group", "aria-label": "Knobs", "aria-busy": "true" };
    this.element = h("div", named, this.#picker, this.#rows.element);

    const fit = (): boolean => this.element.classList.toggle("one-at-a-time", cramped.matches);
    cramped.addEventListener("change", fit);
    fit();
    // After any change, the picture comes first, and so does a seek that follows at once.
    const catchUp = (): void => void (this.#stale && player.status.seeking === null && this.#refresh());
    player.on("frame", () => this.#stale && setTimeout(catchUp, 20));
    player.on("scenario", () => {
      this.#stale = true;
    });
    player.on("status", ({ step }) => {
      const era = player.scenario?.marks.filter((mark) => mark.step <= step).length ?? 0;
      this.#stale ||= era !== this.#era;
      this.#era = era;
    });
  }

  /** Shows the settings at these paths. No paths mean the scenario's own, and undefined means none at all. */
  choose(paths: string[] | undefined): void {
    this.#paths = paths;
    this.#refresh();
  }

  #refresh(): void {
    this.#stale = false;
    if (!this.#player.scenario) return;
    const asked = this.#paths ? this.#player.call("knobs", { paths: this.#paths }) : Promise.resolve([]);
    const refuse = (problem: unknown): void => {
      this.#show([]);
      this.#refusal = problem;
      this.#player.report(problem);
    };
    asked.then((knobs) => this.#stale || this.#show(knobs), refuse);
  }

  #show(knobs: Knob[]): void {
    if (this.#refusal) this.#player.withdraw(this.#refusal);
    this.#refusal = undefined;
    const paths = knobs.map(({ control }) => control.path);
    const names = knobs.map(({ control, symbol = "" }) => `${control.title} ${symbol}`.trim());
    setOptions(this.#picker, names, paths);
    this.#rows.show(knobs);
    this.#pick(this.#picked);
    this.element.hidden = knobs.length === 0;
    this.element.removeAttribute("aria-busy");
  }

  /** Shows the knob at this path, or else the first. */
  #pick(path: string): void {
    this.#picker.value = this.#picked = path;
    this.#picker.selectedIndex = Math.max(this.#picker.selectedIndex, 0);
    [...this.#rows.element.children].forEach((row, i) => {
      row.classList.toggle("picked", i === this.#picker.selectedIndex);
    });
  }
}
